"""The files of a game that its cards use: art, fonts and templates. Typst sees copies of these and nothing else."""

import hashlib
import os
from pathlib import Path

from rulebinder.cards.faces.templates import Template, read_template
from rulebinder.model.findings import InputError, RawFinding, did_you_mean
from rulebinder.model.game import Entry, Game
from rulebinder.store.files import PICTURE_SUFFIXES, is_inside, read_bytes

FONT_FOLDER = "fonts"
ART_FOLDER = "/.art/"
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc")


class Assets:
    """`files` maps each name that Typst will ask for to the file in the game folder."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.files: dict[str, Path] = {}
        self.warnings: list[RawFinding] = []
        self._art: dict[str, str] = {}
        self._templates: dict[str, Template] = {}

    def art(self, entry: Entry) -> str:
        """The picture's name for Typst, which changes with its content; empty if there is none to show."""
        if not entry.art:
            return ""
        finding = art_finding(self.game, entry)
        if finding:
            if finding.severity == "error":
                raise InputError(finding)
            self.warnings.append(finding)
            return ""
        if entry.art not in self._art:
            file = game_path(self.game, entry.art)
            name = f"{ART_FOLDER}{digest_of(file)}{file.suffix.casefold()}"
            self._art[entry.art] = name
            self.files[name] = file
        return self._art[entry.art]

    def template(self, kind_id: str) -> Template | None:
        typed = self.game.kinds[kind_id].layout.template
        if typed and typed not in self._templates:
            self._templates[typed] = read_template(self.game, kind_id)
            self.files |= self._templates[typed].files
        return self._templates.get(typed)

    def fonts(self) -> list[Path]:
        fonts = []
        for file in sorted((self.game.root / FONT_FOLDER).glob("*")):
            if file.suffix.casefold() in _FONT_SUFFIXES and is_inside(self.game.root, file) and file.is_file():
                fonts.append(file)
        return fonts


def game_path(game: Game, typed: str) -> Path:
    return game.root / typed.replace("\\", "/")


def digest_of(file: Path) -> str:
    return hashlib.sha256(read_bytes(file)).hexdigest()[:16]


def art_finding(game: Game, entry: Entry) -> RawFinding | None:
    file, place = game_path(game, entry.art), entry.place("art")
    if not is_inside(game.root, file):
        message = f"The art '{entry.art}' is outside the game folder. Copy it in, and give its path from there."
        return RawFinding("outside-folder", message, place, subject=entry.key)
    if not os.path.isfile(file):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        beside = [other.name for other in file.parent.iterdir()] if os.path.isdir(file.parent) else []  # noqa: PTH112
        advice = did_you_mean(file.name, beside) or " Give its path from the game folder."
        message = f"The art '{entry.art}' does not exist, so {entry.name} is printed without it.{advice}"
        return RawFinding("missing-art", message, place, "warning", entry.key)
    if file.suffix.casefold() not in PICTURE_SUFFIXES:
        message = f"The art '{entry.art}' is not a picture that cards can show. Use {', '.join(PICTURE_SUFFIXES)}."
        return RawFinding("bad-art", message, place, subject=entry.key)
    return None
