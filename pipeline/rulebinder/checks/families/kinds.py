"""A misspelt kind in game.yaml makes a new, empty kind, and leaves the imported one without its settings."""

from collections.abc import Iterator

from rulebinder.model.findings import RawFinding, closest
from rulebinder.model.game import Game


def check(game: Game) -> Iterator[RawFinding]:
    undeclared = [kind_id for kind_id in game.kinds if kind_id not in game.config.kinds]
    if not undeclared:
        return
    for kind_id in game.config.kinds:
        if game.entries_of(kind_id):
            continue
        meant = closest(kind_id, undeclared)
        if meant:
            message = f"No entry is of the kind '{kind_id}', so these settings do nothing. Did you mean '{meant}'?"
            place = game.config_place.at("kinds", kind_id).key()
            yield RawFinding("unused-kind", message, place, "warning", needs_every_file=True)
