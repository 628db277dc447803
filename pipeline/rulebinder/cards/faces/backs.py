"""What a card's back shows: a picture, a design, or else what goes with its face."""

import hashlib
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from rulebinder.cards.designs.applied import boxes_of, design_at, design_of_kind
from rulebinder.cards.designs.design import Design
from rulebinder.cards.designs.fonts import STANDARD
from rulebinder.cards.designs.survey import survey
from rulebinder.cards.faces.assets import Assets
from rulebinder.cards.faces.face import Face, as_json, kind_face
from rulebinder.cards.faces.inlines import Inlines
from rulebinder.cards.faces.markdown import CardText
from rulebinder.model.files.design import DesignBox, DesignFile
from rulebinder.model.files.record import Placed
from rulebinder.model.findings import Place
from rulebinder.model.game import Entry
from rulebinder.notation.table import notation_of
from rulebinder.store.files import PICTURE_SUFFIXES

_PICTURE_BOX = "picture"


def back_face(assets: Assets, entry: Entry, front: Face, typed: str, place: Place) -> Face:
    """`typed` is a picture, a design or "", and `place` is where it is given. Equal backs have equal digests."""
    plain = kind_face(assets.game, entry.kind)
    if typed.casefold().endswith(PICTURE_SUFFIXES):
        if assets.picture(typed, place):
            return _designed(assets, entry, _picture_design(typed), replace(plain, look=None))
        typed = ""
    if typed == STANDARD:
        return plain
    if typed:
        return _designed(assets, entry, design_at(assets, typed, place), plain)
    if front.template:
        return front
    design = design_of_kind(assets, entry.kind)
    return _designed(assets, entry, design, plain) if design and design.has_back() else plain


def _designed(assets: Assets, entry: Entry, design: Design, plain: Face) -> Face:
    """A design with no `back` of its own is drawn on the back as it would be on the front."""
    game = assets.game
    table = notation_of(game)
    text = CardText(game, entry, table.long if table else "", Inlines(assets, entry))
    boxes = boxes_of(design, "back" if design.has_back() else "boxes", text, assets, is_back=True)
    trees = survey(boxes, game.kinds[entry.kind]).trees
    content = as_json([trees, text.inlines.used, plain.look, design.size])
    digest = hashlib.sha256(content.encode(errors="replace")).hexdigest()
    look = kind_face(game, entry.kind).look
    return replace(plain, look=look, boxes=boxes, inlines=text.inlines.used, digest=digest)


@lru_cache(maxsize=64)
def _picture_design(typed: str) -> Design:
    """The picture covers the card and its bleed."""
    box = DesignBox().model_copy(update={"picture": typed, "low_ink": "keep"})
    return Design([Placed(DesignFile(back={_PICTURE_BOX: box}), Place(Path(typed)))])
