"""A printed table of percentages, computed again from its procedure."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from rulebinder.engine.figures import decimal
from rulebinder.engine.inputs import input_called
from rulebinder.engine.odds import odds
from rulebinder.engine.program import CompiledProcedure, Program, RunError
from rulebinder.model.files.content import Table
from rulebinder.model.files.mechanics import OddsTable

_PERCENTAGE = re.compile(r"([0-9]{1,3}(?:\.[0-9]{1,9})?) ?%")
_NUMBER = re.compile(r"[-−]?[0-9]{1,9}")


@dataclass(frozen=True, slots=True)
class Figure:
    """One percentage of a table, without its sign. `printed` is empty if the cell has too few."""

    row: str
    column: str
    printed: str
    chance: Fraction

    @property
    def computed(self) -> str:
        """With as many decimals as were printed."""
        return decimal(self.chance * 100, len(self.printed.partition(".")[2]))


def figures_of(program: Program, procedure: CompiledProcedure, table: Table, recipe: OddsTable) -> Iterator[Figure]:
    defaults = {spec.name: spec.default for spec in procedure.inputs}
    by_row, by_column = (input_called(procedure, name) for name in (recipe.rows, recipe.columns))
    if {by_row.type, by_column.type} != {"number"}:
        raise RunError("The inputs of a table's rows and columns must be numbers.")
    for row in table.rows[1:]:
        for column, cell in zip(table.rows[0][1:], row[1:], strict=False):
            chances = odds(program, procedure, defaults | {by_row.name: _value(row[0]), by_column.name: _value(column)})
            printed = iter(_PERCENTAGE.findall(cell))
            for outcomes in recipe.figures:
                chance = sum((chances.get(outcome, Fraction()) for outcome in outcomes), Fraction())
                yield Figure(row[0], column, next(printed, ""), chance)


def _value(heading: str) -> int:
    number = _NUMBER.search(heading)
    if not number:
        raise RunError(f"The heading '{heading}' holds no number.")
    return int(number[0].replace("−", "-"))
