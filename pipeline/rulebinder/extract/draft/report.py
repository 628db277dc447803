"""What a draft took from each page, and what a person should check."""

from collections import Counter
from collections.abc import Iterator

from rulebinder.extract.blocks import Document
from rulebinder.extract.coverage import Coverage
from rulebinder.extract.draft.survey import Listing
from rulebinder.model.files.content import Source
from rulebinder.model.text.names import counted
from rulebinder.store.extracted import Extraction

OVERLONG = 8


def _where(page: int | None, line: int | None) -> str:
    return f"Page {page}" if page else f"Line {line}"


def list_doubts(document: Document, listings: list[Listing], found: Extraction) -> list[str]:
    doubts = [(doubt.page, f"Page {doubt.page}: {doubt.message}") for doubt in document.doubts]
    for listing in (listing for listing in listings if not listing.is_sure):
        spot = listing.members[0].section.heading.spot if listing.members else listing.node.lines[0].spot
        under = f" under '{listing.node.title}'" if listing.node.title else ""
        message = f"{counted(len(listing.bodies), 'entry')}{under} may be prose."
        message += f" The only sign of a list is that {listing.evidence}."
        doubts.append((spot.page or spot.line, f"{_where(spot.page, spot.line)}: {message}"))
    for source, message in _odd_entries(found):
        doubts.append((source.page or source.line or 0, f"{_where(source.page, source.line)}: {message}"))
    return [message for _, message in sorted(set(doubts))]


def _odd_entries(found: Extraction) -> Iterator[tuple[Source, str]]:
    for records in found.entries.values():
        sizes = sorted(len(record.get("text", "")) for record in records)
        for record in records:
            if "text" not in record:
                yield record["source"], f"'{record['name']}' has no text."
            elif len(record["text"]) > OVERLONG * max(100, sizes[len(sizes) // 2]):
                yield record["source"], f"'{record['name']}' is far longer than its like, and may hold other text."


def report_text(
    document: Document,
    listings: list[Listing],
    prose: list[Listing],
    found: Extraction,
    coverage: Coverage,
    doubts: list[str],
) -> str:
    shares = [f"  {count} {place}" for place, count in coverage.shares().items()]
    lists = [
        f"  {listing.node.title or '(no heading)'}: {counted(len(listing.bodies), 'entry')}, since {listing.evidence}"
        for listing in listings
    ]
    parts = {
        f"The {counted(len(coverage.lines), 'line')} of {document.name}": shares,
        "To check": [f"  {doubt}" for doubt in doubts],
        "Lists of entries": lists,
        "Laid out as lists, but kept as prose": [
            f"  {each.node.title or '(no heading)'} (layout: {each.layout}): {', '.join(each.names)}" for each in prose
        ],
        "What was found where": list(_by_place(found)),
    }
    return "\n\n".join("\n".join([title, *lines]) for title, lines in parts.items() if lines) + "\n"


def _by_place(found: Extraction) -> Iterator[str]:
    things = [
        (record["source"], f"{kind}: {record['name']}") for kind, all_ in found.entries.items() for record in all_
    ]
    things += [(t.source, f"table: {t.title or t.id}, {counted(len(t.rows), 'row')}") for t in found.tables if t.source]
    things += [(chapter.sources[0], f"chapter: {chapter.title}") for chapter in found.chapters]
    shown: Counter[str] = Counter()
    for source, thing in sorted(things, key=lambda pair: pair[0].page or pair[0].line or 0):
        where = _where(source.page, source.line) if source.page or source.line != 1 else "Start"
        yield f"  {'' if shown[where] else where:<12}{thing}"
        shown[where] += 1
