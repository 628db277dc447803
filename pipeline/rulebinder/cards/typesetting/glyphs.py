"""Letters that no font can draw."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rulebinder.cards.designs.values import CardState
from rulebinder.cards.faces.assets import FONT_FOLDER, Assets
from rulebinder.cards.faces.blocks import INLINE
from rulebinder.cards.faces.face import Face, as_json
from rulebinder.cards.faces.templates import code_of
from rulebinder.cards.typesetting.fitting import place_of
from rulebinder.cards.typesetting.project import TypstProject
from rulebinder.model.findings import Place, RawFinding
from rulebinder.model.game import Entry

_MOST_NAMED = 5
# Joiners, variation selectors and the like are never drawn.
_INVISIBLE = ("Cf", "Zs", "Zl", "Zp")
# The built-in fonts have all the others, so most decks need no trial.
_UNUSUAL = re.compile("[^\n -~·•×–—‘’“”…\ufe0e\ufe0f]")


class _SharedText(NamedTuple):
    """Words that belong to no one entry. `owner` is what a message calls them."""

    owner: str
    place: Place
    letters: set[str]


def missing_glyphs(assets: Assets, faces: Mapping[Entry, Face], project: TypstProject) -> Iterator[RawFinding]:
    letters_by_entry = {entry: _unusual(_words_on(face)) for entry, face in faces.items()}
    shared_texts = _shared_texts(assets)
    all_letters: set[str] = set().union(*letters_by_entry.values())
    for text in shared_texts:
        all_letters |= text.letters
    if not all_letters:
        return
    missing = project.undrawable(all_letters)
    for entry, letters in letters_by_entry.items():
        lost = sorted(letters & missing)
        if lost:
            message = _message(entry.name, lost)
            yield RawFinding("missing-glyph", message, place_of(entry, lost[0]), "warning", entry.key)
    for text in shared_texts:
        lost = sorted(text.letters & missing)
        if lost:
            yield RawFinding("missing-glyph", _message(text.owner, lost), text.place.find(lost[0]), "warning")


def _words_on(face: Face) -> str:
    """Among much else, which is all ASCII."""
    boxes = face.boxes.tree(CardState()).appearance() if face.boxes else None
    return INLINE.sub("", as_json(vars(face) | {"boxes": boxes, "look": None}))


def _shared_texts(assets: Assets) -> list[_SharedText]:
    game = assets.game
    texts = []
    for key in ("title", "credit", "licence"):
        texts.append(_SharedText(f"the {key}", game.config_place.at(key), _unusual(getattr(game.config, key))))
    for file in assets.files.values():
        if file.suffix == ".typ":
            texts.append(_SharedText("the template", Place(file), _unusual(code_of(file).expandtabs())))
    return texts


def _unusual(text: str) -> set[str]:
    return {letter for letter in _UNUSUAL.findall(text) if unicodedata.category(letter) not in _INVISIBLE}


def _message(owner: str, lost: list[str]) -> str:
    named = ", ".join(f"'{letter}' (U+{ord(letter):04X})" for letter in lost[:_MOST_NAMED])
    more = f" and {len(lost) - _MOST_NAMED} more" if len(lost) > _MOST_NAMED else ""
    return (
        f"No font has {named}{more}, so {owner} is printed with an empty box there. "
        f"Put a .ttf or .otf font that does in the game's {FONT_FOLDER}/ folder, or reword it."
    )
