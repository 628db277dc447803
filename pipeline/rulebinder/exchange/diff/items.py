"""A game reduced to what `diff` compares."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from rulebinder.model.files.builds import build_id
from rulebinder.model.files.kinds import Kind
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.display import shown_fields
from rulebinder.model.text.links import without_links
from rulebinder.model.text.names import label_for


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


def items_of(game: Game) -> Iterator[Item]:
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
        yield Item("build", "Builds", build_id(build), build.value.name, _parts(build.value))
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
