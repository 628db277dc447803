"""A kind's design applied to one of its cards."""

from dataclasses import dataclass
from typing import Any

from rulebinder.cards.designs.boxes import CardBoxes
from rulebinder.cards.designs.design import Design, Side
from rulebinder.cards.designs.fonts import STANDARD
from rulebinder.cards.designs.library import design_named
from rulebinder.cards.designs.survey import Survey, survey
from rulebinder.cards.designs.values import CardValues
from rulebinder.cards.faces.assets import Assets
from rulebinder.cards.faces.markdown import CardText
from rulebinder.model.files.design_values import FOCUS_WORDS
from rulebinder.model.findings import Place, RawFinding, closest


@dataclass(frozen=True, slots=True)
class AppliedDesign:
    """`shown`, `parts` and `trees` are as in Survey. `flavour` is the field to end the rules with."""

    boxes: CardBoxes
    shown: set[str]
    parts: set[str]
    trees: list[Any]
    flavour: str
    colour: str | None


def design_at(assets: Assets, typed: str, place: Place) -> Design:
    """The design that is named at a place. Its warnings join those of the printing."""
    read = design_named(assets.game, typed, place)
    assets.warnings += [warning for warning in read.warnings if warning not in assets.warnings]
    return read.design


def design_of_kind(assets: Assets, kind_id: str) -> Design | None:
    """None for the standard face, which front.typ draws by a quicker way than its boxes would take."""
    typed = assets.game.kinds[kind_id].layout.design
    if typed in ("", STANDARD):
        return None
    return design_at(assets, typed, assets.game.config_place.at("kinds", kind_id, "layout", "design"))


def boxes_of(design: Design, side: Side, text: CardText, assets: Assets, is_back: bool = False) -> CardBoxes:
    layout = text.game.kinds[text.entry.kind].layout
    is_round = design.round if layout.round is None else layout.round
    values = CardValues(text, assets, design, is_round, is_back)
    return CardBoxes(design, side, values, assets, is_round)


def apply_design(text: CardText, assets: Assets) -> AppliedDesign | None:
    game, entry = text.game, text.entry
    design = design_of_kind(assets, entry.kind)
    if design is None:
        return None
    kind = game.kinds[entry.kind]
    boxes = boxes_of(design, "boxes", text, assets)
    found = survey(boxes, kind)
    if design.names("brief") and boxes.values.settle_brief(found.shown):
        found = survey(boxes, kind)
    if entry.text.strip() and "rules" not in found.parts and "text" not in found.shown:
        message = (
            f"No box shows the text of the {kind.plural}. Add one with 'show: rules', or else 'leave_out: [text]'."
        )
        assets.warnings.append(RawFinding("text-left-off", message, design.layers[-1].place, "warning"))
    if found.parts <= {"art", "frame"}:  # The other parts take fields that no box shows.
        _warn_of_fields_left_off(boxes, found)
    if design.uses_roles and boxes.values.art:
        _warn_of_misspelt_focus(boxes)
    flavour = boxes.values.field_in_role("flavour") if design.uses_roles else ""
    return AppliedDesign(boxes, found.shown, found.parts, found.trees, flavour, boxes.values.look()[1])


def _warn_of_misspelt_focus(boxes: CardBoxes) -> None:
    """A field of that name may well be something else, such as what a spell needs, so only a near miss counts."""
    entry, field = boxes.values.entry, boxes.values.field_in_role("focus")
    if field not in entry.fields or boxes.values.focus():
        return
    words = str(entry.fields[field]).split()
    meant = [closest(word, FOCUS_WORDS) or "" for word in words]
    if words and all(meant):
        message = f"'{' '.join(words)}' is no point of a picture, so it is printed. Did you mean '{' '.join(meant)}'?"
        boxes.assets.warnings.append(RawFinding("bad-design", message, entry.place(field), "warning", entry.key))


def _warn_of_fields_left_off(boxes: CardBoxes, found: Survey) -> None:
    """Once for each field of a kind. A faction counts as shown, by the card's colour."""
    assets, entry = boxes.assets, boxes.values.entry
    kind = assets.game.kinds[entry.kind]
    faction = boxes.values.field_in_role("faction") if boxes.design.uses_roles else ""
    place = assets.game.config_place.at("kinds", entry.kind, "layout", "design")
    for name, spec in kind.fields.items():
        if name in found.shown or name == faction or spec.hidden or not entry.values_of(name):
            continue
        message = (
            f"The design '{kind.layout.design}' has no box for '{name}', so the {kind.plural} are printed without it. "
            "If that is right, declare the field with `hidden: true`, or list it in a design's 'leave_out'."
        )
        warning = RawFinding("text-left-off", message, place, "warning")
        if warning not in assets.warnings:
            assets.warnings.append(warning)
