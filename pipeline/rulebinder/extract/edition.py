"""A copy of a game in its source's own wording."""

import re
import shutil
from pathlib import Path
from typing import Any

from rulebinder.model.findings import Place, UsageError
from rulebinder.model.game import Game
from rulebinder.model.text.markup import find_embeds
from rulebinder.store.atomic import MANIFEST, output_folder
from rulebinder.store.extracted import Extraction, write_extraction
from rulebinder.store.files import is_inside, read_text
from rulebinder.store.folder import RECIPE_FILE
from rulebinder.store.layers import id_of
from rulebinder.store.yaml_reader import parse_yaml
from rulebinder.store.yaml_writer import dump_yaml

_RESTATEMENT_FIELDS = ("text", "written_from", "excuses")


def write_edition(game: Game, extraction: Extraction, out: Path, *, drop_restatements: bool) -> None:
    """Everything else is copied as it is: aliases, effects, rulings, and what was deliberately `changed`."""
    if is_inside(game.root, out) or is_inside(out, game.root):
        raise UsageError("--out must be outside the game folder, and must not hold it.")
    with output_folder(out, keep_edits=True) as copy:
        shutil.copytree(
            game.root, copy, symlinks=True, dirs_exist_ok=True, copy_function=shutil.copyfile, ignore=_not_content
        )
        for folder in (copy, *(path for path in copy.rglob("*") if path.is_dir() and not path.is_symlink())):
            folder.chmod(0o755)  # An installed game may be read-only.
        if drop_restatements:
            _drop_entry_texts(game, extraction, copy)
            _reword_chapters(game, extraction, copy)
            recipe = re.sub(r"(?m)^wording:.*", "wording: source", read_text(copy / RECIPE_FILE))
            _rewrite(copy / RECIPE_FILE, recipe)
        write_extraction(copy, extraction)


def _not_content(folder: str, names: list[str]) -> list[str]:
    return [name for name in names if name in (".git", ".venv", MANIFEST) or Path(folder, name, MANIFEST).exists()]


def _rewrite(file: Path, text: str) -> None:
    file.unlink()  # If it is a link, its target must not be written through it.
    file.write_bytes(text.encode())


def _drop_entry_texts(game: Game, extraction: Extraction, copy: Path) -> None:
    """An overlay goes whole if its entry is not in this extraction, as when an erratum that named it is off."""
    fresh = {(kind, record["id"]) for kind, records in extraction.entries.items() for record in records}
    restated = {
        (entry.kind, entry.id): entry
        for entry in game.entries
        if entry.source and entry.source.document == extraction.source
    }

    def in_edition(kind: str, record: dict[str, Any]) -> dict[str, Any] | None:
        entry = restated.get((kind, id_of(record) or ""))
        if entry is None or entry.changed:
            return record
        kept = {name: value for name, value in record.items() if name not in _RESTATEMENT_FIELDS}
        return kept if (kind, entry.id) in fresh and kept.keys() - {"id"} else None

    for file in {layer.file for entry in restated.values() for layer in entry.layers if not layer.extracted}:
        data, _ = parse_yaml(read_text(file), Place(file))
        records = [kept for record in data["entries"] if (kept := in_edition(data["kind"], record))]
        if records != data["entries"]:
            _rewrite(copy / file.relative_to(game.root), dump_yaml(data | {"entries": records}, as_typed=True))


def _reword_chapters(game: Game, extraction: Extraction, copy: Path) -> None:
    """A restated chapter's file takes the source's text, and keeps its place in the order and its live examples."""
    fresh = {chapter.id: chapter for chapter in extraction.chapters}
    for chapter in game.chapters:
        if chapter.id in fresh and not chapter.changed and chapter.place.line:
            front = f"---\n{dump_yaml({'search_terms': chapter.search_terms})}---\n# {fresh[chapter.id].title}"
            examples = [f"```example\n{embed.body}```" for embed in find_embeds(chapter, "example")]
            parts = [front, fresh[chapter.id].text, *(["## Examples", *examples] if examples else [])]
            _rewrite(copy / chapter.place.file.relative_to(game.root), "\n\n".join(parts) + "\n")
