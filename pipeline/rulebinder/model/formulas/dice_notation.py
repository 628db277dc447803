"""Dice as players write them: `2d6`, `4dF`, `d66`, `d%`, `1d6!`, `4d6kh3`."""

import re
from dataclasses import dataclass

_DICE = r"(?P<count>[0-9]{0,9})d(?P<die>[0-9]{1,9}|f|%)"
_NOTATION = re.compile(rf"{_DICE}(?P<explodes>!{{0,2}})(?:(?P<keep>kh|kl|k|dh|dl)(?P<how_many>[0-9]{{0,9}}))?")
# Dice, then something other than the rest of a name such as `d6_count` or `dfire`.
_DICE_AND_MORE = re.compile(rf"{_DICE}(?P<rest>(?:[^\w]|[0-9]*(?:r|ro|k|kh|kl|x|e|cs|dl|dh)(?![a-z_])).*)")
_FATE_FACES = (-1, 0, 1)
_D6 = range(1, 7)
# One d6 gives the tens and another the units.
D66_FACES = tuple(10 * tens + units for tens in _D6 for units in _D6)
_PERCENTILE_SIDES = 100

# What may follow the dice in other programs, and how to say it here. The first that matches is given.
_ADVICE = {
    r"[0-9]*d[0-9f%]": "Roll each sort of die in a step of its own, and add them up in a later step.",
    r"^(![<>=0-9]|x|e)": "Say which faces explode with a key, as in 'explode: face >= 5'.",
    r"^!*r": "Say which faces are rerolled with a key, as in 'reroll: face == 1'.",
    r"[<>=]|cs": "Count successes in the tally, as in 'tally: {hits: face >= 5}'.",
    r"[-+*/]": "Dice stand alone, as in 'roll: 2d6'. Add to them in a later step, as in 'let: {total: dice + 1}'.",
}
_FORMS = "Write dice as 2d6, 4dF, d66, d%, 1d6!, 4d6kh3 or 2d20kl1."


@dataclass(frozen=True, slots=True)
class DiceNotation:
    """A die has `sides`, numbered from 1, or else `faces`. `keep` is None when every die counts."""

    count: int
    sides: int = 0
    faces: tuple[int, ...] = ()
    explodes: bool = False
    keep: int | None = None
    keeps_lowest: bool = False

    @property
    def values(self) -> range | tuple[int, ...]:
        """What one die can show, from the lowest up."""
        return self.faces or range(1, self.sides + 1)


def read_dice(text: str) -> DiceNotation | None:
    """None if the text is not dice and nothing else."""
    written = _NOTATION.fullmatch(_tidy(text))
    if not written:
        return None
    count = int(written["count"] or 1)
    sides, faces = _die(written["die"])
    keep = None
    if written["keep"]:
        how_many = int(written["how_many"] or 1)
        # To drop the lowest die is to keep all the higher ones.
        keep = max(count - how_many, 0) if written["keep"].startswith("d") else how_many
    return DiceNotation(count, sides, faces, bool(written["explodes"]), keep, written["keep"] in ("kl", "dh"))


def advice_for_dice(text: str) -> str:
    """For text that starts as dice and goes on in a way that is not read, what to write. Otherwise empty."""
    written = _DICE_AND_MORE.fullmatch(_tidy(text))
    if not written:
        return ""
    for pattern, advice in _ADVICE.items():
        if re.search(pattern, written["rest"]):
            return advice
    return _FORMS


def _tidy(text: str) -> str:
    return "".join(text.split()).lower()


def _die(written: str) -> tuple[int, tuple[int, ...]]:
    if written == "f":
        return 0, _FATE_FACES
    if written == "66":
        return 0, D66_FACES
    if written in ("%", "00"):
        return _PERCENTILE_SIDES, ()
    return int(written), ()
