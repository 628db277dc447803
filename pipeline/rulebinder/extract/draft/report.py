"""What a draft took from each page, and what a person should check."""

import shlex
from statistics import median
from typing import Any

from rulebinder.extract.blocks import Document, UnknownGlyph
from rulebinder.extract.draft.game import Draft
from rulebinder.extract.lists.survey import Listing
from rulebinder.model.files.content import Source
from rulebinder.model.text.names import counted

# An entry that is this many times as long as its like may have run on. No text of so few characters has.
OVERLONG, SHORT_TEXT = 8, 100
# So many names are enough to know a run by.
MOST_NAMES_SHOWN = 12


def place_name(page: int | None, line: int | None) -> str:
    return f"Page {page}" if page else f"Line {line}"


def _start_of(listing: Listing) -> tuple[int | None, int]:
    member = listing.run.members[0]
    lines = member.lines or listing.run.node.lines
    spot = member.node.section.heading.spot if member.node else lines[0].spot
    return spot.page, spot.line


def _title_of(listing: Listing) -> str:
    return listing.run.node.title or "(no heading)"


def _all_lists(draft: Draft) -> list[tuple[str, Listing]]:
    lists = []
    for kind, listed in draft.lists_by_kind.items():
        lists += [(kind, listing) for listing in listed.listings]
    return sorted(lists, key=lambda pair: _start_of(pair[1])[1])


def odd_entries(draft: Draft) -> dict[tuple[str, str], str]:
    """What is odd about an entry, by its kind and id."""
    odd = {}
    for kind, records in draft.found.entries.items():
        usual_length = median(len(record.get("text", "")) for record in records)
        for record in records:
            if "text" not in record:
                odd[kind, record["id"]] = "has no text"
            elif len(record["text"]) > OVERLONG * max(SHORT_TEXT, usual_length):
                odd[kind, record["id"]] = "is far longer than its like, and may hold other text"
    return odd


def list_doubts(draft: Draft) -> list[str]:
    """In the book's order."""
    doubts: list[tuple[int | None, int | None, str]] = []
    for doubt in draft.document.doubts:
        doubts.append((doubt.page, None, doubt.message))
    for _, listing in _all_lists(draft):
        if listing.verdict.is_doubtful:
            entries = counted(len(listing.run.members), "entry")
            signs = f"The only signs of a list are that {listing.verdict.reason}."
            doubts.append((*_start_of(listing), f"{entries} under '{_title_of(listing)}' may be prose. {signs}"))
    odd = odd_entries(draft)
    for kind, record in all_records(draft):
        if (kind, record["id"]) in odd:
            source = record["source"]
            doubts.append((source.page, source.line, f"'{record['name']}' {odd[kind, record['id']]}."))
    doubts.sort(key=lambda doubt: doubt[0] or doubt[1] or 0)
    return list(dict.fromkeys(f"{place_name(page, line)}: {message}" for page, line, message in doubts))


def all_records(draft: Draft) -> list[tuple[str, dict[str, Any]]]:
    """Each with its kind."""
    pairs = []
    for kind, records in draft.found.entries.items():
        pairs += [(kind, record) for record in records]
    return pairs


def glyph_advice(document: Document) -> list[str]:
    """Lines for the recipe, to be finished by someone who can see the glyphs."""
    if not document.unknown_glyphs:
        return []
    advice = "Look at each on its page. Then put these lines in recipe.yaml, with a letter or a {symbol} for each ?."
    return [advice, "glyphs:", *(f"  {glyph.name}: '?'  # {_use_of(glyph)}" for glyph in document.unknown_glyphs)]


def _use_of(glyph: UnknownGlyph) -> str:
    if not glyph.count:
        return f"Taken for a bullet, first on page {glyph.page}."
    return f"{counted(glyph.count, 'time')}, first on page {glyph.page}: {glyph.line}"


def example_option(listing: Listing) -> str:
    """What would take a run that was kept as prose."""
    return "--example " + shlex.quote(f"KIND={listing.run.names[0]}")


def names_of(listing: Listing) -> str:
    names = listing.run.names
    shown = ", ".join(names[:MOST_NAMES_SHOWN])
    return f"{shown} and {len(names) - MOST_NAMES_SHOWN} more" if len(names) > MOST_NAMES_SHOWN else shown


def report_text(draft: Draft) -> str:
    coverage = draft.coverage
    lists = []
    for kind, listing in _all_lists(draft):
        entries = counted(len(listing.run.members), "entry")
        lists.append(f"{_title_of(listing)}: {entries} of the kind {kind}, since {listing.verdict.reason}")
    prose = []
    for listing in sorted(draft.prose, key=lambda each: _start_of(each)[1]):
        prose.append(f"{place_name(*_start_of(listing))}, {_title_of(listing)}: {names_of(listing)}")
        prose.append(f"  Prose, since {listing.verdict.reason}. To take them, add {example_option(listing)}")
    parts = {
        f"The {counted(len(coverage.lines), 'line')} of {draft.document.name}": [
            f"{count} {place}" for place, count in coverage.shares().items()
        ],
        "To check": list_doubts(draft),
        "Glyphs with no known letter": glyph_advice(draft.document),
        "Lists of entries": lists,
        "Laid out as lists, but kept as prose": prose,
        "What was found where": _by_place(draft),
    }
    return "\n\n".join("\n  ".join([title, *lines]) for title, lines in parts.items() if lines) + "\n"


def _by_place(draft: Draft) -> list[str]:
    things: list[tuple[Source, str]] = []
    for kind, record in all_records(draft):
        things.append((record["source"], f"{kind}: {record['name']}"))
    for table in draft.found.tables:
        if table.source:
            things.append((table.source, f"table: {table.title or table.id}, {counted(len(table.rows), 'row')}"))
    for chapter in draft.found.chapters:
        things.append((chapter.sources[0], f"chapter: {chapter.title}"))
    lines = []
    last_place = ""
    for source, thing in sorted(things, key=lambda pair: pair[0].page or pair[0].line or 0):
        is_start = not source.page and source.line == 1
        place = "Start" if is_start else place_name(source.page, source.line)
        lines.append(f"{'' if place == last_place else place:<12}{thing}")
        last_place = place
    return lines
