"""A new game: a copy of the starter, under the name of its folder."""

import re
import tempfile
from pathlib import Path

from rulebinder.model.findings import RulebinderError
from rulebinder.model.text.names import label_for, slug
from rulebinder.store.atomic import swapped_folder
from rulebinder.store.files import GAME_FILE, RESOURCES
from rulebinder.store.load import open_game
from rulebinder.store.schemas import write_game_schemas
from rulebinder.store.yaml_writer import dump_yaml

STARTER = RESOURCES / "content" / "starter"


def named_after(folder: Path) -> dict[str, str]:
    """A new game's id and title. A folder's name may hold bytes that are not text."""
    name = folder.resolve().name.encode(errors="replace").decode()
    return {"id": slug(name), "title": label_for(name).strip() or "Game"}


def start_game(folder: Path) -> None:
    """The folder must be missing or empty, but for a git repository that was just made in it."""
    held = [child.name for child in folder.iterdir()] if folder.is_dir() else []
    if (folder.exists() and not folder.is_dir()) or held not in ([], [".git"]):
        raise RulebinderError(f"{folder} exists and is not an empty folder. Choose a new one.")
    own = named_after(folder)
    if not held:
        with swapped_folder(folder.resolve()) as staging:
            _fill(staging, own)
        return
    with tempfile.TemporaryDirectory(prefix=".rulebinder-", dir=folder) as temporary:
        _fill(Path(temporary), own)
        for child in list(Path(temporary).iterdir()):
            child.rename(folder / child.name)


def _fill(folder: Path, own: dict[str, str]) -> None:
    for source in STARTER.rglob("*"):
        if source.is_file():
            # Bytes alone are copied, because an installed package may be read-only.
            copy = folder / source.relative_to(STARTER)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(source.read_bytes())

    def own_line(line: re.Match[str]) -> str:
        key = line[1]
        return dump_yaml({key: own[key]}).rstrip()

    # Line by line, so that the starter's comments stay.
    config = re.sub(r"^(id|title): .*", own_line, (folder / GAME_FILE).read_text("utf-8"), flags=re.MULTILINE)
    (folder / GAME_FILE).write_bytes(config.encode())
    write_game_schemas(open_game(folder))
