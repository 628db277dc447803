"""A designer's own JSON Schema, applied to each entry of its kind as `export` gives it."""

from collections.abc import Iterator

from rulebinder.model.findings import RawFinding
from rulebinder.model.game import Game


def check(game: Game) -> Iterator[RawFinding]:
    whole = game.with_private_fields()
    for kind_id, kind in whole.kinds.items():
        if kind.own_schema:
            from rulebinder.checks.json_schema.entries import check_entries  # Deferred: jsonschema is slow to import.

            yield from check_entries(whole, kind_id, kind.own_schema)
