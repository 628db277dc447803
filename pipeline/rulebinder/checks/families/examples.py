"""Every example must run, and give what it says that it gives."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial

from rulebinder.checks.families.effects import is_in_doubt
from rulebinder.engine.compile import compile_game
from rulebinder.engine.examples import Example, block_example, entry_example, example_homes, play_example
from rulebinder.engine.machine import as_text
from rulebinder.engine.program import CompiledProcedure, Program, RunError
from rulebinder.engine.run import Odds, Play, RefusedError, odds, shown_inputs
from rulebinder.engine.tables import PERCENTAGE, as_precise_as
from rulebinder.model.files.example_block import ExampleBlock, Expectation
from rulebinder.model.findings import InputError, Place, RawFinding, did_you_mean
from rulebinder.model.game import Game
from rulebinder.model.text.markup import find_embeds
from rulebinder.store.yaml_reader import read_record

_FRACTION = re.compile(r"([0-9]{1,400})(?: ?/ ?([1-9][0-9]{0,400}))?")


def check(game: Game) -> Iterator[RawFinding]:
    readers: list[Callable[[], Example | None]] = [
        partial(_embedded, game, embed.body, embed.place)
        for chapter in game.chapters
        for embed in find_embeds(chapter, "example")
    ]
    homes = {key: home for key, home in example_homes(game).items() if not is_in_doubt(game, home)}
    readers += [partial(entry_example, game, entry) for entry in game.entries if entry.key in homes]
    found: list[RawFinding] = []
    for read in readers:
        try:
            if example := read():
                found += _run(compile_game(game).program, example)
        except InputError as error:
            found += compile_game(game).new_among(error.findings)
    yield from dict.fromkeys(found)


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


def _run(program: Program, example: Example) -> Iterator[RawFinding]:
    expect, place = example.expect, example.place
    try:
        shown_inputs(program, example.procedure, example.inputs)
        chances = odds(program, example.procedure, example.inputs)
        place = place.at("dice") if example.dice is not None else place
        played, _ = play_example(program, example)
    except RefusedError as error:
        if expect and not expect.refused:
            rules = " ".join(str(error).split())
            yield _wrong(
                f"The rules refuse this example: {rules} If that is its point, expect 'refused'.", place.at("inputs")
            )
    except RunError as error:
        yield _own_error(program, example.procedure) or RawFinding("bad-example", str(error), place)
    else:
        if expect:
            yield from _compare_odds(example, expect, chances)
            yield from _compare_play(example, expect, played)


def _compare_odds(example: Example, expect: Expectation, chances: Odds) -> Iterator[RawFinding]:
    named = [outcome.id for outcome in example.procedure.outcomes]
    for outcome, expected in expect.odds.items():
        place = example.place.at("expect", "odds", outcome)
        chance = chances.get(outcome, Fraction())
        if named and outcome not in named:
            yield _wrong(f"There is no outcome '{outcome}'.{did_you_mean(outcome, named)}", place.key())
        elif not _is_chance(expected, chance):
            actual = f"{chance} ({as_precise_as('0.0', chance)}%)"
            yield _wrong(f"The chance of '{outcome}' is {actual}, not {expected}.", place)


def _is_chance(written: str, chance: Fraction) -> bool:
    if percentage := PERCENTAGE.fullmatch(written):
        return percentage[1] == as_precise_as(percentage[1], chance)
    fraction = _FRACTION.fullmatch(written)
    return fraction is not None and int(fraction[1]) == chance * int(fraction[2] or 1)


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
            yield _wrong(
                f"There is no value '{name}'.{did_you_mean(name, played.values)}", place.at("values", name).key()
            )
        elif expected.casefold() not in (as_text(value := played.values[name]).casefold(), str(value).casefold()):
            yield _wrong(f"The rules make '{name}' {as_text(value)}, not {expected}.", place.at("values", name))
