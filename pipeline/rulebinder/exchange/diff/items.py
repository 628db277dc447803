"""A game reduced to what `diff` compares."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from rulebinder.model.files.builds import build_id
from rulebinder.model.files.kinds import Kind
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.display import ShownField, shown_fields
from rulebinder.model.text.links import without_links
from rulebinder.model.text.names import label_for
from rulebinder.model.text.symbols import symbols_in_words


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
    for placed in game.rulings:
        ruling = placed.value
        yield Item("ruling", "Rulings", ruling.id, ruling.title, _prose(game, ruling.text))
    for table in game.tables:
        words = " / ".join(" | ".join(row) for row in table.rows)
        aspects = {"rows": Aspect("rows", words, words, is_prose=True)}
        yield Item("table", "Tables", table.id, table.title or label_for(table.id), aspects)
    for file in game.mechanics:
        for procedure_id, procedure in file.value.procedures.items():
            name = procedure.name or label_for(procedure_id)
            yield Item("procedure", "Procedures", procedure_id, name, _parts(procedure))
        if file.value.play:
            name = file.place.file.stem
            yield Item("play", "Rules of play", name, label_for(name), _parts(file.value.play))
    for build in game.builds:
        yield Item("build", "Builds", build_id(build), build.value.name, _parts(build.value))
    for deck_id, deck in game.config.decks.items():
        yield Item("deck", "Decks", deck_id, deck.title or label_for(deck_id), _parts(deck))
    for kind_id, kind in game.kinds.items():
        yield Item("kind", "Kinds", kind_id, kind.label, _parts(game.config.kinds.get(kind_id, Kind())))


def _entry_aspects(game: Game, entry: Entry) -> dict[str, Aspect]:
    aspects: dict[str, Aspect] = {}
    for shown in shown_fields(game, entry):
        aspects |= _field_aspect(game, entry, shown)
    aspects["quantity"] = Aspect("quantity", entry.quantity, str(entry.quantity))
    if entry.aliases:
        aliases = ", ".join(entry.aliases)
        aspects["aliases"] = Aspect("aliases", aliases, aliases)
    if entry.art:
        aspects["art"] = Aspect("art", entry.art, entry.art)
    if entry.effects:
        effects = [effect.model_dump(mode="json", exclude_defaults=True) for effect in entry.effects]
        aspects["effects"] = Aspect("effects", effects, None)
    return aspects | _prose(game, entry.text, entry)


def _field_aspect(game: Game, entry: Entry, shown: ShownField) -> dict[str, Aspect]:
    label, value = shown.spec.label, entry.fields[shown.name]
    if label.istitle() or label == label.capitalize():  # An abbreviation keeps its capitals.
        label = label.lower()
    if shown.spec.type == "markdown":
        return _prose(game, shown.words, entry, shown.name, label)
    if shown.spec.many and shown.spec.type in ("ref", "choice"):
        value = sorted(value)  # Their order means nothing.
    return {shown.name: Aspect(label, value, symbols_in_words(game, shown.words, entry), unit=shown.spec.unit)}


def _prose(
    game: Game, text: str, entry: Entry | None = None, name: str = "text", label: str = "text"
) -> dict[str, Aspect]:
    """The text's words alone, so that neither wrapping nor the target of a link counts as a change."""
    words = " ".join(without_links(game, text).replace("\\\n", " ").split())
    if not words:
        return {}
    return {name: Aspect(label, words, symbols_in_words(game, words, entry), is_prose=True)}


def _parts(record: BaseModel) -> dict[str, Aspect]:
    # A kind's own schema is a check for the designer, and no news to a player.
    parts = record.model_dump(mode="json", exclude_defaults=True, exclude={"name", "title", "label", "own_schema"})
    return {name: Aspect(name.replace("_", " "), value, None) for name, value in parts.items()}
