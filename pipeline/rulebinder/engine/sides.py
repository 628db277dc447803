"""What is in force on one side, once entries have brought and blocked others, and how formulas see an entry."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from rulebinder.engine.program import CompiledEntry, Program, RunError, Values
from rulebinder.model.formulas.evaluation import UnknownNameError, evaluate
from rulebinder.model.formulas.expression import ENTRY_PREFIX

# The kind of event, the key of the entry that it is about, and the key of a second entry.
SideRemark = tuple[str, str, str]


@dataclass(frozen=True, slots=True)
class Held:
    entry: CompiledEntry
    copies: int
    side: str = ""


@dataclass(frozen=True, slots=True)
class EntryScope(Mapping[str, Any]):
    """Some values, and beside them an entry as `entry` with its fields as `entry.FIELD`; or the same for `card`."""

    program: Program
    base: Values
    held: Held
    prefix: str = ENTRY_PREFIX

    def __getitem__(self, name: str) -> Any:
        entry = self.held.entry
        if not name.startswith(self.prefix):
            return entry.as_value if f"{name}." == self.prefix else self.base[name]
        field = name.removeprefix(self.prefix)
        if field == "id":
            return entry.id
        if field == "copies":
            return self.held.copies
        try:
            return evaluate(entry.fields.get(field, self.program.blanks[field]), self.base)
        except UnknownNameError as error:
            raise RunError(f"The '{field}' of {entry.name} needs an input: {error}") from None

    def __iter__(self) -> Iterator[str]:
        yield from self.base
        yield from (self.prefix + field for field in self.program.blanks)

    def __len__(self) -> int:
        return len(self.base) + len(self.program.blanks)


def settle(entries: Mapping[str, CompiledEntry], side: str, keys: list[str]) -> tuple[list[Held], list[SideRemark]]:
    """The entries in force, and a remark on each that was brought, blocked or not stacked."""
    blockers = _blockers(entries, keys)
    copies: dict[str, int] = {}
    remarks: list[SideRemark] = []
    waiting = list(keys)
    for key in waiting:
        entry = entries[key]
        if key in blockers:
            remarks.append(("blocked", blockers[key], key))
        elif key not in copies:
            copies[key] = 1
            waiting += entry.brings
            remarks += [("brought", key, brought) for brought in entry.brings]
        elif entry.stacks:
            copies[key] += 1
        else:
            remarks.append(("repeated", key, key))
    in_force = [Held(entries[key], count, side) for key, count in copies.items()]
    return in_force, list(dict.fromkeys(remarks))


def _blockers(entries: Mapping[str, CompiledEntry], keys: list[str]) -> dict[str, str]:
    """For each entry that is kept out, the first that keeps it out, among these and all that they bring."""
    reachable = list(dict.fromkeys(keys))
    blockers: dict[str, str] = {}
    for key in reachable:
        reachable += [brought for brought in entries[key].brings if brought not in reachable]
        for blocked in entries[key].blocks:
            blockers.setdefault(blocked, key)
    return blockers
