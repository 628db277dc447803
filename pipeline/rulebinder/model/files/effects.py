"""What an entry does to a roll, a cost or a limit."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, model_validator

from rulebinder.model.files.record import Record, as_list
from rulebinder.model.formulas.expression import Expression, ExpressionError, parse_expression

# Effects on one value apply in this order, whatever the order of their entries.
OPERATIONS = ("set", "add", "times")


def _check_value_name(name: str) -> str:
    try:
        if re.fullmatch(r"[^\W\d_]\w*", name) and parse_expression(name) == ["name", name] and name != "entry":
            return name
    except ExpressionError:
        pass
    raise ValueError(f"formulas could not use the name '{name}'. Write one word, such as bonus_dice.")


ValueName = Annotated[str, AfterValidator(_check_value_name)]
ValueNames = Annotated[tuple[ValueName, ...], BeforeValidator(as_list, json_schema_input_type=list[str] | str)]


class Effect(Record):
    """A change to a value that a procedure works out. Give exactly one of `add`, `set` and `times`."""

    add: Expression | None = None
    """What to add, once for each copy of the entry. A negative number takes away."""
    set: Expression | None = None
    """What replaces the value, before anything is added."""
    times: Expression | None = None
    """What to multiply by, after everything is added."""
    to: ValueNames
    """The value to change, or several: names that a `let` step with `modified_by` gives."""
    when: Expression | None = None
    """A formula that must hold for the effect to apply."""

    @model_validator(mode="after")
    def _has_one_operation(self) -> Self:
        operations = [name for name in OPERATIONS if getattr(self, name) is not None]
        if len(operations) != 1:
            raise ValueError("give exactly one of add, set and times.")
        return self

    @property
    def operation(self) -> str:
        return next(name for name in OPERATIONS if getattr(self, name) is not None)

    @property
    def amount(self) -> str:
        return str(getattr(self, self.operation))
