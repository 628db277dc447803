"""What the rest of a procedure can still depend on, at each roll. engine/odds.py merges branches that agree on that.

The steps are read from the last to the first, as in a compiler's liveness analysis: a value is needed before a step if
the step reads it, or if it is needed afterwards and the step may leave it as it was.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from rulebinder.engine.program import (
    AT_DEPTH_LIMIT,
    DRAWN_PREFIX,
    CompiledProcedure,
    CompiledStep,
    Program,
    Roll,
    every_step,
    trees_of,
)
from rulebinder.model.formulas.expression import CARD_PREFIX, Tree, names_in


class Lookahead:
    def __init__(self, program: Program) -> None:
        # A field such as a cost can be a formula, and so read a value wherever an entry or a card is looked at.
        self._read_by_fields: set[str] = set()
        self._read_by_effects: dict[str, set[str]] = defaultdict(set)
        for entry in program.entries.values():
            self._read_by_fields |= _names(entry.fields.values())
            for effect in entry.effects:
                for name in effect.to:
                    self._read_by_effects[name].update(effect.needs)

    def annotate(self, procedure: CompiledProcedure) -> CompiledProcedure:
        """The procedure with each roll's `reads`, `needed` and `traits`."""
        changing = {name for step in every_step(procedure.steps) for name in step.names}
        needed = _names([procedure.result or 0, *(outcome.when for outcome in procedure.outcomes)])
        traits: dict[str, list[Tree]] = defaultdict(list)
        steps = list(procedure.steps)
        for index, step in reversed(list(enumerate(steps))):
            if step.when is True:
                needed -= set(step.names)
            needed |= self._reads(step)
            if step.roll is None:
                continue
            roll = replace(step.roll, traits=tuple(traits[step.roll.deck]))
            if roll.deck:
                traits[roll.deck] = self._traits_before(step, roll, changing)
            decks_in_use = [DRAWN_PREFIX + deck for deck in traits if traits[deck]]
            reads = sorted(self._reads(step) & changing)
            still_needed = [*sorted(needed & changing), *decks_in_use, AT_DEPTH_LIMIT]
            steps[index] = replace(step, roll=replace(roll, reads=tuple(reads), needed=tuple(still_needed)))
        return replace(procedure, steps=tuple(steps))

    def _reads(self, step: CompiledStep) -> set[str]:
        """Words are left out, as they decide nothing. A refusal's are worked out, but any one branch will do."""
        names = set(self._read_by_fields)
        for each in every_step((step,)):
            names |= _names(trees_of(replace(each, say=())))
            if each.side:
                for name in each.names:
                    names |= self._read_by_effects[name]
        return names

    def _traits_before(self, step: CompiledStep, roll: Roll, changing: set[str]) -> list[Tree]:
        """What this draw and those after it can tell about a card that an earlier draw took."""
        if roll.reshuffle:
            return [] if step.when is True else list(roll.traits)
        traits = list(roll.traits)
        for _, tally in step.formulas:
            names = _names([tally])
            if self._read_by_fields & changing:
                traits += [["name", "card.kind"], ["name", "card.id"]]
            elif names & changing:
                # The tally cannot be worked out ahead, but cards with the same fields are sure to score alike.
                traits.append(True)
                traits += [["name", name] for name in sorted(names) if name.startswith(CARD_PREFIX)]
                if "card" in names:
                    traits += [["name", "card.kind"], ["name", "card.id"]]
            else:
                traits.append(tally)
        return traits


def _names(trees: Iterable[Tree]) -> set[str]:
    return {name for tree in trees for name in names_in(tree)}
