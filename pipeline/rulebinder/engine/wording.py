"""Events put into words, as js/engine/wording.js does in the page. Every sentence comes from the program."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from rulebinder.engine.events import EffectChange, Event
from rulebinder.engine.pools import Throw
from rulebinder.engine.program import FaceValue, Phrase, Program, Words, errors_at
from rulebinder.engine.sides import EntryScope
from rulebinder.model.formulas.evaluation import evaluate
from rulebinder.model.formulas.values import EntryValue
from rulebinder.model.phrases import IN_ENGLISH, Phrasebook

_FATE_SIGNS: dict[FaceValue, str] = {-1: "−", 0: "0", 1: "+"}


@dataclass(frozen=True, slots=True)
class WordedChange:
    """What one entry's effect did, such as `+2`."""

    entry: Words
    amount: str


@dataclass(frozen=True, slots=True)
class WordedPick:
    """A die or a card to draw on the page. `look` is `card`, `words`, `number`, or a numbered die such as `d6`.

    `marks` counts the yes-or-no tallies that it meets, and is None if the roll has none.
    """

    face: Words
    look: str
    was: str
    added: bool
    kept: bool
    marks: int | None


@dataclass(frozen=True, slots=True)
class AccountLine:
    words: tuple[Words, ...]
    changes: tuple[WordedChange, ...] = ()
    picks: tuple[WordedPick, ...] = ()


def account(program: Program, events: Iterable[Event]) -> list[AccountLine]:
    """A line for each event that has something to say or to show."""
    lines = []
    for event in events:
        is_penalty = event.step is not None and event.step.penalty
        changes = tuple(_worded_change(change, is_penalty) for change in event.changes)
        picks = _worded_picks(program, event.throw) if event.throw else ()
        line = AccountLine(words_of(program, event), changes, picks)
        if line.words or line.changes or line.picks:
            lines.append(line)
    return lines


def words_of(program: Program, event: Event) -> tuple[Words, ...]:
    scope = EntryScope(program, event.values, event.held) if event.held else event.values
    if event.step is None:
        return fill(program.remarks[event.kind], scope, program.phrasebook)
    with errors_at(event.step.place):
        return fill(event.step.say, scope, program.phrasebook)


def plain(words: Iterable[Words]) -> str:
    return "".join(part.text for part in words)


def as_text(value: Any, phrasebook: Phrasebook = IN_ENGLISH) -> str:
    if isinstance(value, list):
        return ", ".join(as_text(item, phrasebook) for item in value)
    if isinstance(value, bool):
        return phrasebook.phrase("yes") if value else phrasebook.phrase("no")
    if isinstance(value, int):
        return str(value).replace("-", "−")
    return value.name if isinstance(value, EntryValue) else str(value)


def fill(phrase: Phrase, scope: Mapping[str, Any], phrasebook: Phrasebook) -> tuple[Words, ...]:
    words = []
    for part in phrase:
        if isinstance(part, Words):
            words.append(part)
            continue
        value = evaluate(part.value, scope)
        if isinstance(value, list):
            words += _listed(value, phrasebook)
        elif part.nouns:
            noun = part.nouns[0] if value == 1 else part.nouns[-1]
            words += [Words(f"{as_text(value)} "), Words(noun)]
        else:
            words.append(_as_words(value, phrasebook))
    return tuple(words)


def _as_words(value: Any, phrasebook: Phrasebook = IN_ENGLISH) -> Words:
    return Words(as_text(value, phrasebook), value.key if isinstance(value, EntryValue) else "")


def _listed(items: list[Any], phrasebook: Phrasebook) -> list[Words]:
    conjunction = phrasebook.phrase("and")
    words = []
    for index, item in enumerate(items):
        if index > 0:
            words.append(Words(f" {conjunction} " if index == len(items) - 1 else ", "))
        words.append(_as_words(item, phrasebook))
    return words


def _worded_change(change: EffectChange, is_penalty: bool) -> WordedChange:
    if change.operation == "set":
        amount = f"→ {as_text(change.amount)}"
    elif change.operation == "times":
        amount = " ".join([f"×{change.amount}"] * change.held.copies)
    else:
        added = change.amount * change.held.copies
        amount = f"{-added if is_penalty else added:+}".replace("-", "−")
    return WordedChange(_as_words(change.held.entry.as_value), amount)


def _worded_picks(program: Program, throw: Throw) -> tuple[WordedPick, ...]:
    roll = throw.pool.roll
    is_fate = set(roll.faces) == set(_FATE_SIGNS)

    def shown(value: FaceValue) -> Words:
        if roll.deck:
            return _as_words(program.entries[str(value)].as_value)
        return Words(_FATE_SIGNS[value] if is_fate else as_text(value))

    look = _look(throw)
    picks = []
    for index, chain in enumerate(throw.chains):
        for pick in chain:
            tests = [score for score in pick.face.scores if isinstance(score, bool)]
            marks = tests.count(True) if tests else None
            was = "" if pick.was is None else shown(pick.was).text
            picks.append(WordedPick(shown(pick.face.value), look, was, pick.added, index in throw.kept, marks))
    return tuple(picks)


def _look(throw: Throw) -> str:
    roll = throw.pool.roll
    if roll.deck:
        return "card"
    if roll.sides is not None:
        return f"d{len(throw.pool.faces)}"
    return "words" if any(isinstance(face, str) for face in roll.faces) else "number"
