"""What happens in a run, as data. engine/wording.py puts it into words."""

from dataclasses import dataclass
from typing import Any

from rulebinder.engine.pools import Throw
from rulebinder.engine.program import CompiledStep, Values
from rulebinder.engine.sides import Held


@dataclass(frozen=True, slots=True)
class EffectChange:
    """One entry's effect, which changed the value `name`. It applied once for each copy held."""

    held: Held
    name: str
    operation: str
    amount: Any


@dataclass(frozen=True, slots=True)
class Event:
    """`kind` is the verb of `step`, or else a key of the program's `remarks`. `values` are those just after it.

    `held` is the entry that it is about: the one that a `for_each` has reached, or the subject of a remark.
    """

    kind: str
    values: Values
    step: CompiledStep | None = None
    held: Held | None = None
    changes: tuple[EffectChange, ...] = ()
    throw: Throw | None = None
