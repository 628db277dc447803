"""Every example must run, and give what it says that it gives."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from rulebinder.checks.families.effects import is_in_doubt
from rulebinder.engine.compile import compile_game
from rulebinder.engine.examples import (
    Example,
    block_example,
    entry_example,
    example_homes,
    inputs_in_effect,
)
from rulebinder.engine.figures import average, decimal
from rulebinder.engine.machine import RefusedError
from rulebinder.engine.odds import Odds, odds
from rulebinder.engine.program import CompiledProcedure, Program, RunError
from rulebinder.engine.questions import chance_of, mean_of
from rulebinder.engine.remembered import remembered_chances, remembered_play
from rulebinder.engine.run import Play
from rulebinder.engine.wording import account, as_text
from rulebinder.model.files.example_block import ExampleBlock, Expectation
from rulebinder.model.findings import InputError, Place, RawFinding, UsageError, did_you_mean
from rulebinder.model.formulas.bounds import parse_bounds
from rulebinder.model.game import Game
from rulebinder.model.text.markup import find_embeds
from rulebinder.store.yaml_reader import read_record


def check(game: Game) -> Iterator[RawFinding]:
    found: list[RawFinding] = []
    for read in _readers(game):
        try:
            example = read()
            if example:
                found += _run(game, example)
        except InputError as error:
            found += compile_game(game).new_among(error.findings)
    yield from dict.fromkeys(found)


def _readers(game: Game) -> Iterator[Callable[[], Example | None]]:
    for chapter in game.chapters:
        for embed in find_embeds(chapter, "example"):
            yield partial(_embedded, game, embed.body, embed.place)
    homes = example_homes(game)
    for entry in game.entries:
        if entry.key in homes and not is_in_doubt(game, homes[entry.key]):
            yield partial(entry_example, game, entry)


def _embedded(game: Game, body: str, place: Place) -> Example | None:
    block = read_record(ExampleBlock, body, place)
    return None if is_in_doubt(game, block.procedure) else block_example(game, block, place)


def _own_error(program: Program, procedure: CompiledProcedure) -> RawFinding | None:
    """What stops a procedure on the inputs that it suggests itself, and so is no example's error."""
    try:
        odds(program, procedure, {spec.name: spec.example for spec in procedure.inputs})
    except RunError as error:
        return RawFinding("bad-procedure", str(error), error.place or procedure.place.key())
    except RefusedError:
        pass
    return None


def _wrong(message: str, place: Place) -> RawFinding:
    return RawFinding("wrong-example", message, place)


def _run(game: Game, example: Example) -> Iterator[RawFinding]:
    program = compile_game(game).program
    expect, place = example.expect, example.place
    try:
        chances = remembered_chances(game, example.procedure, inputs_in_effect(program, example)).outcomes
        if example.dice is not None:
            place = place.at("dice")
        played, _ = remembered_play(game, example)
        account(program, played.events)  # The formulas in its words can fail too.
    except RefusedError as error:
        if expect and not expect.refused:
            rules = " ".join(str(error).split())
            message = f"The rules refuse this example: {rules} If that is its point, expect 'refused'."
            yield _wrong(message, example.place.at("inputs"))
    except RunError as error:
        yield _own_error(program, example.procedure) or RawFinding("bad-example", str(error), place)
    else:
        if expect:
            yield from _compare_odds(example, expect, chances)
            yield from _compare_average(example, expect, chances)
            yield from _compare_play(example, expect, played)


def _compare_odds(example: Example, expect: Expectation, chances: Odds) -> Iterator[RawFinding]:
    for outcome, expected in expect.odds.items():
        place = example.place.at("expect", "odds", outcome)
        try:
            chance = chance_of(example.procedure, chances, outcome)
        except UsageError as error:
            yield _wrong(str(error), place.key())
            continue
        if not parse_bounds(expected).holds(chance):
            yield _wrong(f"The chance of '{outcome}' is {chance} ({decimal(chance * 100, 1)}%), not {expected}.", place)


def _compare_average(example: Example, expect: Expectation, chances: Odds) -> Iterator[RawFinding]:
    if expect.average is None:
        return
    place = example.place.at("expect", "average")
    if example.procedure.result is None:
        yield RawFinding("bad-example", "Only a procedure with a 'result' has an average. Use 'odds'.", place.key())
    elif not parse_bounds(expect.average).holds(mean_of(chances)):
        yield _wrong(f"The average is {mean_of(chances)} ({average(chances)}), not {expect.average}.", place)


def _compare_play(example: Example, expect: Expectation, played: Play) -> Iterator[RawFinding]:
    place = example.place.at("expect")
    if expect.refused:
        yield _wrong("The rules allow these inputs.", place.at("refused"))
    if expect.outcome is not None and example.dice is None and example.procedure.rolls_dice:
        yield RawFinding("bad-example", "An outcome depends on the dice. Add 'dice'.", place.at("outcome"))
    elif expect.outcome not in (None, played.outcome):
        yield _wrong(f"The rules give the outcome {played.outcome}, not {expect.outcome}.", place.at("outcome"))
    for name, expected in expect.values.items():
        if name not in played.values:
            message = f"There is no value '{name}'.{did_you_mean(name, played.values)}"
            yield _wrong(message, place.at("values", name).key())
        elif expected.casefold() not in _spellings(played.values[name]):
            message = f"The rules make '{name}' {as_text(played.values[name])}, not {expected}."
            yield _wrong(message, place.at("values", name))


def _spellings(value: Any) -> set[str]:
    """As an account tells it, and as it is typed: `true` for yes, or an entry's id for its name."""
    items = value if isinstance(value, list) else [value]
    return {as_text(value).casefold(), str(value).casefold(), ", ".join(map(str, items)).casefold()}
