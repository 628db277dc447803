"""A new game, under the name of its folder: a copy of the starter, or one that extends another."""

import json
import re
import tempfile
from importlib import metadata
from pathlib import Path

from rulebinder.exchange.extension import extension_files
from rulebinder.model.findings import RulebinderError
from rulebinder.model.game import Game
from rulebinder.model.text.names import label_for, slug
from rulebinder.store.atomic import swapped_folder
from rulebinder.store.files import GAME_FILE, RESOURCES, contents_of, is_litter
from rulebinder.store.load import open_game
from rulebinder.store.schemas import write_game_schemas
from rulebinder.store.turns import move, turn_at
from rulebinder.store.yaml_writer import dump_yaml

STARTER = RESOURCES / "content" / "starter"
WORKFLOW = ".github/workflows/validate.yml"


def named_after(folder: Path) -> dict[str, str]:
    """A new game's id and title. A folder's name may hold bytes that are not text."""
    name = folder.resolve().name.encode(errors="replace").decode()
    return {"id": slug(name), "title": label_for(name).strip() or "Game"}


def installed_from() -> str:
    """The address from which pip can install this very Rulebinder again; empty if it came from this computer."""
    try:
        record = json.loads(metadata.distribution("rulebinder").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return ""
    address = str(record.get("url", ""))
    if not address.startswith("https://"):
        return ""
    if "vcs_info" in record:
        address = f"{record['vcs_info']['vcs']}+{address}@{record['vcs_info']['commit_id']}"
    if "subdirectory" in record:
        address += f"#subdirectory={record['subdirectory']}"
    return address


def start_game(folder: Path, base: Game | None = None) -> None:
    """The folder must be missing or empty, but for a git repository that was just made in it."""
    with turn_at(folder):
        held = [child.name for child in contents_of(folder)] if folder.is_dir() else []
        if (folder.exists() and not folder.is_dir()) or held not in ([], [".git"]):
            raise RulebinderError(f"{folder} exists and is not an empty folder. Choose a new one.")
        if not held:
            with swapped_folder(folder.resolve()) as staging:
                _fill(staging, named_after(folder), base)
            return
        with tempfile.TemporaryDirectory(prefix=".rulebinder-", dir=folder) as temporary:
            _fill(Path(temporary), named_after(folder), base)
            for child in contents_of(Path(temporary)):
                move(child, folder / child.name)


def _fill(folder: Path, names: dict[str, str], base: Game | None) -> None:
    for source in STARTER.rglob("*"):
        path = source.relative_to(STARTER)
        # The hidden files set up git and CI, and suit any game.
        is_wanted = base is None or path.parts[0].startswith(".")
        if is_wanted and source.is_file() and not is_litter(source):
            # Bytes alone are copied, because an installed package may be read-only.
            _write(folder / path, source.read_bytes())
    if base:
        for name, text in extension_files(names, base).items():
            _write(folder / name, text.encode())
    else:
        for key, value in names.items():
            _set_key(folder / GAME_FILE, key, value)
    if installed_from():
        _set_key(folder / WORKFLOW, "RULEBINDER_SOURCE", installed_from(), indent="  ")
    bases = [game.root for game in base.lineage] if base else []
    write_game_schemas(open_game(folder, bases))


def _write(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)


def _set_key(file: Path, key: str, value: str, indent: str = "") -> None:
    """Replaces one line of a YAML file, so that the comments stay."""
    lines = [indent + line for line in dump_yaml({key: value}).splitlines()]
    text = re.sub(rf"^{indent}{key}: .*", lambda _: "\n".join(lines), file.read_text("utf-8"), flags=re.MULTILINE)
    file.write_bytes(text.encode())
