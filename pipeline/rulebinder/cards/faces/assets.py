"""The files of a game that its cards use: pictures, fonts and templates. Typst sees these and nothing else."""

import os
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING
from unicodedata import normalize

from rulebinder.cards.faces.templates import Template, read_template
from rulebinder.cards.parallel import in_parallel
from rulebinder.cards.progress import OnProgress, counting, silently
from rulebinder.model.files.record import Placed
from rulebinder.model.findings import InputError, Place, RawFinding, did_you_mean, errors_in
from rulebinder.model.game import Entry, Game
from rulebinder.store.files import PICTURE_SUFFIXES, files_in, game_path, is_in_game

if TYPE_CHECKING:
    from rulebinder.cards.pictures.reading import Photo

FONT_FOLDER = "fonts"
ART_FOLDER = "/.art/"
STAND_IN_SUFFIX = ".stand-in.svg"
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc")


class Assets:
    """Typst gets a copy of each of `files`, and a stand-in for each of `photos`, under the name that is its key.

    `named_at` has a path by which the game names each photo, and its place.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.files: dict[str, Path] = {}
        self.photos: dict[str, Photo] = {}
        self.named_at: dict[Photo, Placed[str]] = {}
        self.warnings: list[RawFinding] = []
        self._names: dict[str, str] = {}
        self._aspects: dict[str, float] = {}
        self._templates: dict[str, Template] = {}

    def art(self, entry: Entry) -> str:
        """The name of the entry's picture, as `picture` gives it."""
        if not entry.art:
            return ""
        return self._name(entry.art, self._art_finding(entry))

    def picture(self, typed: str, place: Place) -> str:
        """A picture's name for Typst, which changes with its content. Empty, with a warning, if it is missing."""
        if typed in self._names:
            return self._names[typed]
        return self._name(typed, picture_finding(self.game, typed, place) or self._read(typed, "picture", place))

    def aspect(self, name: str) -> float:
        """A picture's width over its height."""
        return self._aspects[name]

    def read_art(self, entries: Iterable[Entry], on_progress: OnProgress = silently) -> None:
        """Reads many entries' art on every core, and reports every bad file at once."""
        with_art = [entry for entry in entries if entry.art]
        findings = counting(in_parallel(self._art_finding, with_art), len(with_art), "Reading art", on_progress)
        errors = errors_in(finding for finding in findings if finding)
        if errors:
            raise InputError(*errors)

    def template(self, kind_id: str) -> Template | None:
        typed = self.game.kinds[kind_id].layout.template
        if typed and typed not in self._templates:
            self._templates[typed] = read_template(self.game, kind_id)
            self.files |= self._templates[typed].files
        return self._templates.get(typed)

    def fonts(self) -> list[Path]:
        fonts = []
        for file in files_in(self.game, FONT_FOLDER):
            if file.suffix.casefold() in _FONT_SUFFIXES and is_in_game(self.game, file) and file.is_file():
                fonts.append(file)
        return fonts

    def file_of(self, typed: str) -> Path:
        return game_path(self.game, typed)

    def _art_finding(self, entry: Entry) -> RawFinding | None:
        if entry.art in self._names:
            return None
        return art_finding(self.game, entry) or self._read(entry.art, "art", entry.place("art"), entry.key)

    def _name(self, typed: str, finding: RawFinding | None) -> str:
        if finding is None:
            return self._names[typed]
        if finding.severity == "error":
            raise InputError(finding)
        self.warnings.append(finding)
        return ""

    def _read(self, typed: str, noun: str, place: Place, subject: str = "") -> RawFinding | None:
        """Gives the picture a name, or else says what is wrong with it."""
        # Deferred: they bring Pillow, which `validate` does not need.
        from rulebinder.cards.pictures.decoding import BadPictureError
        from rulebinder.cards.pictures.reading import SvgPicture, read_picture

        try:
            picture = read_picture(self.file_of(typed))
        except BadPictureError as error:
            return RawFinding("bad-art", f"The {noun} '{typed}' cannot be shown: {error}.", place, subject=subject)
        name = f"{ART_FOLDER}{picture.digest}{picture.file.suffix.casefold()}"
        if isinstance(picture, SvgPicture):
            self.files[name] = picture.file
        else:
            name += STAND_IN_SUFFIX
            self.photos[name] = picture
            self.named_at.setdefault(picture, Placed(typed, place))
        self._aspects[name] = picture.aspect
        self._names[typed] = name
        return None


def art_finding(game: Game, entry: Entry) -> RawFinding | None:
    """What can be told of an entry's art without reading the file."""
    return _path_finding(game, entry.art, "art", entry.place("art"), f"{entry.name} is printed without it", entry.key)


def picture_finding(game: Game, typed: str, place: Place) -> RawFinding | None:
    """What can be told of any other picture without reading the file."""
    return _path_finding(game, typed, "picture", place, "it is left out", "")


def _path_finding(game: Game, typed: str, noun: str, place: Place, outcome: str, subject: str) -> RawFinding | None:
    file = game_path(game, typed)
    if not is_in_game(game, file):
        message = f"The {noun} '{typed}' is outside the game folder. Copy it in, and give its path from there."
        return RawFinding("outside-folder", message, place, subject=subject)
    if not os.path.isfile(file):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        advice = _nearest_picture(game, typed) or " Give its path from the game folder."
        message = f"The {noun} '{typed}' does not exist, so {outcome}.{advice}"
        return RawFinding("missing-art", message, place, "warning", subject)
    if file.suffix.casefold() not in PICTURE_SUFFIXES:
        message = f"The {noun} '{typed}' is not a picture that cards can show. Use {', '.join(PICTURE_SUFFIXES)}."
        return RawFinding("bad-art", message, place, subject=subject)
    return None


def _nearest_picture(game: Game, typed: str) -> str:
    """Advice that names, by its whole path, a like file in the folder that was typed or else in art/."""
    path = PurePosixPath(typed.replace("\\", "/"))
    for folder in (path.parent, PurePosixPath("art")):
        if is_in_game(game, game.root / folder) and os.path.isdir(game.root / folder):  # noqa: PTH112
            names = [file.name for file in (game.root / folder).iterdir()]
            if normalize("NFC", path.name) in [normalize("NFC", name) for name in names if name != path.name]:
                return " The file's name has its accents stored in another way. Rename it, typing them again."
            if did_you_mean(path.name, names):
                return did_you_mean(str(folder / path.name), [str(folder / name) for name in names])
    return ""
