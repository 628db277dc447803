"""What Typst reports of a design's boxes, as findings."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rulebinder.cards.designs.boxes import CardBoxes
from rulebinder.cards.designs.library import is_built_in
from rulebinder.cards.geometry import SMALLEST_TEXT
from rulebinder.cards.typesetting.fitting import place_of, quoted
from rulebinder.model.findings import Place, RawFinding


def box_findings(boxes: CardBoxes, problems: Iterable[Mapping[str, Any]]) -> Iterator[RawFinding]:
    """Words that do not fit are laid at the entry, and a box that is badly placed at the design."""
    entry = boxes.values.entry
    for problem in problems:
        name = problem["box"]
        if problem["problem"] == "unsafe":
            yield _unsafe(boxes, name, problem["clearance"], problem["zone"])
        elif problem["problem"] == "overflows":
            message = f"On {entry.name}, the boxes inside '{name}' need more room than it has. Shorten what they show."
            yield RawFinding("clipped-text", message, entry.place("name"), "warning", entry.key)
        elif problem["problem"] == "small-pips":
            message = f"On {entry.name}, {problem['count']} pips are too small to count. Give '{name}' more room."
            yield RawFinding("small-text", message, place_of_box(boxes, name), "warning", entry.key)
        elif problem.get("is_as_stated"):
            message = (
                f"The box '{name}' has text of only {problem['points']:.2g} pt. Raise its 'size' to {SMALLEST_TEXT}pt."
            )
            yield RawFinding("small-text", message, place_of_box(boxes, name), "warning")
        else:
            code, outcome = _outcome(problem)
            message = f"On {entry.name}, {quoted(problem['words'])} {outcome}. Shorten it, or give the box more room."
            place = place_of(entry, problem["words"][: len(entry.name)])
            yield RawFinding(code, message, place, "warning", entry.key)


def _outcome(problem: Mapping[str, Any]) -> tuple[str, str]:
    box = f"the box '{problem['box']}'"
    if problem["problem"] == "small":
        return "small-text", f"is set at only {problem['points']:.1f} pt in {box}"
    if problem["problem"] == "left-off":
        return "text-left-off", f"does not fit {box}, and is left off"
    return "clipped-text", f"does not fit {box} at any size, and is cut off"


def _unsafe(boxes: CardBoxes, name: str, clearance: float, zone: float) -> RawFinding:
    """It names no card, so that it is said once for the whole deck."""
    where = "runs over the edge of the card" if clearance < 0 else f"lies within {zone:.2g} mm of the cut"
    message = (
        f"What the box '{name}' shows {where}, outside the safe zone, where a printer may trim it. Move it inward."
    )
    return RawFinding("outside-safe-zone", message, place_of_box(boxes, name), "warning")


def place_of_box(boxes: CardBoxes, name: str) -> Place:
    """Always in the game's own files: where a built-in design has the box, the design that extends it or the kind."""
    for place in (boxes.design.place_of(boxes.side, name), boxes.design.layers[-1].place):
        if not is_built_in(place.file):
            return place
    return boxes.assets.game.config_place.at("kinds", boxes.values.entry.kind)
