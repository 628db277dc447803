"""For `--debug`: one page to open in a browser, with each entry beside its place in the book."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from rulebinder.extract.blocks import Region
from rulebinder.extract.draft.game import Draft
from rulebinder.extract.draft.report import all_records, example_option, glyph_advice, names_of, odd_entries, place_name
from rulebinder.extract.pdf.geometry import Box, around, overlap
from rulebinder.store.files import read_text

REVIEW_PAGE = "index.html"
# As a share of the page: how much is shown around an entry, and how far back up a line may be within one column.
MARGIN, RISE = 0.02, 0.03
# An entry that runs through more columns than this is wrong anyway.
MOST_CLIPPINGS = 6

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["image", "link", "autolink"])


@dataclass(frozen=True, slots=True)
class _Clipping:
    """The part of a page's picture that is `shown`, with the entry's own `lines` in it, as shares of the page."""

    page: int
    shown: Box
    lines: Box
    page_shape: float


@dataclass(frozen=True, slots=True)
class _ReviewedEntry:
    kind: str
    name: str
    place: str
    first_line: int
    html: Markup
    doubts: list[str]
    clippings: list[_Clipping]
    source_text: str


def review_page(draft: Draft, source: Path, page_shapes: Mapping[int, float]) -> str:
    """`page_shapes` has the width over the height of each page's picture. A text has none."""
    source_lines = [] if page_shapes else read_text(source).split("\n")
    odd = odd_entries(draft)
    weak = _weak_lines(draft)
    entries = []
    for kind, record in all_records(draft):
        numbers = sorted(draft.coverage.by_entry[kind, record["id"]])
        regions = [draft.document.line_regions[number - 1] for number in numbers] if page_shapes else []
        doubts = _page_doubts(draft, record, {region.page for region in regions})
        if (kind, record["id"]) in odd:
            doubts.append(f"It {odd[kind, record['id']]}.")
        doubts += dict.fromkeys(weak[number] for number in numbers if number in weak)
        entry = _ReviewedEntry(
            kind=kind,
            name=record["name"],
            place=place_name(record["source"].page, record["source"].line),
            first_line=numbers[0],
            html=Markup(_MARKDOWN.render(record.get("text", ""))),
            doubts=doubts,
            clippings=_clippings(regions, page_shapes),
            source_text="\n".join(source_lines[numbers[0] - 1 : numbers[-1]]),
        )
        entries.append(entry)
    entries.sort(key=lambda entry: entry.first_line)
    template = files(__package__).joinpath("review.html").read_text("utf-8")
    return (
        Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
        .from_string(template)
        .render(
            title=draft.config["title"],
            doubtful=[entry for entry in entries if entry.doubts],
            others=[entry for entry in entries if not entry.doubts],
            page_doubts=draft.document.doubts,
            glyph_advice=glyph_advice(draft.document),
            prose=[(each.run.node.title, names_of(each), example_option(each)) for each in draft.prose],
        )
    )


def _weak_lines(draft: Draft) -> dict[int, str]:
    """A warning for the first line of each entry of a list that has only weak signs."""
    warnings = {}
    for listed in draft.lists_by_kind.values():
        for listing in listed.listings:
            if not listing.verdict.is_doubtful:
                continue
            for member in listing.run.members:
                spots = [member.node.section.heading.spot] if member.node else [line.spot for line in member.lines]
                if spots:
                    warnings[spots[0].line] = f"It may be prose. The only signs are that {listing.verdict.reason}."
    return warnings


def _page_doubts(draft: Draft, record: dict[str, Any], pages: set[int]) -> list[str]:
    """A second reader's doubt of a page falls on the entries that have one of the doubted words."""
    text = f"{record['name']} {record.get('text', '')}"
    doubts = ["It has a glyph with no known letter."] if "⟦" in text else []
    for doubt in draft.document.doubts:
        if doubt.page in pages and any(word in text.lower() for word in doubt.words):
            doubts.append(f"Page {doubt.page}: {doubt.message}")
    return doubts


def _clippings(regions: list[Region], page_shapes: Mapping[int, float]) -> list[_Clipping]:
    """One for each column that the entry's lines are in."""
    parts: list[tuple[int, Box]] = []
    for region in regions:
        box = Box(*region.edges)
        if parts and parts[-1][0] == region.page and _is_in_same_column(parts[-1][1], box):
            parts[-1] = region.page, around([parts[-1][1], box])
        else:
            parts.append((region.page, box))
    return [_Clipping(page, box.grown(MARGIN), box, page_shapes[page]) for page, box in parts[:MOST_CLIPPINGS]]


def _is_in_same_column(above: Box, line: Box) -> bool:
    """The cells of a table's row stand side by side, but level."""
    if overlap(above.across, line.across) > 0:
        return line.top > above.top - RISE
    return abs(line.top - above.top) < RISE or above.top < line.top < above.bottom + RISE
