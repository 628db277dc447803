"""Prerequisites must not go in a circle."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.findings import RawFinding
from rulebinder.model.game import Entry, Game

# A reference field with one of these names is a prerequisite, unless its `acyclic` says otherwise.
_PREREQUISITE_NAMES = ("requires", "require", "required", "requirements", "prerequisite", "prerequisites", "needs")
_MOST_NAMES_SHOWN = 8
# Each circle costs a search of the whole game, and a hundred are enough to be going on with.
MOST_CYCLES = 100

# For each entry: what it needs, with the field and the position in it that say so.
Needs = dict[Entry, dict[Entry, tuple[str, int]]]


def check(game: Game) -> Iterator[RawFinding]:
    needs = _prerequisites(game.with_private_fields())
    for _ in range(MOST_CYCLES):
        circle = _find_circle(needs)
        if not circle:
            return
        names = " → ".join(entry.name for entry in circle[:_MOST_NAMES_SHOWN])
        if len(circle) > _MOST_NAMES_SHOWN:
            names += " → …"
        message = f"Prerequisites go in a circle: {names}. Remove one of them."
        # Any step of a circle may be the mistake, so each is reported where it is written.
        for entry, needed in pairwise(circle):
            field, index = needs[entry].pop(needed)
            yield RawFinding("reference-cycle", message, entry.place(field, index), subject=entry.key)


def _find_circle(needs: Needs) -> list[Entry]:
    """Entries that each need the next, ending with the first again; empty if there are none."""
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []


def _is_prerequisite(name: str, spec: FieldSpec) -> bool:
    if spec.type != "ref":
        return False
    if spec.acyclic is None:
        return name.casefold() in _PREREQUISITE_NAMES
    return spec.acyclic


def _prerequisites(game: Game) -> Needs:
    needs: Needs = {}
    for kind_id, kind in game.kinds.items():
        for name, spec in kind.fields.items():
            if not _is_prerequisite(name, spec):
                continue
            for entry in game.entries_of(kind_id):
                for index, value in enumerate(entry.values_of(name)):
                    needed = game.entry(spec.kind or "", value)
                    if needed:
                        needs.setdefault(entry, {})[needed] = name, index
    return needs
