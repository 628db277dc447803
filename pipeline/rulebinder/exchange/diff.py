"""What changed between two versions of a game."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel

from rulebinder.model.display import shown_fields
from rulebinder.model.game import Entry, Game
from rulebinder.model.kinds import Kind
from rulebinder.model.links import without_links
from rulebinder.model.names import label_for, slug

Verb = Literal["added", "removed", "renamed", "changed"]

# Shorter rules, such as "Draw a card.", are too common to show that two entries are one.
_DISTINCTIVE_TEXT = 30
_DISTINCTIVE_FIELDS = 2


@dataclass(frozen=True, slots=True)
class Aspect:
    """One thing about an item that can change. `words` is None for nested data."""

    label: str
    value: Any
    words: str | None
    is_prose: bool = False
    unit: str = ""


@dataclass(frozen=True, slots=True, eq=False)
class Item:
    """An entry, chapter, table, ruling, procedure, build, deck or kind, reduced to what is compared."""

    kind: str
    heading: str
    id: str
    name: str
    aspects: dict[str, Aspect]
    former_ids: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Change:
    """`fields` pairs each changed aspect's old and new state; one that is not set is None."""

    verb: Verb
    item: Item
    old_name: str = ""
    fields: dict[str, tuple[Aspect | None, Aspect | None]] = field(default_factory=dict)


def compare_games(old: Game, new: Game) -> list[Change]:
    """In the new game's order, with what was removed last. Layout, comments and source lines are not changes."""
    before, after = list(_items(old)), list(_items(new))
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


def _items(game: Game) -> Iterator[Item]:
    for entry in game.entries:
        heading = game.kinds[entry.kind].plural
        yield Item(entry.kind, heading, entry.id, entry.name, _entry_aspects(game, entry), entry.former_ids)
    for chapter in game.chapters:
        yield Item("chapter", "Rules", chapter.id, chapter.name, _prose(game, chapter.text))
    for ruling in (placed.value for placed in game.rulings):
        yield Item("ruling", "Rulings", ruling.id, ruling.title, _prose(game, ruling.text))
    for table in game.tables:
        words = " / ".join(" | ".join(row) for row in table.rows)
        aspects = {"rows": Aspect("rows", words, words, is_prose=True)}
        yield Item("table", "Tables", table.id, table.title or label_for(table.id), aspects)
    for procedure_id, procedure in (pair for file in game.mechanics for pair in file.value.procedures.items()):
        yield Item(
            "procedure", "Procedures", procedure_id, procedure.name or label_for(procedure_id), _parts(procedure)
        )
    for build in game.builds:
        yield Item("build", "Builds", slug(build.place.file.stem), build.value.name, _parts(build.value))
    for deck_id, deck in game.config.decks.items():
        yield Item("deck", "Decks", deck_id, deck.title or label_for(deck_id), _parts(deck))
    for kind_id, kind in game.kinds.items():
        yield Item("kind", "Kinds", kind_id, kind.label, _parts(game.config.kinds.get(kind_id, Kind())))


def _entry_aspects(game: Game, entry: Entry) -> dict[str, Aspect]:
    aspects: dict[str, Aspect] = {}
    for shown in shown_fields(game, entry):
        label, value = shown.spec.label, entry.fields[shown.name]
        label = label.lower() if label.istitle() or label == label.capitalize() else label
        if shown.spec.type == "markdown":
            aspects |= _prose(game, shown.words, shown.name, label)
        else:
            unordered = sorted(value) if shown.spec.many and shown.spec.type in ("ref", "choice") else value
            aspects[shown.name] = Aspect(label, unordered, shown.words, unit=shown.spec.unit)
    aspects["quantity"] = Aspect("quantity", entry.quantity, str(entry.quantity))
    for name, words in (("aliases", ", ".join(entry.aliases)), ("art", entry.art)):
        aspects |= {name: Aspect(name, words, words)} if words else {}
    effects = [effect.model_dump(mode="json", exclude_defaults=True) for effect in entry.effects]
    aspects |= {"effects": Aspect("effects", effects, None)} if effects else {}
    return aspects | _prose(game, entry.text)


def _prose(game: Game, text: str, name: str = "text", label: str = "text") -> dict[str, Aspect]:
    words = " ".join(without_links(game, text).replace("\\\n", " ").split())
    return {name: Aspect(label, words, words, is_prose=True)} if words else {}


def _parts(record: BaseModel) -> dict[str, Aspect]:
    parts = record.model_dump(mode="json", exclude_defaults=True, exclude={"name", "title", "label"})
    return {name: Aspect(name.replace("_", " "), value, None) for name, value in parts.items()}
