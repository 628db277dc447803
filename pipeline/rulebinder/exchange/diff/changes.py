"""What changed between two versions of a game."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from typing import Literal

from rulebinder.exchange.diff.items import Aspect, Item, items_of
from rulebinder.model.game import Game
from rulebinder.model.privacy import private_fields, without_fields
from rulebinder.model.text.names import slug

Verb = Literal["added", "removed", "renamed", "changed"]
SignsOf = Callable[[Item], list[Hashable]]

# Shorter rules, such as "Draw a card.", are too common to show that two entries are one.
_DISTINCTIVE_TEXT = 30
# Nor does one value that two entries without text share, such as a cost.
_DISTINCTIVE_FIELDS = 2


@dataclass(frozen=True, slots=True)
class Change:
    """`fields` pairs each changed aspect's old and new state; one that is not set is None."""

    verb: Verb
    item: Item
    old_name: str = ""
    fields: dict[str, tuple[Aspect | None, Aspect | None]] = field(default_factory=dict)


def compare_games(old: Game, new: Game) -> list[Change]:
    """In the new game's order, with what was removed last. Layout, comments and source lines are not changes."""
    if old.base or new.base:
        old, new = _with_kinds_declared(old), _with_kinds_declared(new)
    # A field that has just been made private must not give away its old values.
    private = private_fields(old, new)
    before = list(items_of(without_fields(old, private)))
    after = list(items_of(without_fields(new, private)))
    earlier = _match(before, after)
    changes = []
    for item in after:
        if item not in earlier:
            changes.append(Change("added", item))
            continue
        was = earlier[item]
        fields = _changed_aspects(was, item)
        if was.name != item.name:
            changes.append(Change("renamed", item, was.name, fields))
        elif fields:
            changes.append(Change("changed", item, fields=fields))
    kept = set(earlier.values())
    return changes + [Change("removed", item) for item in before if item not in kept]


def _with_kinds_declared(game: Game) -> Game:
    """A game declares all the kinds of its base in full, which is no change from the base's own shorter way."""
    return replace(game, config=game.config.model_copy(update={"kinds": game.kinds}))


def _changed_aspects(old: Item, new: Item) -> dict[str, tuple[Aspect | None, Aspect | None]]:
    changed = {}
    for name in new.aspects | old.aspects:
        was, now = old.aspects.get(name), new.aspects.get(name)
        if _differ(was, now):
            changed[name] = was, now
    return changed


def _differ(old: Aspect | None, new: Aspect | None) -> bool:
    """A value that is only stored or labelled in another way has not changed."""
    if old is None or new is None:
        return True
    reads_the_same = old.words is not None and old.words == new.words
    return old.value != new.value and not reads_the_same


def _match(before: list[Item], after: list[Item]) -> dict[Item, Item]:
    """Each new item's old self. The surest signs go first, and one counts only when one item on each side bears it."""
    signs: list[SignsOf] = [
        lambda item: [(item.id, item.name)],
        lambda item: [slug(item.name)],
        lambda item: [item.id],
        lambda item: [item.id, *item.former_ids],
        _whole_content,
        _distinctive_text,
    ]
    earlier: dict[Item, Item] = {}
    taken: set[Item] = set()
    for signs_of in signs:
        old_bearers = _bearers([item for item in before if item not in taken], signs_of)
        new_bearers = _bearers([item for item in after if item not in earlier], signs_of)
        for sign, olds in old_bearers.items():
            news = new_bearers.get(sign, [])
            if len(olds) == len(news) == 1 and olds[0] not in taken and news[0] not in earlier:
                earlier[news[0]] = olds[0]
                taken.add(olds[0])
    return earlier


def _bearers(items: list[Item], signs_of: SignsOf) -> dict[Hashable, list[Item]]:
    bearers: dict[Hashable, list[Item]] = defaultdict(list)
    for item in items:
        for sign in dict.fromkeys(signs_of(item)):
            bearers[item.kind, sign].append(item)
    return bearers


def _texts(item: Item) -> list[str]:
    """With and without the item's name, since a rename may or may not have reached its text."""
    text = str(item.aspects["text"].value) if "text" in item.aspects else ""
    return [text, text.replace(item.name, "")]


def _whole_content(item: Item) -> list[Hashable]:
    fields = sorted((name, repr(aspect.value)) for name, aspect in item.aspects.items() if name != "text")
    is_entry = "quantity" in item.aspects
    needed = _DISTINCTIVE_FIELDS if is_entry else 1
    has_enough_fields = len(item.aspects.keys() - {"quantity"}) >= needed
    return [(text, *fields) for text in _texts(item) if text or has_enough_fields]


def _distinctive_text(item: Item) -> list[Hashable]:
    return [text for text in _texts(item) if len(text) >= _DISTINCTIVE_TEXT]
