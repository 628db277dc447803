"""What is in force on one side, once entries have brought and blocked others."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulebinder.engine.program import CompiledEntry, Words


@dataclass(frozen=True, slots=True)
class Held:
    entry: CompiledEntry
    copies: int
    side: str


def link_to(entry: CompiledEntry) -> Words:
    return Words(entry.name, entry.key)


def settle(
    entries: Mapping[str, CompiledEntry], side: str, keys: list[str]
) -> tuple[list[Held], list[tuple[Words, ...]]]:
    """The entries in force, and a remark on each that was brought, blocked or not stacked."""
    reachable = list(dict.fromkeys(keys))
    for key in reachable:
        reachable += [brought for brought in entries[key].brings if brought not in reachable]
    blockers = {blocked: entries[key] for key in reversed(reachable) for blocked in entries[key].blocks}
    copies: dict[str, int] = {}
    remarks: list[tuple[Words, ...]] = []
    waiting = list(keys)
    for key in waiting:
        entry = entries[key]
        if key in blockers:
            remarks.append((link_to(blockers[key]), Words(" keeps off "), link_to(entry), Words(".")))
        elif key not in copies:
            copies[key] = 1
            waiting += entry.brings
            remarks += [(link_to(entry), Words(" brings "), link_to(entries[new]), Words(".")) for new in entry.brings]
        elif entry.stacks:
            copies[key] += 1
        else:
            remarks.append((link_to(entry), Words(" counts only once.")))
    return [Held(entries[key], count, side) for key, count in copies.items()], list(dict.fromkeys(remarks))
