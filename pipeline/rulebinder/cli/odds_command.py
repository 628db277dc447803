import json
from typing import Annotated, Literal

import typer

from rulebinder.checks.families import effects, mechanics
from rulebinder.cli.arguments import GameArgument
from rulebinder.engine.compile import program_of
from rulebinder.engine.figures import at_least, average, label_of, percent
from rulebinder.engine.inputs import input_called, read_inputs
from rulebinder.engine.phrases import plain
from rulebinder.engine.program import CompiledProcedure, Program, Values
from rulebinder.engine.run import Odds, odds, preamble
from rulebinder.model.findings import InputError, UsageError, did_you_mean
from rulebinder.model.text.names import slug
from rulebinder.store.load import open_game

BAR_WIDTH = 30
# With one of these, an effect would be passed over in silence. A text that lags behind a playtest change does no harm.
_MISLEADING_CODES = ("unknown-name", "idle-effect", "unknown-field", "unknown-kind")


def run(
    game: GameArgument,
    procedure: Annotated[
        str | None, typer.Argument(metavar="PROCEDURE", help="Leave it out to list the procedures and their inputs.")
    ] = None,
    inputs: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME=VALUE]...", help="Inputs. Separate a list's items by commas.")
    ] = None,
    output: Annotated[Literal["text", "json"], typer.Option("--format", help="How to print the odds.")] = "text",
) -> None:
    """Work out the exact odds of a roll."""
    loaded = open_game(game)
    program = program_of(loaded)
    if findings := [f for family in (mechanics, effects) for f in family.check(loaded) if f.code in _MISLEADING_CODES]:
        raise InputError(*findings)
    available = {name: each for name, each in program.procedures.items() if each.has_odds}
    if not available:
        raise UsageError(f"{loaded.title} has no procedure with odds. Write one in a YAML file in procedures/.")
    if procedure is None:
        listed = {name: [spec.id for spec in each.inputs] for name, each in available.items()}
        lines = (f"{name}: {', '.join(ids) or '(no inputs)'}" for name, ids in listed.items())
        print(json.dumps({"procedures": listed}, indent=2) if output == "json" else "\n".join(lines))
        return
    chosen = available.get(procedure) or available.get(slug(procedure))
    if chosen is None:
        advice = did_you_mean(procedure, available)
        raise UsageError(f"{loaded.title} has no procedure '{procedure}'.{advice} It has: {', '.join(available)}.")
    values = read_inputs(loaded, chosen, _pairs(chosen, inputs or []))
    chances = odds(program, chosen, values)
    if output == "json":
        print(json.dumps({"outcomes": {label: str(chance) for label, chance in chances.items()}}, indent=2))
    else:
        print("\n".join([*_account(program, chosen, values), "", *_table(chosen, chances)]))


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
    for line in preamble(program, procedure, values):
        changes = ", ".join(f"{change.entry.text} {change.amount}" for change in line.changes)
        told.append("  " + " ".join(filter(None, (plain(line.words), changes and f"({changes})"))))
    return told


def _table(procedure: CompiledProcedure, chances: Odds) -> list[str]:
    counted = procedure.result is not None
    heading = procedure.result_label or "Outcome"
    width = max(len(heading), *(len(label_of(procedure, outcome)) for outcome in chances))
    rows = [f"{heading:<{width}}  Chance{'  Or more' if counted else ''}  {'':{BAR_WIDTH}}  Exactly"]
    for outcome, chance in chances.items():
        more = f"  {percent(at_least(chances, outcome)):>7}" if counted else ""
        bar = "█" * round(chance * BAR_WIDTH)
        rows.append(f"{label_of(procedure, outcome):<{width}}  {percent(chance):>6}{more}  {bar:{BAR_WIDTH}}  {chance}")
    return [*rows, f"Average: {average(chances)}"] if counted else rows
