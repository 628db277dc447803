"""Prerequisites must not go in a circle."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.findings import RawFinding
from rulebinder.model.game import Entry, Game

_PREREQUISITE_NAMES = ("requires", "require", "required", "requirements", "prerequisite", "prerequisites", "needs")
_MOST_NAMES_SHOWN = 8
MOST_CYCLES = 100


def check(game: Game) -> Iterator[RawFinding]:
    needs = _prerequisites(game)
    for _ in range(MOST_CYCLES):
        try:
            TopologicalSorter(needs).prepare()
        except CycleError as error:
            circle: list[Entry] = error.args[1][::-1]
        else:
            return
        # Either end of a circle may be the mistake, so each step is reported where it is written.
        names = " → ".join(entry.name for entry in circle[:_MOST_NAMES_SHOWN]) + " → …" * (
            len(circle) > _MOST_NAMES_SHOWN
        )
        for entry, needed in pairwise(circle):
            place = entry.place(*needs[entry].pop(needed))
            message = f"Prerequisites go in a circle: {names}. Remove one of them."
            yield RawFinding("reference-cycle", message, place, subject=entry.key)


def _is_prerequisite(name: str, spec: FieldSpec) -> bool:
    return spec.type == "ref" and (name.casefold() in _PREREQUISITE_NAMES if spec.acyclic is None else spec.acyclic)


def _prerequisites(game: Game) -> dict[Entry, dict[Entry, tuple[str, int]]]:
    """For each entry: what it needs, with the field and position that says so."""
    needs: dict[Entry, dict[Entry, tuple[str, int]]] = {}
    for kind_id, kind in game.kinds.items():
        for name, spec in kind.fields.items():
            for entry in game.entries_of(kind_id) if _is_prerequisite(name, spec) else ():
                for index, value in enumerate(entry.values_of(name)):
                    if needed := game.entry(spec.kind or "", value):
                        needs.setdefault(entry, {})[needed] = name, index
    return needs
