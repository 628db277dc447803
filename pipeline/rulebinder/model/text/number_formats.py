"""A number as a spreadsheet program shows it under a format such as `"$"0.00`, `0%` or `# ?/?`.

The formats are those of ECMA-376, part 1, section 18.8.31. A workbook does not say in which locale it was seen, so the
decimal mark is always a point.
"""

import operator
import re
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

# What a spreadsheet program holds of a number, and allows in a format.
MOST_DIGITS = 15
LONGEST_FORMAT = 255

_TOKEN = re.compile(r'"[^"]*"?|[\\_*].|\[[^\[\]]*\]|general|e[-+]|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?\d{1,15}(?:\.\d+)?)\]")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
# Room for the largest float, written out under the longest format.
_ARITHMETIC = Context(prec=2000, rounding=ROUND_HALF_UP)

# These are matched against a section's shape.
_FRACTION = re.compile(r"(?P<above>[0#?]+)L*/L*(?P<below>[0#?]+|9[90]*)")
_SEPARATING_COMMA = re.compile(r"[0#?],+[0#?]")
_SCALING_COMMAS = re.compile(r"(?<=[0#?.]),++(?![0#?])")
_PLACEHOLDERS = "0#?"
_MOST_SECTIONS = 4


@dataclass(frozen=True, slots=True)
class FormattedNumber:
    """`number` is what the text says: 33 for `33%`, and 3.33 for a third of ten that is shown with two decimals."""

    text: str
    number: float


@dataclass(frozen=True, slots=True)
class _Section:
    """One of a format's parts between semicolons, which are for positive numbers, negative ones, zero and text.

    `shape` has a character for each token, and `texts` has what that token shows by itself. In the shape, L is a
    literal, G is General, E is an exponent, 9 is a digit from 1 to 9, and the others stand for themselves.
    """

    shape: str
    texts: tuple[str, ...]
    condition: tuple[str, float] | None


def format_number(number: float, code: str) -> FormattedNumber:
    section, shows_sign = _section_for(number, _sections(code))
    size = Decimal(f"{abs(number):.{MOST_DIGITS}g}").scaleb(2 * section.shape.count("%"))
    texts = list(section.texts)
    fraction = _FRACTION.search(section.shape)
    if fraction:
        shown = _fill_fraction(texts, section.shape, fraction, size)
    elif "E" in section.shape:
        shown = _fill_scientific(texts, section.shape, size)
    elif _positions(section.shape, _PLACEHOLDERS):
        shown = _fill_decimal(texts, section.shape, size)
    else:
        shown = size
        for position in _positions(section.shape, "G@"):
            texts[position] = f"{size:f}"
    is_negative = number < 0 and shown != 0
    text = " ".join("".join(texts).split())
    if is_negative and shows_sign and text:
        text = "-" + text
    return FormattedNumber(text, float(f"{-shown if is_negative else shown:.{MOST_DIGITS}g}"))


def format_text(text: str, code: str) -> str:
    """A format's last section may put words round a text, as in `"Level "@`, or hide it."""
    sections = _sections(code)
    last = sections[-1]
    if "@" not in last.shape and len(sections) < _MOST_SECTIONS:
        return text
    texts = list(last.texts)
    for position in _positions(last.shape, "@G"):
        texts[position] = text
    return "".join(texts).strip()


@lru_cache(maxsize=256)
def with_literal_percent(code: str) -> str:
    """The format that shows 33 as this one shows 0.33."""
    return "".join('"%"' if token == "%" else token for token in _TOKEN.findall(code))


@lru_cache(maxsize=256)
def _sections(code: str) -> tuple[_Section, ...]:
    groups: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:LONGEST_FORMAT]):
        if token == ";":
            groups.append([])
        else:
            groups[-1].append(token)
    return tuple(map(_read_section, groups))


def _read_section(tokens: list[str]) -> _Section:
    condition = None
    for token in tokens:
        match = _CONDITION.fullmatch(token)
        if match:
            condition = match[1], float(match[2])
    parts = [_read_token(token) for token in tokens]
    return _Section("".join(shape for shape, _ in parts), tuple(text for _, text in parts), condition)


def _read_token(token: str) -> tuple[str, str]:
    """Its character in the shape, and its text."""
    if token in ("0", "#", "?", ".", ",", "/", "%", "@"):
        return token, token
    if token in "123456789":
        return "9", token
    if token.lower() == "general":
        return "G", ""
    if token.lower() in ("e+", "e-"):
        return "E", token
    return "L", literal_text(token)


def literal_text(token: str) -> str:
    """What a token that is no placeholder shows."""
    match token[0]:
        case '"':
            return token.strip('"')
        case "\\":
            return token[1:]
        case "_" | "*":
            return ""  # Padding, which lines up a column.
        case "[":
            # `[$€-407]` is a currency's sign and a locale. Colours and conditions show nothing.
            return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    return token


def _section_for(number: float, sections: tuple[_Section, ...]) -> tuple[_Section, bool]:
    """The section that applies, and whether a minus must be put before it: one for negative numbers has its own."""
    if len(sections) > 1 and "@" in sections[-1].shape:
        sections = sections[:-1]
    if any(section.condition for section in sections):
        return _conditional_section(number, sections)
    if number < 0 and len(sections) > 1:
        return sections[1], False
    if number == 0 and len(sections) > 2:
        return sections[2], False
    return sections[0], True


def _conditional_section(number: float, sections: tuple[_Section, ...]) -> tuple[_Section, bool]:
    for section in sections:
        if section.condition is None:
            return section, "-" not in section.texts
        sign, bound = section.condition
        if _COMPARISONS[sign](number, bound):
            is_for_negatives = bound < 0 or (sign, bound) == ("<", 0)
            return section, not is_for_negatives
    return _read_section(["General"]), True


def _positions(shape: str, characters: str, start: int = 0, end: int | None = None) -> list[int]:
    return [position for position in range(len(shape))[start:end] if shape[position] in characters]


def _fill_decimal(texts: list[str], shape: str, size: Decimal) -> Decimal:
    """Puts the digits in place of their placeholders. Gives the number as it was rounded, as all `_fill_` do."""
    point = shape.index(".") if "." in shape else len(shape)
    whole_positions = _positions(shape, _PLACEHOLDERS, end=point)
    decimal_positions = _positions(shape, _PLACEHOLDERS, start=point)
    # Each comma after the last digit counts the number in thousands, as in `0,"k"`.
    scale = 3 * len("".join(_SCALING_COMMAS.findall(shape)))
    for comma in (*_SCALING_COMMAS.finditer(shape), *re.finditer(r"(?<=[0#?]),+", shape)):
        texts[comma.start() : comma.end()] = [""] * len(comma[0])
    rounded = _rounded(size.scaleb(-scale), len(decimal_positions))
    whole, _, decimals = f"{rounded:f}".partition(".")
    if whole_positions:
        _fill_whole(texts, shape, whole_positions, whole, grouped=bool(_SEPARATING_COMMA.search(shape[:point])))
    else:
        texts[point] = whole.lstrip("0") + "."
    needed = decimals.rstrip("0")
    for index, position in enumerate(decimal_positions):
        texts[position] = decimals[index] if index < len(needed) or shape[position] == "0" else ""
    return rounded.scaleb(scale)


def _fill_whole(texts: list[str], shape: str, positions: list[int], whole: str, *, grouped: bool = False) -> None:
    """From the right. The first placeholder takes all the digits that are left over."""
    placeholders = "".join(shape[position] for position in positions)
    fewest_digits = len(placeholders.lstrip("#?"))
    digits = list(whole.lstrip("0").zfill(fewest_digits))
    if grouped:
        for index in range(len(digits) - 4, -1, -3):  # Every third digit from the right is followed by a comma.
            digits[index] += ","
    for position in reversed(positions[1:]):
        texts[position] = digits.pop() if digits else ""
    texts[positions[0]] = "".join(digits)


def _fill_scientific(texts: list[str], shape: str, size: Decimal) -> Decimal:
    mark = shape.index("E")
    before_point, _, after_point = shape[:mark].partition(".")
    # With several digits before the point, as in `##0.0E+0`, the exponent is a multiple of their number.
    step = len(_positions(before_point, _PLACEHOLDERS)) or 1
    decimals = len(_positions(after_point, _PLACEHOLDERS))
    exponent = size.adjusted() // step * step if size else 0
    if _rounded(size.scaleb(-exponent), decimals) >= 10**step:
        exponent += step
    mantissa = size.scaleb(-exponent)
    if _positions(shape, _PLACEHOLDERS, end=mark):
        mantissa = _fill_decimal(texts, shape[:mark], mantissa)
    letter, plus = texts[mark][0], texts[mark][1:].strip("-")
    texts[mark] = letter + ("-" if exponent < 0 else plus)
    exponent_positions = _positions(shape, _PLACEHOLDERS, start=mark)
    if exponent_positions:
        _fill_whole(texts, shape, exponent_positions, str(abs(exponent)))
    return mantissa.scaleb(exponent)


def _fill_fraction(texts: list[str], shape: str, fraction: re.Match[str], size: Decimal) -> Decimal:
    start, end = fraction.span()
    below = "".join(texts[fraction.start("below") : end])
    if fraction["below"].startswith("9"):
        denominator = int(below)
        numerator = int(_rounded(size * denominator, 0))
    else:
        numerator, denominator = Fraction(size).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    shown = Decimal(numerator) / denominator
    texts[start:end] = [""] * (end - start)
    whole_positions = _positions(shape, _PLACEHOLDERS, end=start)
    if not whole_positions:
        texts[start] = f"{numerator}/{denominator}"
        return shown
    whole, numerator = divmod(numerator, denominator)
    for position in _positions(shape, _PLACEHOLDERS + ",", end=start):
        texts[position] = ""
    if whole or not numerator or shape[whole_positions[-1]] == "0":
        texts[whole_positions[-1]] = str(whole)
    if numerator:
        texts[start] = f"{numerator}/{denominator}"
    return shown


def _rounded(number: Decimal, decimals: int) -> Decimal:
    return number.quantize(Decimal(1).scaleb(-decimals), context=_ARITHMETIC)
