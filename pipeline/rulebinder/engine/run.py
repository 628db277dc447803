"""A procedure played once, with given or random dice. js/engine/run.js is its twin."""

from dataclasses import dataclass

from rulebinder.engine.events import Event
from rulebinder.engine.machine import Machine
from rulebinder.engine.pools import Dice, draw_cards, make_pool, throw_dice, whole
from rulebinder.engine.program import (
    AT_DEPTH_LIMIT,
    DRAWN_PREFIX,
    CompiledProcedure,
    CompiledStep,
    Program,
    Roll,
    RunError,
    Values,
    errors_at,
    modified_values,
)
from rulebinder.model.formulas.evaluation import evaluate

MAX_RESTARTS = 100
ENDLESS = "This starts over without end."


@dataclass(frozen=True, slots=True)
class Play:
    """What happened, and every value at the end."""

    outcome: str
    events: list[Event]
    values: Values


def play(program: Program, procedure: CompiledProcedure, inputs: Values, dice: Dice) -> Play:
    machine = Machine(program, procedure, inputs, recording=True)
    with errors_at(procedure.place.key()):
        for _ in range(MAX_RESTARTS + 1):
            values = dict(machine.start)
            if _play_through(machine, values, dice):
                return Play(machine.outcome(values), machine.events + _idle_entries(machine, ()), values)
    raise RunError(ENDLESS)


def preamble(program: Program, procedure: CompiledProcedure, inputs: Values) -> list[Event]:
    """What happens before the first roll."""
    machine = Machine(program, procedure, inputs, recording=True)
    values = dict(machine.start)
    steps_left = procedure.steps[machine.advance(0, values) :]
    if steps_left and steps_left[0].roll:
        with errors_at(steps_left[0].place):
            _remark_on_count(machine, steps_left[0].roll, values)
    return machine.events + _idle_entries(machine, steps_left)


def _play_through(machine: Machine, values: Values, dice: Dice) -> bool:
    """Whether the procedure reached its end without having to start over."""
    steps = machine.procedure.steps
    index = machine.advance(0, values)
    while index < len(steps):
        step = steps[index]
        if step.roll is None:
            machine.events.append(Event(step.verb, values, step))
            return False
        with errors_at(step.place):
            _throw(machine, step, step.roll, values, dice)
        index = machine.advance(index + 1, values)
    return True


def _throw(machine: Machine, step: CompiledStep, roll: Roll, values: Values, dice: Dice) -> None:
    _remark_on_count(machine, roll, values)
    pool = make_pool(machine.program, step, roll, values)
    if roll.deck:
        throw, values[DRAWN_PREFIX + roll.deck] = draw_cards(pool, dice, drawn_before(roll, values))
    else:
        throw = throw_dice(pool, dice)
    values.update(zip(step.names, throw.tallies, strict=True))
    machine.events.append(Event(step.verb, dict(values), step, throw=throw))
    if throw.is_at_depth_limit:
        values[AT_DEPTH_LIMIT] = True
        machine.events.append(Event("depth_limit", {"depth": roll.depth}))


def drawn_before(roll: Roll, values: Values) -> list[int]:
    """The cards that are out of the deck as this draw begins."""
    return [] if roll.reshuffle else values.get(DRAWN_PREFIX + roll.deck, [])


def _remark_on_count(machine: Machine, roll: Roll, values: Values) -> None:
    if not roll.deck and whole(evaluate(roll.count, values)) < 0:
        machine.events.append(Event("no_dice", {}))


def _idle_entries(machine: Machine, steps_left: tuple[CompiledStep, ...]) -> list[Event]:
    """A remark on each entry in force that made no difference, unless the account already speaks of it."""
    subjects = [event.held for event in machine.events if event.held and event.kind != "let"]
    spoken_of = {(held.side, held.entry.key) for held in subjects}
    events = []
    for side, in_force in machine.sides.items():
        still_to_come = modified_values(steps_left, side)
        for held in in_force:
            entry = held.entry
            may_yet_apply = any(still_to_come.intersection(effect.to) for effect in entry.effects)
            if (side, entry.key) in spoken_of or entry.key in machine.procedure.named or may_yet_apply:
                continue
            if machine.had_effect.get((side, entry.key)) is False:
                events.append(Event("idle", {"rule": entry.rule}, held=held))
            elif entry.by_hand and machine.procedure.rolls_dice:
                events.append(Event("by_hand", {"rule": entry.rule}, held=held))
    return events
