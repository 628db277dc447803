"""recipe.yaml: how to read one source document."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from rulebinder.model.files.config import FORMAT
from rulebinder.model.files.record import Id, Name, Record, Text


def _check_pattern(pattern: str) -> str:
    try:
        re.compile(pattern)
    except (re.error, RecursionError, OverflowError) as error:
        raise ValueError(f"this is not a regular expression ({error}).") from None
    return pattern


Pattern = Annotated[Text, AfterValidator(_check_pattern)]
Layout = Literal[
    "rows", "columns", "cells", "terms", "labelled", "titled", "box", "run-in", "section", "headings", "inside"
]


class FieldPattern(Record):
    """Words that set fields."""

    match: Pattern
    """A regular expression. Its named groups can be used in `set`, as `{group}`."""
    set: dict[str, Any] = {}
    """The fields to set. A `many` field splits its value at commas and 'and', and adds to what it has."""
    unless: Pattern | None = None
    """A regular expression; text that it is found in is passed over."""


class EntryRule(Record):
    """One way that entries are laid out in a section."""

    layout: Layout
    """How an entry looks on the page."""
    kind: Id
    """The kind of entry that it makes."""
    name: Pattern | None = None
    """What a name must look like. A group called `name` picks the name out; other groups can be used in `set`."""
    unless: Pattern | None = None
    """A regular expression for the whole of names that are not entries."""
    id: Text = "{name}"
    """How ids are made, such as `monster-{name}`."""
    set: dict[str, Any] = {}
    """Fields that every such entry gets."""
    tags: tuple[FieldPattern, ...] = ()
    """Patterns for the labels beside a name. A label that none of them reads is an error."""
    text: tuple[FieldPattern, ...] = ()
    """Patterns looked for in the entry's text."""
    labels: dict[Name, Name] = {}
    """Labels in the entry's text, each with the field that takes its value, as in `Casting Time: casting_time`."""
    captions: tuple[FieldPattern, ...] = ()
    """Patterns looked for in the prose between entries. They set fields of the entries that follow."""
    columns: tuple[Text, ...] = ()
    """For the `columns` layout: the columns that are labels, read as `Header: cell`. The others are text."""
    header: Pattern | None = None
    """For the `columns` layout: a regular expression for the whole header, its cells joined by ' | '."""
    name_column: Annotated[int, Field(ge=1)] = 1
    """For the `columns` layout: the column that has the names, counted from 1."""
    small_letters: bool = False
    """For the `labelled` layout: whether a name in bold or italics may start with a small letter."""
    skip_header: bool = False
    """For the `rows` layout: whether the section's first row is a header."""
    title_case: bool = False
    """Whether a name in capitals is changed to Title Case."""


class ExampleRule(Record):
    """An entry to go by. Whatever is set like it, anywhere in the source, is an entry of its kind."""

    kind: Id
    """The kind of entry that it is."""
    like: Name
    """Its name, as the source prints it."""
    group: Name | None = None
    """The field that takes the title of each entry's section, where the entries stand in several."""
    labels: dict[Name, Name] = {}
    """Labels in the entries' text, each with the field that takes its value."""


class TableRule(Record):
    """Keeps a section's tables as tables of figures."""

    id: Id
    """The table's id. Further tables in the section get `-2`, `-3` and so on."""
    title: Text = ""
    """Its caption. By default, the section's title."""
    with_entries: bool = False
    """Whether a table is kept even where entries are made of its rows, or hold it in their text."""


class Diversion(Record):
    """Lines that belong to the chapter, although they stand where an entry would take them."""

    match: Pattern
    """A regular expression, looked for in each line."""


class SectionRule(Record):
    """What to make of some sections. The first rule that fits a section is used."""

    heading: Pattern
    """A regular expression for the whole of a section's number, or of its title. '' is the text before any heading."""
    under: Pattern | None = None
    """A regular expression for the section that it must stand under, where two sections have one title."""
    occurrence: Annotated[int, Field(ge=1)] | None = None
    """Which of the sections that fit `heading` and `under` is meant, counted from 1. By default, all of them."""
    subsections: bool = False
    """Whether `chapter` and `table` hold for the sections under it too, where no rule fits those."""
    chapter: Id | None = None
    """The chapter that takes the heading, and whatever no entry or table takes."""
    entries: tuple[EntryRule, ...] = ()
    """The entries in it. Each line is offered to these in turn."""
    table: TableRule | None = None
    """Keep its tables."""
    prose: tuple[Diversion, ...] = ()
    """Lines that no entry may take."""


class DropRule(Record):
    """Lines to leave out."""

    name: Name
    """What such lines are, for the coverage report."""
    match: Pattern
    """A regular expression, looked for in each heading and line."""


class Erratum(Record):
    """A correction to the source. It is an error if it matches nothing."""

    section: Text
    """The section's number or title."""
    find: Name
    """The words as printed. Cells of a row are joined by ' | '."""
    replace: Text
    """What they should be."""
    reason: Name
    """Why."""


class Mentions(Record):
    """Which names count as facts of a rule."""

    kinds: tuple[Id, ...] = ()
    """Kinds whose entries' names count."""
    words: tuple[Text, ...] = ()
    """Other words that count, in any letter case."""


class Recipe(Record):
    """recipe.yaml: how `extract` reads this game's source document."""

    format: Annotated[int, Field(ge=1, le=FORMAT)] = FORMAT
    """The version of the game folder format."""
    source: Id
    """A name for the document, and for its folder in extracted/."""
    wording: Literal["source", "facts"] = "source"
    """Whether to keep the source's text, or only its facts, for rules that are restated in authored/ and rules/."""
    pages: Text = ""
    """For a PDF: the pages to read, such as `4-8,12`."""
    number_repeats: bool = False
    """Whether entries that would share an id get `-2`, `-3` and so on. Otherwise that is an error."""
    mentions: Mentions = Field(default_factory=Mentions)
    """With `wording: facts`: the names that a restatement must keep."""
    headings: tuple[Pattern, ...] = ()
    """Regular expressions for whole lines that are headings, though nothing marks them so."""
    glyphs: dict[Name, Text] = {}
    """For a PDF: the letters or the symbol for each glyph that has no known letter, by the name that stands in ⟦ ⟧."""
    examples: tuple[ExampleRule, ...] = ()
    """Entries to go by. They are tried before the `entries` of any section."""
    drop: tuple[DropRule, ...] = ()
    """Lines to leave out."""
    errata: tuple[Erratum, ...] = ()
    """Corrections to the source."""
    patterns: dict[str, Any] = {}
    """A place to define YAML anchors that several sections share. Nothing reads it."""
    chapters: dict[Id, Name] = {}
    """The chapters' ids and titles, in reading order."""
    sections: tuple[SectionRule, ...]
    """What to make of each section."""
