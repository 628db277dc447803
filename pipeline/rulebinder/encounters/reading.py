"""An encounter file as people type it, read into the plain casts and turns that a saved file has."""

from dataclasses import asdict, replace
from typing import Any

from rulebinder.encounters.compiling.members import ready_made_build
from rulebinder.encounters.fight import NOBODY, Fight, Written
from rulebinder.encounters.rules import LIST_TYPES, CompiledAction, CompiledSlot, PlayRules
from rulebinder.engine.inputs import BadInputError, Typed, read_value
from rulebinder.engine.program import CompiledInput, formula_name
from rulebinder.model.files.builds import Build
from rulebinder.model.files.encounter import CastMember, EncounterTurn
from rulebinder.model.files.mechanics import Given
from rulebinder.model.findings import InputError, Place, RawFinding, did_you_mean
from rulebinder.model.formulas.values import number_or_words
from rulebinder.model.game import Game
from rulebinder.model.text.names import label_for, slug


def _error(message: str, place: Place, missing: str = "") -> InputError:
    return InputError(RawFinding("bad-encounter", message, place, missing=(missing,) if missing else ()))


def _one_of(typed: str, known: list[str], problem: str, place: Place) -> str:
    """Letter case does not matter, nor whether words are joined by spaces, hyphens or underscores."""
    if typed in known:
        return typed
    for name in known:
        if formula_name(slug(name)) == formula_name(slug(typed)):
            return name
    advice = did_you_mean(typed, known) or f" Choose from: {', '.join(known) or '(none)'}."
    raise _error(f"{problem} '{typed}'.{advice}", place, typed)


class EncounterReader:
    """Raises InputError for what cannot be read, and keeps `warnings` about what it passes over."""

    def __init__(self, game: Game, rules: PlayRules) -> None:
        self.game = game
        self.rules = rules
        self.warnings: list[RawFinding] = []

    def cast(self, cast: dict[str, CastMember], fight: Fight, place: Place) -> dict[str, Written]:
        ids = [*fight.cast, *cast]
        builds = [member.build for member in cast.values()]
        written = {}
        for member_id, member in cast.items():
            written[member_id] = self._member(member, ids, place.at(member_id))
            is_only_copy = member.build and builds.count(member.build) == 1
            if member.name or not is_only_copy:
                written[member_id]["name"] = member.name or label_for(member_id)
        return written

    def _member(self, member: CastMember, ids: list[str], place: Place) -> Written:
        written: Written = {}
        if isinstance(member.build, Build):
            written["build"] = self._inline_build(member.build, place.at("build"))
        elif member.build:
            written["build"] = _one_of(member.build, list(self.rules.builds), "No build is called", place.at("build"))
        elif member.entry:
            written["entry"] = self._entries("entry", list(self.rules.entries), [member.entry], place.at("entry"))[0]
        elif not self.rules.plain:
            raise _error("Give this member a 'build' or an 'entry'.", place.key())
        if member.side:
            written["side"] = member.side
        if member.extras:
            written["with"] = self._entries("with", list(self.rules.program.entries), member.extras, place.at("with"))
        if member.state:
            written["state"] = self.state(member.state, ids, place.at("state"))
        return written

    def _inline_build(self, build: Build, place: Place) -> Written:
        procedures = self.rules.program.procedures
        known = [kind_id for kind_id in self.rules.members if kind_id in procedures]
        rules_id = _one_of(build.rules, known, "No member of a cast is made by the rules", place.at("rules"))
        return asdict(ready_made_build(self.game, build, place, procedures[rules_id])) | {"rules": rules_id}

    def state(self, given: Given, ids: list[str], place: Place) -> Written:
        state = {}
        for typed_name, typed in given.items():
            name = _one_of(typed_name, list(self.rules.state), "No state is called", place.at(typed_name).key())
            state[name] = self._value(self.rules.state[name], typed, ids, place.at(typed_name))
        return state

    def turn(self, turn: EncounterTurn, fight: Fight, place: Place) -> Written:
        ids = list(fight.cast)
        if turn.join is not None:
            return {"join": self.cast(turn.join, fight, place.at("join"))}
        written: Written = {}
        if turn.who:
            written["who"] = self.member_id(turn.who, ids, place.at("who"))
        if turn.set is not None:
            return written | {"set": self.state(turn.set, ids, place.at("set"))}
        if turn.leave:
            return written | {"leave": True}
        written["do"] = _one_of(turn.do, list(self.rules.actions), "No action is called", place.at("do"))
        action = self.rules.actions[written["do"]]
        if turn.against and not action.targets:
            raise _error(f"'{action.id}' has no target. Leave out 'against'.", place.at("against").key())
        if turn.against:
            written["against"] = self._members(turn.against, ids, place.at("against"))
        if turn.inputs:
            written["inputs"] = self._inputs(action, turn.inputs, ids, place.at("inputs"))
        if turn.dice:
            faces = turn.dice[0].split(",") if len(turn.dice) == 1 else turn.dice
            written["dice"] = [number_or_words(face) for face in faces]
        return written

    def member_id(self, typed: str, ids: list[str], place: Place) -> str:
        return _one_of(typed, ids, "Nobody in the cast is called", place.find(typed))

    def _members(self, typed: tuple[str, ...], ids: list[str], place: Place) -> list[str]:
        members = [self.member_id(name, ids, place) for name in typed]
        for member_id in members:
            if members.count(member_id) > 1:
                raise _error(f"'{member_id}' is listed twice.", place)
        return members

    def _inputs(self, action: CompiledAction, given: Given, ids: list[str], place: Place) -> Written:
        slots = {slot.id: slot for slot in action.inputs}
        inputs = {}
        for typed_name, typed in given.items():
            key_place = place.at(typed_name).key()
            if typed_name.replace("_", "-") in action.supplied:
                message = f"'{typed_name}' was passed over: in an encounter it comes from the cast."
                self.warnings.append(RawFinding("unused-input", message, key_place, "warning"))
            elif typed is not None:
                input_id = _one_of(typed_name, list(slots), f"'{action.id}' has no input", key_place)
                inputs[input_id] = self._value(slots[input_id], typed, ids, place.at(typed_name))
        return inputs

    def _value(self, slot: CompiledSlot, typed: Typed, ids: list[str], place: Place) -> Any:
        if slot.type not in (*LIST_TYPES, "member"):
            return self._read(replace(_as_input(slot.id, slot.type, place), choices=slot.choices), typed)
        if slot.type == "entries":
            return self._entries(slot.id, list(slot.keys), typed, place)
        items = self._read(replace(_as_input(slot.id, "text", place), many=True), typed)
        if slot.type == "numbers":
            return [self._read(_as_input(slot.id, "number", place), item) for item in items]
        members = self._members(tuple(items), ids, place)
        if slot.type == "members":
            return members
        if len(members) > 1:
            raise _error(f"'{slot.id}' takes one member, not a list.", place)
        return members[0] if members else NOBODY

    def _entries(self, name: str, keys: list[str], typed: Typed, place: Place) -> list[str]:
        spec = replace(_as_input(name, "entries", place), many=True, accepts=dict.fromkeys(keys).keys())
        found: list[str] = self._read(spec, typed)
        if name == "entry" and not found:
            raise _error("Name an entry, as kind:id.", place)
        return found

    def _read(self, spec: CompiledInput, typed: Typed) -> Any:
        try:
            return read_value(self.game, spec, typed)
        except BadInputError as error:
            raise _error(str(error), spec.place.find(error.item), error.item) from None


def _as_input(name: str, input_type: str, place: Place) -> CompiledInput:
    """So that a value is read exactly as a procedure's input is."""
    return CompiledInput(
        id=name,
        name=name,
        type=input_type,
        label=name,
        default=None,
        example=None,
        min=None,
        max=None,
        choices=(),
        accepts={}.keys(),
        offers=(),
        side="",
        many=False,
        folded=False,
        shown_when=True,
        place=place,
    )
