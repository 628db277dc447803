"""A loaded game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from rulebinder.model.files.balance import BalanceFile
from rulebinder.model.files.builds import Build
from rulebinder.model.files.config import GameConfig
from rulebinder.model.files.content import AppliedErratum, Facts, Ruling, Source, Table
from rulebinder.model.files.effects import Effect
from rulebinder.model.files.encounter import Encounter
from rulebinder.model.files.kinds import Kind
from rulebinder.model.files.mechanics import MechanicsFile
from rulebinder.model.files.notation import NotationFile
from rulebinder.model.files.record import Placed
from rulebinder.model.files.site_settings import SiteFile
from rulebinder.model.findings import Place
from rulebinder.model.phrases import IN_ENGLISH, Phrasebook
from rulebinder.model.text.names import slug


@dataclass(frozen=True, slots=True)
class Layer:
    """One file's contribution to an entry. `spelled` holds the keys of fields that were written under an alias."""

    file: Path
    index: int
    values: Mapping[str, Any]
    extracted: bool
    spelled: Mapping[str, str] = field(default_factory=dict)

    @property
    def place(self) -> Place:
        return Place(self.file, ("entries", self.index))


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """Anything with a name of its own: a power, a condition, a card.

    `fields` holds the kind's own fields that this entry sets. A `many` field is a tuple, a `ref` is the id of the
    entry that it names, and an `amount` is an int or a VariableAmount.

    `added_by` and `changed_by` are the ids of games with a base. They are empty for what no such game has touched.
    """

    kind: str
    id: str
    name: str
    layers: tuple[Layer, ...]
    fields: dict[str, Any]
    text: str = ""
    aliases: tuple[str, ...] = ()
    search_terms: tuple[str, ...] = ()
    former_ids: tuple[str, ...] = ()
    quantity: int = 1
    art: str = ""
    effects: tuple[Effect, ...] = ()
    handling: str = ""
    source: Source | None = None
    facts: Facts | None = None
    written_from: str = ""
    excuses: Mapping[str, str] = field(default_factory=dict)
    changed: str = ""
    added_by: str = ""
    changed_by: str = ""

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.id}"

    def values_of(self, name: str) -> tuple[Any, ...]:
        """A field as a tuple, whether it holds many values, one or none."""
        value = self.fields.get(name, ())
        return value if isinstance(value, tuple) else (value,)

    def place(self, name: str = "", *keys: str | int) -> Place:
        """Where a field was set; for a field that is not set, where the entry starts."""
        for layer in reversed(self.layers):
            if name in layer.values:
                return Place(layer.file, ("entries", layer.index, layer.spelled.get(name, name), *keys))
        return self.layers[0].place


@dataclass(frozen=True, slots=True, eq=False)
class Chapter:
    """A page of rules. `text` is Markdown without the title, and `place` is where that text starts."""

    id: str
    name: str
    text: str
    place: Place
    search_terms: tuple[str, ...] = ()
    sources: tuple[Source, ...] = ()
    facts: Facts | None = None
    written_from: str = ""
    excuses: Mapping[str, str] = field(default_factory=dict)
    changed: str = ""
    added_by: str = ""
    changed_by: str = ""

    @property
    def key(self) -> str:
        return f"chapter:{self.id}"


@dataclass(frozen=True, eq=False)
class Game:
    """Everything in a game folder. `kinds` is complete and labelled; `config.kinds` is only what game.yaml says.

    A game that extends another is whole: it holds all that it keeps of `base`. The `withdrawn` entries are in no list,
    but can still be looked up, because the base refers to them.
    """

    root: Path
    config: GameConfig
    kinds: Mapping[str, Kind]
    entries: tuple[Entry, ...] = ()
    chapters: tuple[Chapter, ...] = ()
    tables: tuple[Table, ...] = ()
    errata: tuple[AppliedErratum, ...] = ()
    rulings: tuple[Placed[Ruling], ...] = ()
    mechanics: tuple[Placed[MechanicsFile], ...] = ()
    builds: tuple[Placed[Build], ...] = ()
    encounters: tuple[Placed[Encounter], ...] = ()
    notation: Placed[NotationFile] | None = None
    site: Placed[SiteFile] | None = None
    balance: Placed[BalanceFile] | None = None
    phrasebook: Phrasebook = field(default=IN_ENGLISH, repr=False)
    base: "Game | None" = field(default=None, repr=False)
    withdrawn: tuple[Entry, ...] = ()
    merged_config_place: Place | None = field(default=None, repr=False)
    _whole: "Game | None" = field(default=None, repr=False)

    @property
    def id(self) -> str:
        return self.config.id

    @property
    def title(self) -> str:
        return self.config.title

    @property
    def config_place(self) -> Place:
        return self.merged_config_place or Place(self.root / "game.yaml")

    @cached_property
    def lineage(self) -> tuple["Game", ...]:
        """This game, its base, that game's base, and so on."""
        return (self, *self.base.lineage) if self.base else (self,)

    def phrase(self, key: str, /, **blanks: object) -> str:
        """Words that Rulebinder adds, as this game has them."""
        return self.phrasebook.phrase(key, **blanks)

    def owner_of(self, file: Path) -> "Game":
        """The game of the lineage whose folder holds a file. One game's folder may be inside another's."""
        path = file.parent.resolve()
        holders = [game for game in self.lineage if path.is_relative_to(game.root.resolve())]
        return max(holders, key=lambda game: len(game.root.resolve().parts), default=self)

    def is_withdrawn(self, entry: Entry) -> bool:
        return entry.key in self._withdrawn_keys

    def with_private_fields(self) -> "Game":
        """A loaded game has no trace of its private fields. This one does, so nothing of it may be published."""
        return self._whole or self

    def entry(self, kind: str, entry_id: str) -> Entry | None:
        return self._by_id.get((kind, entry_id))

    def entries_of(self, kind: str) -> list[Entry]:
        return self._by_kind.get(kind, [])

    def entries_called(self, words: str, kind: str | None = None) -> list[Entry]:
        """The entries that some words could mean. More than one makes a reference ambiguous.

        Within a kind an id comes first. After that a name beats an id, and an id beats an alias. Words that mean
        something in the base go on meaning that, so neither a new entry nor a new name upsets the base's links.
        """
        if kind and (exact := self.entry(kind, words)):
            return [exact]
        if self.base and (in_base := self.base.entries_called(words, kind)):
            return [self._by_id[entry.kind, entry.id] for entry in in_base]
        folded = _folded(words)
        names, ids, aliases = self._by_words
        for index, wanted in ((names, folded), (ids, folded), (aliases, folded), (ids, slug(words))):
            found = [entry for entry in index.get(wanted, ()) if kind is None or entry.kind == kind]
            if found:
                return found
        return []

    def entries_named(self, name: str) -> list[Entry]:
        names, _, _ = self._by_words
        return names.get(_folded(name), [])

    @cached_property
    def _withdrawn_keys(self) -> frozenset[str]:
        return frozenset(entry.key for entry in self.withdrawn)

    @cached_property
    def _by_id(self) -> dict[tuple[str, str], Entry]:
        return {(entry.kind, entry.id): entry for entry in (*self.withdrawn, *self.entries)}

    @cached_property
    def _by_kind(self) -> dict[str, list[Entry]]:
        grouped: dict[str, list[Entry]] = {}
        for entry in self.entries:
            grouped.setdefault(entry.kind, []).append(entry)
        return grouped

    @cached_property
    def _by_words(self) -> tuple[dict[str, list[Entry]], ...]:
        names: dict[str, list[Entry]] = {}
        ids: dict[str, list[Entry]] = {}
        aliases: dict[str, list[Entry]] = {}
        for entry in self.entries:
            names.setdefault(_folded(entry.name), []).append(entry)
            ids.setdefault(entry.id, []).append(entry)
            for alias in {alias.casefold() for alias in entry.aliases}:
                aliases.setdefault(alias, []).append(entry)
        return names, ids, aliases


def _folded(name: str) -> str:
    return " ".join(name.casefold().split())
