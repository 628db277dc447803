"""Finding and reading files."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from rulebinder.model.findings import InputError, Place, RawFinding, UsageError, did_you_mean
from rulebinder.store.text import decode_text

if TYPE_CHECKING:
    # A command finds its games before it loads pydantic, so that `build` can start its second process sooner.
    from rulebinder.model.game import Game

MAX_FILE_BYTES = 32 * 1024 * 1024
# The site holds an SVG inside each page that shows it, so a large one would slow them all.
LARGEST_SVG_BYTES = 256 * 1024
GAME_FILE = "game.yaml"
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg")
BUNDLED_GAMES_FILE = "bundled.txt"

# What macOS and Windows leave in any folder that someone has looked at.
_LITTER = (".ds_store", "thumbs.db", "desktop.ini")
_PACKAGE = Path(__file__).resolve().parent.parent
# content/, schemas/, site_templates/ and mkdocs.yml: inside the package in a wheel, at the root in a checkout.
RESOURCES = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent.parent


def bundled_games() -> list[str]:
    """The games that commands use when none is named."""
    return (RESOURCES / "content" / BUNDLED_GAMES_FILE).read_text("utf-8").split()


def find_game(game: str | Path) -> Path:
    """The folder for a path, or for the name of a bundled game."""
    path = Path(game)
    if path.name == GAME_FILE and path.is_file():
        return path.parent
    if (path / GAME_FILE).is_file():
        return path
    if str(game).casefold() in bundled_games():
        return RESOURCES / "content" / str(game).casefold()
    if path.is_dir():
        above = next((folder for folder in path.absolute().parents if (folder / GAME_FILE).is_file()), None)
        advice = f" The game is in {above}" if above else " `rulebinder new` starts a game."
        raise InputError(RawFinding("not-a-game", f"This folder has no {GAME_FILE}.{advice}", Place(path)))
    advice = did_you_mean(str(game), bundled_games()) or f" The bundled games are {', '.join(bundled_games())}."
    raise UsageError(f"'{game}' is neither a game folder nor a bundled game.{advice}")


def is_inside(root: Path, path: Path) -> bool:
    """Whether a path stays in a folder once links and `..` are followed."""
    try:
        return path.resolve().is_relative_to(root.resolve())
    except (OSError, RuntimeError, ValueError):
        return False


def is_litter(path: Path) -> bool:
    return path.name.casefold() in _LITTER or path.name.startswith("._")


def contents_of(folder: Path) -> list[Path]:
    """What a folder holds, without the litter of file managers."""
    return sorted(child for child in folder.iterdir() if not is_litter(child))


def root_holding(game: "Game", typed: str) -> Path:
    """The first of a game's folder and its bases' that has this path. If none has, the game's own."""
    for each in game.lineage:
        if os.path.lexists(each.root / typed):
            return each.root
    return game.root


def game_path(game: "Game", typed: str) -> Path:
    """A path from the game folder, which may lead out of it. A game's own file hides its base's."""
    path = typed.replace("\\", "/")
    return root_holding(game, path) / path


def is_in_game(game: "Game", path: Path) -> bool:
    return any(is_inside(each.root, path) for each in game.lineage)


def files_in(game: "Game", folder: str) -> list[Path]:
    """What a folder holds in a game and in its bases, in order of name."""
    files: dict[str, Path] = {}
    for each in game.lineage:
        for file in (each.root / folder).glob("*"):
            files.setdefault(file.name, file)
    return [files[name] for name in sorted(files)]


def picture_path(game: "Game", typed: str) -> str | None:
    """For a picture that a text names by its path from the game folder or from rules/: its path from the folder."""
    for path in (typed, os.path.join("rules", typed)):  # noqa: PTH118 (it stays text)
        file = game_path(game, path)
        # Path.is_file raises on a name that is too long; this does not.
        if file.suffix.lower() in PICTURE_SUFFIXES and is_in_game(game, file) and os.path.isfile(file):  # noqa: PTH113
            return path
    return None


def find_picture(game: "Game", typed: str) -> Path | None:
    """The picture that a text names, if it is inside the folder of the game or of a base."""
    path = picture_path(game, typed)
    return game_path(game, path) if path else None


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(RawFinding("unreadable-file", f"Cannot read it: {error.strerror}.", Place(path))) from None
    if len(data) > limit:
        message = f"The file is larger than the limit of {limit // 2**20} MB. Split it."
        raise InputError(RawFinding("too-large", message, Place(path)))
    return data


def decode(data: bytes, path: Path) -> str:
    """Bytes as text with Unix line ends and composed accents."""
    return decode_text(data, path).text


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path)
