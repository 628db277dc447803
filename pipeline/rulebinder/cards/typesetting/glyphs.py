"""Letters that no font can draw."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

from rulebinder.cards.faces.assets import FONT_FOLDER, Assets
from rulebinder.cards.faces.face import Face, as_json
from rulebinder.cards.faces.templates import code_of
from rulebinder.cards.typesetting.fitting import place_of
from rulebinder.cards.typesetting.project import TypstProject
from rulebinder.model.findings import Place, RawFinding
from rulebinder.model.game import Entry

_MOST_NAMED = 5
# Joiners, variation selectors and the like are never drawn.
_INVISIBLE = ("Cf", "Zs", "Zl", "Zp")
_UNUSUAL = re.compile("[^\n -~·•×–—‘’“”…\ufe0e\ufe0f]")


def missing_glyphs(assets: Assets, faces: Mapping[Entry, Face], project: TypstProject) -> Iterator[RawFinding]:
    game = assets.game
    used = {entry: _unusual(as_json(face)) for entry, face in faces.items()}
    shared = [
        (f"the {name}", game.config_place.at(name), _unusual(getattr(game.config, name)))
        for name in ("title", "credit", "licence")
    ]
    shared += [
        ("the template", Place(file), _unusual(code_of(file).expandtabs()))
        for file in assets.files.values()
        if file.suffix == ".typ"
    ]
    letters = set().union(*used.values(), *(own for _, _, own in shared))
    missing = project.undrawable(letters) if letters else set()
    for entry, own in used.items():
        if lost := sorted(own & missing):
            message = _message(entry.name, lost)
            yield RawFinding("missing-glyph", message, place_of(entry, lost[0]), "warning", entry.key)
    for owner, place, own in shared:
        if lost := sorted(own & missing):
            yield RawFinding("missing-glyph", _message(owner, lost), place.find(lost[0]), "warning")


def _unusual(text: str) -> set[str]:
    return {letter for letter in _UNUSUAL.findall(text) if unicodedata.category(letter) not in _INVISIBLE}


def _message(owner: str, lost: list[str]) -> str:
    named = ", ".join(f"'{letter}' (U+{ord(letter):04X})" for letter in lost[:_MOST_NAMED])
    more = f" and {len(lost) - _MOST_NAMED} more" if len(lost) > _MOST_NAMED else ""
    return (
        f"No font has {named}{more}, so {owner} is printed with an empty box there. "
        f"Put a .ttf or .otf font that does in the game's {FONT_FOLDER}/ folder, or reword it."
    )
