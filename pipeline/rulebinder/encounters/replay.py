"""An encounter file played from start to end, and held to what it expects."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from rulebinder.encounters.compile import play_rules
from rulebinder.encounters.fight import Fight, Written, as_plain
from rulebinder.encounters.reading import EncounterReader
from rulebinder.encounters.rules import CompiledSlot, PlayRules
from rulebinder.encounters.turns import Played, start, take
from rulebinder.engine.machine import RefusedError
from rulebinder.engine.program import RunError
from rulebinder.model.files.encounter import Encounter
from rulebinder.model.files.record import Placed
from rulebinder.model.findings import InputError, Place, RawFinding
from rulebinder.model.formulas.expression import ExpressionError
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.links import resolve
from rulebinder.model.text.names import counted, label_for


@dataclass(frozen=True, slots=True)
class Replay:
    """`played` has the start and then each turn. `findings` are warnings, and expectations that were not met."""

    script: Written
    played: list[Played]
    findings: list[RawFinding]

    @property
    def fight(self) -> Fight:
        return self.played[-1].fight


# `serve` loads a new game after each save, and the old one's replays go when it does.
_replays_by_game: WeakKeyDictionary[Game, dict[Place, Replay]] = WeakKeyDictionary()


def replay(game: Game, rules: PlayRules, encounter: Placed[Encounter]) -> Replay:
    """Raises InputError for a file that cannot be played to its end."""
    file, place = encounter.value, encounter.place
    reader = EncounterReader(game, rules)
    cast = reader.cast(file.cast, Fight(), place.at("cast"))
    acted = tuple(reader.member_id(typed, list(cast), place.at("acted")) for typed in file.acted)
    with _blaming(place.at("cast").key()):
        played = [start(rules, cast, file.round, acted)]
    for index, written in enumerate(file.turns):
        turn_place = place.at("turns", index)
        turn = reader.turn(written, played[-1].fight, turn_place)
        with _blaming(turn_place):
            played.append(take(rules, played[-1].fight, turn))
        given, used = len(turn.get("dice", ())), len(played[-1].turn.get("dice", ()))
        if given > used:
            message = f"This turn rolls {counted(used, 'face')}, and {given} are given. The rest were not used."
            reader.warnings.append(RawFinding("unused-input", message, turn_place.at("dice"), "warning"))
    unmet = list(_unmet(reader, file, played[-1].fight, place.at("expect")))
    script: Written = {
        "name": file.name or label_for(place.file.stem),
        "cast": cast,
        "turns": [each.turn for each in played[1:]],
    }
    if file.round > 1 or acted:
        script |= {"round": file.round, "acted": list(acted)}
    return Replay(script, played, reader.warnings + unmet)


def remembered_replay(game: Game, rules: PlayRules, encounter: Placed[Encounter]) -> Replay:
    """For one of the game's own encounters, so that checking it and then showing it plays it once."""
    known = _replays_by_game.setdefault(game, {})
    if encounter.place not in known:
        known[encounter.place] = replay(game, rules, encounter)
    return known[encounter.place]


@contextmanager
def _blaming(place: Place) -> Iterator[None]:
    try:
        yield
    except RefusedError as error:
        raise InputError(RawFinding("illegal-turn", " ".join(str(error).split()), place)) from None
    except (RunError, ExpressionError) as error:
        raise InputError(RawFinding("bad-encounter", str(error), place)) from None


def _unmet(reader: EncounterReader, file: Encounter, fight: Fight, place: Place) -> Iterator[RawFinding]:
    ids = list(fight.cast)
    for typed_id, given in file.expect.items():
        member = fight.cast[reader.member_id(typed_id, ids, place.at(typed_id).key())]
        for typed_name, typed in given.items():
            ((name, wanted),) = reader.state({typed_name: typed}, ids, place.at(typed_id)).items()
            found = as_plain(member.state[name])
            if _in_any_order(found) != _in_any_order(wanted):
                slot = reader.rules.state[name]
                message = f"{member.name} ends with {name}: {_as_typed(slot, found)}, not {_as_typed(slot, wanted)}."
                yield RawFinding("unexpected-state", message, place.at(typed_id, typed_name))


def _in_any_order(value: Any) -> Any:
    return sorted(value) if isinstance(value, list) else value


def _as_typed(slot: CompiledSlot, plain: Any) -> str:
    value = _with_ids(slot, plain)
    if isinstance(value, list):
        return f"[{', '.join(map(str, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value) or "nobody"


def _with_ids(slot: CompiledSlot, plain: Any) -> Any:
    """An entry keeps its kind only where the list can hold another with the same id."""
    if slot.type != "entries":
        return plain
    every_id = [key.partition(":")[2] for key in slot.keys]
    written = []
    for key in plain:
        entry_id = key.partition(":")[2]
        written.append(entry_id if every_id.count(entry_id) == 1 else key)
    return written


def public_state(rules: PlayRules, fight: Fight) -> dict[str, Written]:
    states = {}
    for member in fight.cast.values():
        states[member.id] = {name: _with_ids(slot, as_plain(member.state[name])) for name, slot in rules.state.items()}
    return states


def playable(game: Game, encounters: list[Placed[Encounter]]) -> Iterator[tuple[Encounter, Replay]]:
    """Those that can be played to their end. A house rule may stop one of its base's, and `validate` only warns."""
    rules = play_rules(game)
    if rules is None:
        return
    for encounter in encounters:
        try:
            whole = remembered_replay(game, rules, encounter)
        except InputError:
            continue
        yield encounter.value, whole


def shown_encounters(game: Game) -> dict[str, tuple[Written, list[Played]]]:
    """By an entry's key, the encounter that its page shows: as a saved file, and played."""
    shown: dict[str, tuple[Written, list[Played]]] = {}
    for encounter, whole in playable(game, [each for each in game.encounters if each.value.shows]):
        for target in encounter.shows:
            entry = resolve(game, target)
            if isinstance(entry, Entry):
                shown.setdefault(entry.key, (whole.script, whole.played))
    return shown
