"""Text that a later box hides. design/covers.typ says which boxes overlap, and the letters' places settle it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from rulebinder.cards.designs.boxes import CardBoxes
from rulebinder.cards.typesetting.box_problems import place_of_box
from rulebinder.cards.typesetting.proof import Letter
from rulebinder.model.findings import RawFinding


def cover_findings(
    boxes: CardBoxes, covers: Iterable[Mapping[str, Any]], letters: list[Letter]
) -> Iterator[RawFinding]:
    """Each text is reported once, with the first box that hides any of it."""
    entry = boxes.values.entry
    reported = set()
    for cover in covers:
        if cover["text"] in reported or not _hides_a_letter(cover, letters):
            continue
        reported.add(cover["text"])
        message = (
            f"On {entry.name}, the box '{cover['cover']}' hides some of the text of '{cover['text']}'. "
            "Move one of them, or list the text's box later so that it is drawn on top."
        )
        yield RawFinding("hidden-text", message, place_of_box(boxes, cover["cover"]), "warning", entry.key)


def _hides_a_letter(cover: Mapping[str, Any], letters: list[Letter]) -> bool:
    """`over` has the words that are drawn there afterwards, which are among the letters but are not hidden."""
    found: Counter[str] = Counter()
    for letter in letters:
        if _is_within(letter, cover["ink"], "rectangle") and _is_within(letter, cover["area"], cover["shape"]):
            found.update(letter.text.strip().casefold())
    return bool(found - Counter((cover["over"] or "").casefold()))


def _is_within(letter: Letter, area: Sequence[float], shape: str) -> bool:
    """The rarer shapes count as ellipses."""
    left, top, right, bottom = area
    half_width, half_height = (right - left) / 2, (bottom - top) / 2
    if shape == "circle":
        half_width = half_height = min(half_width, half_height)
    across = abs(letter.x - (left + right) / 2) / half_width
    down = abs(letter.y - (top + bottom) / 2) / half_height
    if shape in ("rectangle", "banner"):
        return max(across, down) < 1
    if shape == "diamond":
        return across + down < 1
    return across**2 + down**2 < 1
