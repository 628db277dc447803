"""What the formulas of a turn can see. js/encounters/scope.js is its twin."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from rulebinder.encounters.fight import NOBODY, Fight, Member, as_items, is_member
from rulebinder.encounters.rules import CompiledPicking, PlayRules, Working
from rulebinder.engine.pools import whole
from rulebinder.engine.program import RunError, Values
from rulebinder.engine.sides import settle
from rulebinder.model.formulas.evaluation import evaluate
from rulebinder.model.formulas.values import EntryValue

ROLL_PREFIX = "roll."
# Figures are worked out within figures, and events happen within events, but no game needs more than this.
MAX_DEPTH = 24
# What a turn may work out, so that a stranger's rules cannot run for ever. A big turn takes a few thousand.
MAX_WORK = 200_000
MAX_ITEMS = 1000


class TurnScope(Mapping[str, Any]):
    """The names of one turn. `a.b` is the state, figure or field `b` of the member or entry `a`."""

    def __init__(self, rules: PlayRules, fight: Fight) -> None:
        self.rules = rules
        self.fight = fight
        self.names: Values = {}
        self.roll: Values = {}
        self._depth = 0
        self._work = 0
        # What follows from the state, by member and name. It is forgotten whenever any state changes.
        self._known: dict[tuple[str, str], Any] = {}

    def __getitem__(self, name: str) -> Any:
        if name.startswith(ROLL_PREFIX):
            return self.roll[name.removeprefix(ROLL_PREFIX)]
        first, *fields = name.split(".")
        if first == "cast":
            value: Any = [member.as_value for member in self.fight.cast.values()]
        elif first == "round":
            value = self.fight.round
        else:
            value = self.names[first]
        for field in fields:
            value = self._field(value, field)
        return value

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)

    @contextmanager
    def naming(self, values: Values) -> Iterator[None]:
        """These names have these values for a while, and then what they had before."""
        if self._depth >= MAX_DEPTH:
            raise RunError("An event or a figure leads back to itself without end.")
        before = {name: self.names[name] for name in values if name in self.names}
        self.names.update(values)
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            for name in values:
                del self.names[name]
            self.names.update(before)

    def work_out(self, working: Working) -> Any:
        self._work += 1
        if self._work > MAX_WORK:
            raise RunError("This turn takes too many steps.")
        if not isinstance(working, CompiledPicking):
            return evaluate(working, self)
        items = []
        for source in working.sources:
            items += as_items(evaluate(source, self))
        picked = []
        with self.naming({"it": NOBODY}):
            for item in _within_limit(items):
                self.names["it"] = item
                if self.work_out(working.where):
                    picked.append(item)
        if working.first is None:
            return picked
        return picked[: max(whole(evaluate(working.first, self)), 0)]

    def for_member(self, member: Member, working: Working) -> Any:
        if isinstance(working, int):  # Most limits and tests are plain values.
            return working
        with self.naming({"me": member.as_value}):
            return self.work_out(working)

    def members_in(self, value: Any) -> list[Member]:
        members = []
        for item in as_items(value):
            if not is_member(item):
                raise RunError(f"A member of the cast is needed here, not '{item}'.")
            members.append(self.fight.member(str(item)))
        return members

    def change(self, member: Member, name: str, value: Any) -> None:
        if self.rules.state[name].type == "entries":
            value = self._without_idle_copies(value)
        member.state[name] = value
        self.forget()

    def _without_idle_copies(self, entries: list[EntryValue]) -> list[EntryValue]:
        """An entry that does not stack is listed once."""
        kept = []
        for entry in entries:
            if self.rules.program.entries[entry.key].stacks or entry not in kept:
                kept.append(entry)
        return kept

    def forget(self) -> None:
        self._known.clear()

    def _field(self, owner: Any, name: str) -> Any:
        if isinstance(owner, list):
            joined = []
            for item in owner:
                joined += as_items(self._field(item, name))
            return _within_limit(joined)
        if is_member(owner):
            return self.of_member(self.fight.member(str(owner)), name)
        if isinstance(owner, EntryValue):
            return self._of_entry(owner, name)
        if owner == NOBODY:
            return NOBODY
        raise RunError(f"Only a member or an entry has '{name}'.")

    def _of_entry(self, entry: EntryValue, name: str) -> Any:
        if name == "id":
            return str(entry)
        program = self.rules.program
        fields = program.entries[entry.key].fields if entry.key in program.entries else {}
        return evaluate(fields.get(name, program.blanks.get(name, 0)), self)

    def of_member(self, member: Member, name: str) -> Any:
        """A value that only other sorts of member have is 0."""
        if name in member.state:
            return member.state[name]
        if name in ("id", "name", "side", "rules"):
            return getattr(member, name)
        if (member.id, name) not in self._known:
            if name in ("holds", "in_force", "blocked"):
                self._settle(member)
            elif name in self.rules.figures:
                self._known[member.id, name] = self.for_member(member, self.rules.figures[name])
            else:
                return member.made.get(name, 0)
        return self._known[member.id, name]

    def _settle(self, member: Member) -> None:
        entries = self.rules.program.entries
        keys = list(member.keys)
        for slot in self.rules.state.values():
            if slot.held is not False and self.for_member(member, slot.held):
                keys += [entry.key for entry in member.state.get(slot.name, ())]
        in_force = [held.entry for held in settle(entries, "", keys)[0]]
        self._known[member.id, "holds"] = [entries[key].as_value for key in keys]
        self._known[member.id, "in_force"] = [entry.as_value for entry in in_force]
        blocked = [key for entry in in_force for key in entry.blocks]
        self._known[member.id, "blocked"] = [entries[key].as_value for key in blocked]


def _within_limit(items: list[Any]) -> list[Any]:
    if len(items) > MAX_ITEMS:
        raise RunError(f"A list may hold at most {MAX_ITEMS} things.")
    return items
