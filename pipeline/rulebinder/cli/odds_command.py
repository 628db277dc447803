"""`rulebinder odds`."""

import json
from fractions import Fraction
from typing import Annotated, Literal

import typer

from rulebinder.checks.families.effects import refuse_if_misleading
from rulebinder.cli.arguments import BaseOption, GameArgument
from rulebinder.engine.chart import chart_rows
from rulebinder.engine.compile import program_of
from rulebinder.engine.figures import at_least, average, label_of, percent
from rulebinder.engine.inputs import input_called, read_inputs
from rulebinder.engine.odds import Chances, chances_of
from rulebinder.engine.program import CompiledProcedure, Program, Values
from rulebinder.engine.questions import procedure_called, procedures_with_odds
from rulebinder.engine.run import preamble
from rulebinder.engine.wording import account, plain
from rulebinder.model.findings import UsageError
from rulebinder.model.game import Game
from rulebinder.model.text.symbols import symbols_in_words
from rulebinder.store.load import open_game

BAR_WIDTH = 30
# A longer fraction would wrap in a terminal, and nobody could read it.
LONGEST_FRACTION = 60


def run(
    game: GameArgument,
    procedure: Annotated[
        str | None, typer.Argument(metavar="PROCEDURE", help="Leave it out to list the procedures and their inputs.")
    ] = None,
    inputs: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME=VALUE]...", help="Inputs. Separate a list's items by commas.")
    ] = None,
    output: Annotated[Literal["text", "json"], typer.Option("--format", help="How to print the odds.")] = "text",
    base: BaseOption = None,
) -> None:
    """Work out the exact odds of a roll."""
    loaded = open_game(game, base or ())
    program = program_of(loaded)
    refuse_if_misleading(loaded)
    if not procedures_with_odds(loaded):
        raise UsageError(f"{loaded.title} has no procedure with odds. Write one in a YAML file in procedures/.")
    if procedure is None:
        _list_procedures(loaded, output)
        return
    chosen = procedure_called(loaded, procedure)
    values = read_inputs(loaded, chosen, _pairs(chosen, inputs or []))
    chances = chances_of(program, chosen, values)
    if output == "json":
        print(json.dumps(_as_json(chosen, chances), indent=2))
    else:
        lines = [*_account(program, chosen, values), "", *_table(chosen, chances)]
        print(symbols_in_words(loaded, "\n".join(lines)))


def _list_procedures(game: Game, output: str) -> None:
    inputs_by_procedure = {}
    for name, procedure in procedures_with_odds(game).items():
        inputs_by_procedure[name] = [spec.id for spec in procedure.inputs]
    if output == "json":
        print(json.dumps({"procedures": inputs_by_procedure}, indent=2))
        return
    for name, ids in inputs_by_procedure.items():
        print(f"{name}: {', '.join(ids) or '(no inputs)'}")


def _as_json(procedure: CompiledProcedure, chances: Chances) -> dict[str, object]:
    answer: dict[str, object] = {"outcomes": {label: str(chance) for label, chance in chances.outcomes.items()}}
    if procedure.explodes:
        answer["at_depth_limit"] = str(chances.at_depth_limit)
    return answer


def _pairs(procedure: CompiledProcedure, arguments: list[str]) -> dict[str, str]:
    given: dict[str, str] = {}
    for argument in arguments:
        name, equals, value = argument.partition("=")
        if not equals:
            raise UsageError(f"'{argument}' is not NAME=VALUE. Put no space around '=' or after a comma.")
        spec = input_called(procedure, name)
        if spec.id in given and not spec.many:
            raise UsageError(f"'{spec.id}' is given twice.")
        given[spec.id] = f"{given[spec.id]},{value}" if spec.id in given else value
    return given


def _account(program: Program, procedure: CompiledProcedure, values: Values) -> list[str]:
    told = [procedure.name]
    for line in account(program, preamble(program, procedure, values)):
        sentence = plain(line.words)
        if line.changes:
            changes = ", ".join(f"{change.entry.text} {change.amount}" for change in line.changes)
            sentence = f"{sentence} ({changes})".lstrip()
        told.append(f"  {sentence}")
    return told


def _table(procedure: CompiledProcedure, chances: Chances) -> list[str]:
    outcomes = chances.outcomes
    is_number = procedure.result is not None
    heading = procedure.result_label or "Outcome"
    width = max(len(heading), *(len(label_of(procedure, outcome)) for outcome in outcomes))
    or_more = at_least(outcomes, list(outcomes))
    rows = [f"{heading:<{width}}  Chance{'  Or more' if is_number else ''}  {'':{BAR_WIDTH}}  Exactly"]
    # Exploding dice have hundreds of results that next to never happen.
    rare = set()
    if procedure.explodes:
        rare = {row.outcome for row in chart_rows(procedure, [outcomes]) if row.is_rare}
    for outcome, chance in outcomes.items():
        if outcome in rare:
            continue
        more = f"  {percent(or_more[outcome]):>7}" if is_number else ""
        bar = "█" * round(chance * BAR_WIDTH)
        label = label_of(procedure, outcome)
        rows.append(f"{label:<{width}}  {percent(chance):>6}{more}  {bar:{BAR_WIDTH}}  {_exactly(chance)}")
    if rare:
        rows.append(f"Rarer results, up to {max(map(int, rare))}, are listed by --format json.")
    if is_number:
        rows.append(f"Average: {average(outcomes)}")
    if chances.at_depth_limit:
        chance = chances.at_depth_limit
        figures = f"{percent(chance)} ({_exactly(chance)})"
        rows.append(f"An exploding die reaches its depth limit, and counts as it fell: {figures}")
    return rows


def _exactly(chance: Fraction) -> str:
    return str(chance) if len(str(chance)) <= LONGEST_FRACTION else "see --format json"
