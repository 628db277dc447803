"""Files that look like game data, and stand where nothing reads them."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from rulebinder.model.findings import InputError, RawFinding, did_you_mean
from rulebinder.model.game import Game
from rulebinder.store.files import GAME_FILE, is_litter, read_text
from rulebinder.store.folder import FOLDERS, TOP_FILES, YAML_SUFFIXES, skipped

_ENTRIES_KEY = re.compile(r"""^(?:\{.*|  )?["']?entries["']?:""", re.MULTILINE)
_KIND_KEY = re.compile(r"""\bkind["']?:""")
_WHERE_ENTRIES_GO = " Entries belong in authored/."


def find_strays(root: Path) -> Iterator[RawFinding]:
    for path in sorted(root.iterdir()):
        if path.name.startswith(".") or path.name in (*TOP_FILES, *FOLDERS):
            continue
        if path.suffix.lower() in YAML_SUFFIXES:
            yield skipped(path, did_you_mean(path.name, TOP_FILES) or _WHERE_ENTRIES_GO)
        elif _is_spelt_like_a_folder(path):
            yield skipped(path, did_you_mean(path.name, FOLDERS))
        elif path.is_dir() and not path.is_symlink():
            for file in _entry_files_under(path):
                yield skipped(file, _WHERE_ENTRIES_GO)


def is_about_a_schema(finding: RawFinding, game: Game) -> bool:
    """Whether it calls a file skipped that is a kind's own schema, or may be a part that such a schema refers to."""
    if finding.code != "skipped-file":
        return False
    schemas = [game.root / kind.own_schema for kind in game.kinds.values() if kind.own_schema]
    file = finding.place.file
    may_be_a_part = file.suffix.lower() == ".json" or ".schema." in file.name
    return file in schemas or (bool(schemas) and may_be_a_part)


def _is_spelt_like_a_folder(path: Path) -> bool:
    singulars = [name.rstrip("s") for name in FOLDERS]
    return path.is_dir() and path.name.casefold().rstrip("s") in singulars


def _entry_files_under(top: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(top):
        # Another game reads its own files, and installed packages are nobody's cards.
        if GAME_FILE in files or "pyvenv.cfg" in files or Path(parent).name == "node_modules":
            folders.clear()
            continue
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(files):
            if name.lower().endswith(YAML_SUFFIXES) and _holds_entries(Path(parent, name)):
                yield Path(parent, name)


def _holds_entries(file: Path) -> bool:
    if is_litter(file) or file.is_symlink() or not file.is_file():
        return False
    try:
        text = read_text(file)
    except InputError:
        return False
    return text.startswith("entries:") or bool(_ENTRIES_KEY.search(text) and _KIND_KEY.search(text))
