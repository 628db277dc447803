"""The files of a new game that extends another, with a renamed copy of one of the base's cards to edit."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from rulebinder.model.files.config import FORMAT
from rulebinder.model.findings import InputError, Place, UsageError
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.names import is_id
from rulebinder.store.extending.bases import Bases, find_base
from rulebinder.store.files import GAME_FILE
from rulebinder.store.load import open_game
from rulebinder.store.yaml_writer import dump_yaml

_GAME_NOTES = """
# The base's credit and licence are shown with yours. Its licence may say what yours must be.
# credit: Your name
# licence: The terms for what you add

# To do without parts of the base, list them here.
# withdraws:
#   entries: [{key}]
"""

_OVERLAY_NOTES = """
# To change one of the base's entries, give its id and only the fields that differ:
# - id: {id}
#   text: Your own rule.
#   changed: Why your table plays it this way.
"""

_README = """\
# {title}

This game extends {base_title}. It has all of that game, and this folder holds only what is new or different.

| Path | What it holds |
|---|---|
| `game.yaml` | The title, the base, and what you withdraw from it |
| `authored/` | Your entries, and your changes to the base's |
| `schemas/` | What lets an editor complete your fields. `rulebinder schemas .` renews it |

```sh
rulebinder validate --strict
rulebinder serve
rulebinder cards . --deck new --out new.pdf
rulebinder diff {base_id} .
```

If the base is not a game that comes with Rulebinder, add `--base` and its folder to each command. That includes the
ones in `.github/workflows/validate.yml` and `.pre-commit-config.yaml`, and `diff` takes the folder in place of the id.
"""


def open_base(typed: str, bases: Bases) -> Game:
    """The game that `--extends` names, by its id or by its folder."""
    if (Path(typed) / GAME_FILE).is_file() or not is_id(typed):
        return open_game(typed, bases)
    try:
        folder = find_base(typed, Place(Path(typed)), bases)
    except InputError as error:
        if error.findings[0].place.file != Path(typed):
            raise
        raise UsageError(error.findings[0].message) from None
    return open_game(folder, bases)


def extension_files(names: Mapping[str, str], base: Game) -> dict[str, str]:
    """The text of each file, by its path. `names` are the new game's id and title."""
    if any(names["id"] == game.id for game in base.lineage):
        raise UsageError(f"A game is named after its folder, and '{names['id']}' is its base's id. Choose another.")
    model = _card_to_copy(base)
    config = dump_yaml({"format": FORMAT, **names, "extends": base.id})
    notes = _GAME_NOTES.format(key=model.key if model else "kind:id")
    files = {
        GAME_FILE: f"# yaml-language-server: $schema=schemas/game.schema.json\n{config}{notes}",
        "README.md": _README.format(title=names["title"], base_title=base.title, base_id=base.id),
    }
    if model:
        schema_line = f"# yaml-language-server: $schema=../schemas/{model.kind}.entries.schema.json\n"
        entries = dump_yaml({"kind": model.kind, "entries": [_renamed_copy(base, model)]})
        files[f"authored/{model.kind}.yaml"] = schema_line + entries + _OVERLAY_NOTES.format(id=model.id)
    return files


def _card_to_copy(base: Game) -> Entry | None:
    """One of the kind with the most cards. One whose rule is also data shows how a new card can reach the dice."""
    if not base.entries:
        return None

    def merit(entry: Entry) -> tuple[bool, int, bool, bool]:
        is_card = base.kinds[entry.kind].card
        return is_card, len(base.entries_of(entry.kind)), bool(entry.effects), bool(entry.text)

    return max(base.entries, key=merit)


def _renamed_copy(base: Game, entry: Entry) -> dict[str, Any]:
    name = f"My {entry.name}"
    while base.entries_called(name):
        name = f"{name} Too"
    record: dict[str, Any] = {"name": name}
    for field, value in entry.fields.items():
        record[field] = _as_typed(value)
    for field in ("text", "art", "effects", "handling"):
        if getattr(entry, field):
            record[field] = _as_typed(getattr(entry, field))
    return record


def _as_typed(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_as_typed(item) for item in value]
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json", by_alias=True, exclude_unset=True)
    return value
