"""site.yaml."""

from typing import Annotated

from pydantic import Field

from rulebinder.model.files.record import Name, Record, Text


class QuickSection(Record):
    """One box of the quick reference."""

    title: Name
    """Its heading."""
    text: Text = ""
    """Markdown, shown above its entries."""
    entries: Text = ""
    """A filter for the entries that it shows in full, such as `kind:condition`."""


class SiteFile(Record):
    """site.yaml: how a game's reference site is arranged."""

    synonyms: tuple[Annotated[tuple[Name, ...], Field(min_length=2)], ...] = ()
    """Groups of words or phrases that search takes to mean the same, such as [heal, cure, mend]."""
    quick_reference: tuple[QuickSection, ...] = ()
    """The boxes of a one-sheet summary for the table. Without any, the game has no quick reference."""
    diagram: Text = ""
    """The entry, as `kind:id`, whose card is drawn with each part labelled."""
    as_written: tuple[Name, ...] = ()
    """Rulings, chapters or entries, such as `ruling:id`, whose text the site's notation switch leaves alone."""
