"""The few cards of a kind that show the most about its design."""

from collections.abc import Sequence

from rulebinder.cards.designs.design import Design
from rulebinder.cards.designs.roles import roles_of
from rulebinder.model.game import Entry, Game

# Few enough to be drawn within a second of a save.
_MOST_SAMPLES = 8


def samples_of(game: Game, entries: Sequence[Entry], design: Design | None) -> list[Entry]:
    """The first, the extremes of text and name, and then any with a value that the design varies by and they lack."""
    chosen = [
        entries[0],
        max(entries, key=lambda entry: len(entry.text)),
        min(entries, key=lambda entry: len(entry.text)),
        max(entries, key=lambda entry: len(entry.name)),
    ]
    roles = roles_of(game, entries[0].kind).single
    fields = {roles.get("faction", "")}
    for condition in design.conditions["boxes"] if design else ():
        if condition.values:
            fields.add(roles.get(condition.name, condition.name))
    seen: set[tuple[str, object]] = set()
    for entry in (*chosen, *entries):
        traits: set[tuple[str, object]] = {("art", bool(entry.art))}
        traits.update((field, entry.values_of(field)) for field in fields)
        if not traits <= seen:
            chosen.append(entry)
        seen |= traits
    return list(dict.fromkeys(chosen))[:_MOST_SAMPLES]
