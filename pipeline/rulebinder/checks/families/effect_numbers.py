"""An effect's numbers must be those of its entry's text, and of the source."""

import re
from collections import Counter
from collections.abc import Iterator

from rulebinder.model.files.mechanics import Proofread
from rulebinder.model.files.record import Placed
from rulebinder.model.findings import Place, RawFinding
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.facts import numbers_in
from rulebinder.model.text.links import without_links
from rulebinder.model.translation import has_translated_text

_WORD = re.compile(r"[0-9]{1,9}|[^\W\d]+")
_STRING_NAME_OR_NUMBER = re.compile(r"""'[^']*'|"[^"]*"|[^\W\d]\w*|(-?[0-9]+)""")
_MORE_NUMBER_WORDS = {"1": 1, "one": 1, "once": 1, "double": 2, "doubles": 2, "doubled": 2, "triple": 3, "triples": 3}


def check(game: Game) -> Iterator[RawFinding]:
    proofread = {}
    for file in game.mechanics:
        for key, numbers in file.value.proofread.items():
            proofread[key] = Placed(numbers, file.place.at("proofread", key))
    changing = [entry for entry in game.entries if entry.effects or entry.key in proofread]
    for entry in changing:
        record = proofread.pop(entry.key, None)
        # Numbers in words are known only in English. A translation is held to its original instead.
        if not has_translated_text(game, entry):
            yield from check_numbers(game, entry, record.value if record else None)
    for key, record in proofread.items():
        message = f"There is no entry '{key}'. Remove this line."
        yield RawFinding("dead-reference", message, record.place.key(), missing=(key,))


def _effect_numbers(entry: Entry) -> list[tuple[int, Place]]:
    """Every number in the entry's effects, in order, with its place."""
    numbers = []
    for index, effect in enumerate(entry.effects):
        for key, formula in ((effect.operation, effect.amount), ("when", effect.when or "")):
            place = entry.place("effects", index, key)
            numbers += [(int(digits), place) for digits in _STRING_NAME_OR_NUMBER.findall(formula) if digits]
    return numbers


def _text_numbers(game: Game, entry: Entry) -> list[int]:
    """Every number above 0 in the entry's text, in order, in figures or in words."""
    numbers: list[int] = []
    for word in _WORD.findall(without_links(game, entry.text).casefold()):
        if word in _MORE_NUMBER_WORDS:
            numbers.append(_MORE_NUMBER_WORDS[word])
        else:
            numbers += numbers_in(word)
    return numbers


def check_numbers(game: Game, entry: Entry, proofread: Proofread | None) -> Iterator[RawFinding]:
    placed, in_text = _effect_numbers(entry), _text_numbers(game, entry)
    numbers = tuple(number for number, _ in placed)
    lacking = _lacking([(abs(number), place) for number, place in placed], in_text) if entry.text.strip() else []
    for number, place in lacking:
        problem = f"does not say {number}" + (" that often" if number in in_text else "")
        message = f"{entry.name}: an effect uses {number}, but the text {problem}. Make the two agree."
        yield RawFinding("effect-mismatch", message, place, subject=entry.key)
    if proofread is None or numbers == proofread.effects:
        return
    was = ", ".join(map(str, proofread.effects)) or "none"
    now = ", ".join(map(str, numbers)) or "none"
    moved = (place for (number, place), old in zip(placed, proofread.effects, strict=False) if number != old)
    place = next(moved, entry.place("effects"))
    if not lacking and tuple(in_text) == proofread.text:
        message = f"{entry.name}: its effects' numbers went from {was} to {now}, but its text's did not. Update it."
        yield RawFinding("effect-mismatch", message, place, subject=entry.key)
    if not entry.changed:
        message = f"{entry.name}: its effects' numbers are {now}, not {was}. If that is meant, add 'changed: <reason>'."
        yield RawFinding("changed-effect", message, place, subject=entry.key)


def _lacking(placed: list[tuple[int, Place]], in_text: list[int]) -> list[tuple[int, Place]]:
    """The numbers that the text has fewer of."""
    spare, lacking = Counter(in_text), []
    for number, place in placed:
        if spare[number]:
            spare[number] -= 1
        elif number:
            lacking.append((number, place))
    # A text may well put 1 as "an extra die". That is believed only if no other number is left to be the one meant.
    if any(number > 1 and count > 0 for number, count in spare.items()):
        return lacking
    return [(number, place) for number, place in lacking if number != 1]
