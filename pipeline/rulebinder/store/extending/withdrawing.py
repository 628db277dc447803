"""A base without what `withdraws` lists."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from rulebinder.model.files.builds import build_id
from rulebinder.model.files.example_block import ExampleBlock
from rulebinder.model.files.mechanics import Procedure
from rulebinder.model.files.record import Placed
from rulebinder.model.files.withdrawals import Withdrawals
from rulebinder.model.findings import InputError, Place, RawFinding, did_you_mean
from rulebinder.model.game import Chapter, Entry, Game
from rulebinder.model.parsing import parse
from rulebinder.model.text.markup import without_examples
from rulebinder.model.text.names import slug
from rulebinder.store.folder import Document
from rulebinder.store.yaml_reader import read_record

T = TypeVar("T")

_BALANCE_PARTS = ("curves", "gains", "bounds")


def read_withdrawals(config: Document) -> Withdrawals:
    """Apart from the rest of game.yaml, which is laid over what these leave."""
    withdrawals, findings = parse(Withdrawals, config.value.get("withdraws") or {}, config.place.at("withdraws"))
    if withdrawals is None:
        raise InputError(*findings)
    return withdrawals


def unknown_withdrawals(base: Game, withdrawals: Withdrawals, place: Place) -> Iterator[RawFinding]:
    for part, known in _ids_in(base).items():
        for index, typed in enumerate(getattr(withdrawals, part)):
            if typed not in known:
                advice = did_you_mean(typed, known)
                if part == "entries" and (named := base.entries_called(typed)):
                    advice = f" Did you mean '{named[0].key}'?"
                message = f"There is no '{typed}' among the {part} of {base.title}.{advice}"
                yield RawFinding("dead-reference", message, place.at(part, index), missing=(typed,))


def _ids_in(base: Game) -> dict[str, Collection[str]]:
    procedures: list[str] = []
    for file in base.mechanics:
        procedures += file.value.procedures
    balance: list[str] = []
    if base.balance:
        for part in _BALANCE_PARTS:
            balance += getattr(base.balance.value, part)
    chapters = [chapter.id for chapter in base.chapters]
    return {
        "entries": {entry.key for entry in base.entries},
        "kinds": base.kinds,
        "chapters": chapters,
        "examples": chapters,
        "rulings": [ruling.value.id for ruling in base.rulings],
        "symbols": base.config.symbols,
        "decks": base.config.decks,
        "constraints": base.config.constraints,
        "procedures": procedures,
        "builds": [build_id(build) for build in base.builds],
        "encounters": [encounter.place.file.stem for encounter in base.encounters],
        "balance": balance,
    }


def without(base: Game, withdrawals: Withdrawals) -> Game:
    keys = set(withdrawals.entries)
    entries, withdrawn = [], list(base.withdrawn)
    for entry in base.entries:
        if entry.key in keys or entry.kind in withdrawals.kinds:
            withdrawn.append(entry)
        else:
            entries.append(entry)

    spellings = _spellings(withdrawn)
    chapters = []
    for chapter in base.chapters:
        if chapter.id not in withdrawals.chapters:
            chapters.append(_without_examples(chapter, spellings, every_one=chapter.id in withdrawals.examples))

    mechanics = []
    for file in base.mechanics:
        procedures = {}
        for procedure_id, procedure in _except(file.value.procedures, withdrawals.procedures).items():
            procedures[procedure_id] = _without_suggestions(procedure, spellings)
        proofread = _except(file.value.proofread, {entry.key for entry in withdrawn})
        mechanics.append(
            Placed(file.value.model_copy(update={"procedures": procedures, "proofread": proofread}), file.place)
        )

    encounters = []
    for encounter in base.encounters:
        shows_a_withdrawn_entry = not spellings.isdisjoint(map(slug, encounter.value.shows))
        if encounter.place.file.stem not in withdrawals.encounters and not shows_a_withdrawn_entry:
            encounters.append(encounter)

    balance = base.balance
    if balance:
        parts = {part: _except(getattr(balance.value, part), withdrawals.balance) for part in _BALANCE_PARTS}
        balance = Placed(balance.value.model_copy(update=parts), balance.place)

    settings = {}
    for part in ("symbols", "decks", "constraints"):
        settings[part] = _except(getattr(base.config, part), getattr(withdrawals, part))

    return replace(
        base,
        config=base.config.model_copy(update=settings),
        entries=tuple(entries),
        withdrawn=tuple(withdrawn),
        chapters=tuple(chapters),
        rulings=tuple(ruling for ruling in base.rulings if ruling.value.id not in withdrawals.rulings),
        mechanics=tuple(mechanics),
        builds=tuple(build for build in base.builds if build_id(build) not in withdrawals.builds),
        encounters=tuple(encounters),
        balance=balance,
    )


def _spellings(entries: list[Entry]) -> set[str]:
    """The slug of each way in which an input may name one of these entries."""
    spellings: set[str] = set()
    for entry in entries:
        spellings.update(map(slug, (entry.id, entry.key, entry.name)))
    return spellings


def _items_of(typed: str | tuple[str, ...] | None) -> Sequence[str]:
    return typed.split(",") if isinstance(typed, str) else typed or ()


def _without_examples(chapter: Chapter, spellings: set[str], *, every_one: bool) -> Chapter:
    """An example that uses a withdrawn entry goes with it."""

    def is_unwanted(body: str) -> bool:
        if every_one:
            return True
        try:
            inputs = read_record(ExampleBlock, body, chapter.place).inputs
        except InputError:  # The check of examples reports it.
            return False
        return any(not spellings.isdisjoint(map(slug, _items_of(typed))) for typed in inputs.values())

    if not spellings and not every_one:
        return chapter
    return replace(chapter, text=without_examples(chapter.text, is_unwanted))


def _without_suggestions(procedure: Procedure, spellings: set[str]) -> Procedure:
    """The procedure, with these entries taken out of the values that its examples start from."""

    def kept(typed: str | tuple[str, ...] | None) -> tuple[str, ...]:
        return tuple(item for item in _items_of(typed) if slug(item) not in spellings)

    if not spellings:
        return procedure
    lists = {name: spec for name, spec in procedure.inputs.items() if spec.type == "entries"}
    inputs = dict(procedure.inputs)
    for name, spec in lists.items():
        inputs[name] = spec.model_copy(update={"default": kept(spec.default), "example": kept(spec.example)})
    showcase = {}
    for key, given in procedure.showcase.items():
        showcase[key] = dict(given or {})
        for name in showcase[key].keys() & lists.keys():
            showcase[key][name] = kept(showcase[key][name])
    return procedure.model_copy(update={"inputs": inputs, "showcase": showcase})


def _except(mapping: Mapping[str, T], keys: Collection[str]) -> dict[str, T]:
    return {key: value for key, value in mapping.items() if key not in keys}
