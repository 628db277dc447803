"""What changed between two versions of a game."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Literal

from rulebinder.exchange.diff.items import Aspect, Item, items_of
from rulebinder.model.game import Game
from rulebinder.model.text.names import slug

Verb = Literal["added", "removed", "renamed", "changed"]

# Shorter rules, such as "Draw a card.", are too common to show that two entries are one.
_DISTINCTIVE_TEXT = 30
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
    before, after = list(items_of(old)), list(items_of(new))
    earlier = _match(before, after)
    changes = []
    for item in after:
        if item not in earlier:
            changes.append(Change("added", item))
            continue
        was = earlier[item]
        pairs = {name: (was.aspects.get(name), item.aspects.get(name)) for name in item.aspects | was.aspects}
        fields = {name: pair for name, pair in pairs.items() if _differ(*pair)}
        if was.name != item.name:
            changes.append(Change("renamed", item, was.name, fields))
        elif fields:
            changes.append(Change("changed", item, fields=fields))
    kept = set(earlier.values())
    return changes + [Change("removed", item) for item in before if item not in kept]


def _differ(old: Aspect | None, new: Aspect | None) -> bool:
    """A value that is only stored or labelled in another way has not changed."""
    if old is None or new is None:
        return True
    return bool(old.value != new.value) and (old.words is None or old.words != new.words)


def _match(before: list[Item], after: list[Item]) -> dict[Item, Item]:
    """Each new item's old self. A sign counts only when just one item on each side bears it."""
    signs: list[Callable[[Item], list[Hashable]]] = [
        lambda item: [(item.id, item.name)],
        lambda item: [slug(item.name)],
        lambda item: [item.id],
        lambda item: [item.id, *item.former_ids],
        _whole_content,
        _distinctive_text,
    ]
    earlier: dict[Item, Item] = {}
    for signs_of in signs:
        bearers: dict[Hashable, tuple[list[Item], list[Item]]] = defaultdict(lambda: ([], []))
        for side, items in enumerate((before, after)):
            for item in items:
                for sign in dict.fromkeys(signs_of(item)):
                    bearers[item.kind, sign][side].append(item)
        taken: set[Item] = set()
        for olds, news in bearers.values():
            if len(olds) == len(news) == 1 and olds[0] not in taken and news[0] not in earlier:
                earlier[news[0]] = olds[0]
                taken.add(olds[0])
        before, after = [item for item in before if item not in taken], [item for item in after if item not in earlier]
    return earlier


def _texts(item: Item) -> list[str]:
    """With and without the item's name, since a rename may or may not have reached its text."""
    text = str(item.aspects["text"].value) if "text" in item.aspects else ""
    return [text, text.replace(item.name, "")]


def _whole_content(item: Item) -> list[Hashable]:
    fields = sorted((name, repr(aspect.value)) for name, aspect in item.aspects.items() if name != "text")
    has_own_fields = len(item.aspects.keys() - {"quantity"}) >= (
        _DISTINCTIVE_FIELDS if "quantity" in item.aspects else 1
    )
    return [(text, *fields) for text in _texts(item) if text or has_own_fields]


def _distinctive_text(item: Item) -> list[Hashable]:
    return [text for text in _texts(item) if len(text) >= _DISTINCTIVE_TEXT]
