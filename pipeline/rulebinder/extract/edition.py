"""A copy of a game in its source's own wording."""

import re
import shutil
from pathlib import Path
from typing import Any

from rulebinder.model.findings import Place, UsageError
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.markup import find_embeds
from rulebinder.store.atomic import MANIFEST, output_folder
from rulebinder.store.extracted import Extraction, write_extraction
from rulebinder.store.files import is_inside, read_text
from rulebinder.store.folder import RECIPE_FILE
from rulebinder.store.layers import id_of
from rulebinder.store.yaml_reader import parse_yaml
from rulebinder.store.yaml_writer import dump_yaml

_RESTATEMENT_FIELDS = ("text", "written_from", "excuses")
# An installed game may be read-only, and its copy must not be.
_WRITABLE_FOLDER = 0o755


def write_edition(game: Game, extraction: Extraction, out: Path, *, drop_restatements: bool) -> None:
    """Everything else is copied as it is: aliases, effects, rulings, and what was deliberately `changed`."""
    if is_inside(game.root, out) or is_inside(out, game.root):
        raise UsageError("--out must be outside the game folder, and must not hold it.")
    with output_folder(out, keep_edits=True) as copy:
        shutil.copytree(
            game.root, copy, symlinks=True, dirs_exist_ok=True, copy_function=shutil.copyfile, ignore=_not_content
        )
        for path in (copy, *copy.rglob("*")):
            if path.is_dir() and not path.is_symlink():
                path.chmod(_WRITABLE_FOLDER)
        if drop_restatements:
            _drop_entry_texts(game, extraction, copy)
            _reword_chapters(game, extraction, copy)
            recipe = re.sub(r"(?m)^wording:.*", "wording: source", read_text(copy / RECIPE_FILE))
            _rewrite(copy / RECIPE_FILE, recipe)
        write_extraction(copy, extraction)


def _not_content(folder: str, names: list[str]) -> list[str]:
    """A folder with a manifest is something that was built from the game."""
    return [name for name in names if name in (".git", ".venv", MANIFEST) or Path(folder, name, MANIFEST).exists()]


def _rewrite(file: Path, text: str) -> None:
    file.unlink()  # If it is a link, its target must not be written through it.
    file.write_bytes(text.encode())


def _drop_entry_texts(game: Game, extraction: Extraction, copy: Path) -> None:
    extracted: set[tuple[str, str]] = set()
    for kind, records in extraction.entries.items():
        extracted.update((kind, record["id"]) for record in records)
    from_source: dict[tuple[str, str], Entry] = {}
    authored_files: set[Path] = set()
    for entry in game.entries:
        is_own = game.base is None or entry.added_by == game.id
        if is_own and entry.source and entry.source.document == extraction.source:
            from_source[entry.kind, entry.id] = entry
            authored_files.update(layer.file for layer in entry.layers if not layer.extracted)
    for file in authored_files:
        data, _ = parse_yaml(read_text(file), Place(file))
        kept = []
        for record in data["entries"]:
            key = (data["kind"], id_of(record) or "")
            if key not in from_source or from_source[key].changed:
                kept.append(record)
                continue
            rest = _without_restatement(record)
            # An overlay goes whole if its entry is not in this extraction, as when an erratum that named it is off.
            if key in extracted and rest.keys() - {"id"}:
                kept.append(rest)
        if kept != data["entries"]:
            _rewrite(copy / file.relative_to(game.root), dump_yaml(data | {"entries": kept}, as_typed=True))


def _without_restatement(record: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in record.items() if name not in _RESTATEMENT_FIELDS}


def _reword_chapters(game: Game, extraction: Extraction, copy: Path) -> None:
    """A restated chapter's file takes the source's text, and keeps its place in the order and its live examples."""
    extracted = {chapter.id: chapter for chapter in extraction.chapters}
    for chapter in game.chapters:
        if chapter.id not in extracted or chapter.changed or not chapter.place.line:
            continue
        if game.owner_of(chapter.place.file) is not game:
            continue
        original = extracted[chapter.id]
        front_matter = dump_yaml({"search_terms": chapter.search_terms})
        parts = [f"---\n{front_matter}---\n# {original.title}", original.text]
        examples = [f"```example\n{embed.body}```" for embed in find_embeds(chapter, "example")]
        if examples:
            parts += ["## Examples", *examples]
        _rewrite(copy / chapter.place.file.relative_to(game.root), "\n\n".join(parts) + "\n")
