"""What a game's data files hold besides entries' own fields: sources, tables, chapters, errata and rulings."""

from typing import Annotated, Any

from pydantic import AfterValidator

from rulebinder.model.files.config import Kinds
from rulebinder.model.files.record import Id, Name, Record, Text


class Source(Record):
    """Where something was read from."""

    document: Text = ""
    """The source document's name."""
    section: Text = ""
    """The section's number, such as `4.2`."""
    heading: Text = ""
    """The section's title."""
    line: int | None = None
    """The line of a text document, or the row of a spreadsheet."""
    page: int | None = None
    """The page of a PDF."""


class Facts(Record):
    """What is kept of a source's text when its wording is not: enough to notice a mistake in a restatement."""

    hash: Text
    """A digest of the source's text."""
    numbers: tuple[int, ...] = ()
    """The numbers above 1 that it holds."""
    names: tuple[Text, ...] = ()
    """The entries and listed words that it mentions."""


class Table(Record):
    """A table of figures, which a chapter shows with a `table` block."""

    id: Id
    """Its name in `table` blocks."""
    title: Text = ""
    """Its caption."""
    rows: tuple[tuple[Text, ...], ...]
    """The header, then each row."""
    source: Source | None = None
    """Where it was read from."""


class ExtractedChapter(Record):
    """A chapter read from a source. A file in rules/ with the same id is laid over it."""

    id: Id
    """Its name in links and addresses."""
    title: Name
    """Its heading."""
    text: Text = ""
    """Its Markdown, where the source's wording is kept."""
    facts: Facts | None = None
    """Its facts, where the source's wording is not kept."""
    sources: tuple[Source, ...] = ()
    """The sections that it was read from."""


class FrontMatter(Record):
    """The optional YAML at the top of a chapter in rules/."""

    title: Text = ""
    """The chapter's heading, if the text does not start with one."""
    search_terms: tuple[Text, ...] = ()
    """Other words that a player might look for it by."""
    written_from: Text = ""
    """The hash of the source's text that this was written from."""
    excuses: dict[str, Name] = {}
    """Numbers or names of the source that this text rightly lacks, each with the reason."""
    changed: Text = ""
    """Why this deliberately differs from the source."""


class AppliedErratum(Record):
    """A correction that `extract` made to the source."""

    printed: Text
    """What the source says."""
    corrected: Text
    """What it was changed to."""
    reason: Text
    """Why."""
    source: Source
    """Where it is."""
    entries: tuple[Text, ...] = ()
    """The entries, as `kind:id`, and chapters, as `chapter:id`, that it changed."""


class DataFile(Record):
    """A YAML file in authored/ or extracted/."""

    kind: Annotated[Text, AfterValidator(str.casefold)] | None = None
    """The kind of the entries below."""
    entries: list[Any] = []
    """New entries, or fields to lay over extracted ones."""
    tables: tuple[Table, ...] = ()
    """Tables of figures."""
    kinds: Kinds = {}
    """Kinds inferred from a source. game.yaml overrides them."""
    chapters: tuple[ExtractedChapter, ...] = ()
    """Chapters read from a source."""
    errata: tuple[AppliedErratum, ...] = ()
    """Corrections made to a source."""
    origins: dict[str, dict[str, Text]] = {}
    """By entry and field, the file that `import` took a value from, where that is not the entry's own file."""


class Ruling(Record):
    """A reading of a rule where the source is silent or contradicts itself."""

    id: Id
    """Its name in links, as in `[[ruling:id]]`."""
    title: Name
    """The question that it settles."""
    issue: Text = ""
    """What the source says, or fails to say, in Markdown."""
    text: Name
    """The reading, in Markdown."""
    entries: tuple[Text, ...] = ()
    """The entries, as `kind:id`, and chapters, as `chapter:id`, that show it."""
    search_terms: tuple[Text, ...] = ()
    """Other words that a player might look for it by."""


class RulingsFile(Record):
    """rulings.yaml."""

    rulings: tuple[Ruling, ...] = ()
    """The rulings, in reading order."""
