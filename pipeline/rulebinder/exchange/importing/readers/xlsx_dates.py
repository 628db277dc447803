"""A workbook's dates and times as text."""

import calendar
import datetime
import re
from functools import lru_cache

from rulebinder.model.text.number_formats import literal_text

_TOKEN = re.compile(
    r'"[^"]*"?|[\\_*].|\[(?:h+|m+|s+)\]|\[[^\[\]]*\]|am/pm|a/p|y+|m+|d+|h+|s+(?:\.0+)?|.', re.IGNORECASE
)
_CODE = re.compile(r"\[?([ymdhs])\1*(?:\.0+)?\]?", re.IGNORECASE)
# The length of each unit of time, and how many of it make the next.
_SECONDS_IN = {"hour": 3600, "minute": 60, "second": 1}
_COUNT_OF = {"hour": 24, "minute": 60, "second": 60}
_UNITS = {"y": "year", "m": "month", "d": "day", "h": "hour", "s": "second"}

Moment = datetime.date | datetime.time | datetime.timedelta


def is_partial_date(value: Moment, code: str) -> bool:
    """Whether only two of day, month and year show, which is what a spreadsheet program makes of a typed `2/3`."""
    units = {unit for _, unit in _tokens(code)} - {""}
    return isinstance(value, datetime.date) and units in ({"day", "month"}, {"month", "year"})


def moment_as_text(value: Moment, code: str) -> str:
    """A whole date is written as 2025-03-01, since its order differs by locale. Anything else is as it is shown."""
    tokens = _tokens(code)
    units = {unit for _, unit in tokens} - {""}
    if not units or {"day", "month", "year"} <= units:
        return str(value).removesuffix(" 00:00:00")
    decimals = max(len(token.partition(".")[2]) for token, unit in tokens if unit)
    seconds = round(_seconds_of(value), decimals)
    is_twelve_hour = any(token.lower() in ("am/pm", "a/p") for token, _ in tokens)
    words = ["-" if seconds < 0 else ""]
    for token, unit in tokens:
        if unit in _SECONDS_IN:
            words.append(_time_part(abs(seconds), token, unit, is_twelve_hour))
        elif unit:
            words.append(_date_part(value, len(token), unit) if isinstance(value, datetime.date) else "")
        elif token.lower() in ("am/pm", "a/p"):
            morning, afternoon = token.upper().split("/")
            words.append(morning if seconds // _SECONDS_IN["hour"] % 24 < 12 else afternoon)
        else:
            words.append(literal_text(token))
    return "".join(words).strip()


@lru_cache(maxsize=256)
def _tokens(code: str) -> list[tuple[str, str]]:
    """Each token with the unit that it shows, if any. `m` is minutes after hours or before seconds, else the month."""
    tokens = _TOKEN.findall(code)
    if ";" in tokens:
        tokens = tokens[: tokens.index(";")]
    letters = {}
    for position, token in enumerate(tokens):
        match = _CODE.fullmatch(token)
        if match:
            letters[position] = match[1].lower()
    units = {}
    in_order = " " + "".join(letters.values()) + " "
    for position, before, letter, after in zip(letters, in_order, in_order[1:], in_order[2:], strict=False):
        is_minute = letter == "m" and (before == "h" or after == "s" or tokens[position].startswith("["))
        units[position] = "minute" if is_minute else _UNITS[letter]
    return [(token, units.get(position, "")) for position, token in enumerate(tokens)]


def _seconds_of(value: Moment) -> float:
    if isinstance(value, datetime.timedelta):
        return value.total_seconds()
    if isinstance(value, datetime.datetime | datetime.time):
        return value.hour * _SECONDS_IN["hour"] + value.minute * 60 + value.second + value.microsecond / 1e6
    return 0


def _time_part(seconds: float, token: str, unit: str, is_twelve_hour: bool) -> str:
    letters, point, decimals = token.strip("[]").partition(".")
    count = int(seconds // _SECONDS_IN[unit])
    if not token.startswith("["):  # In brackets, a unit counts on past the next.
        count %= _COUNT_OF[unit]
    if unit == "hour" and is_twelve_hour:
        count = count % 12 or 12
    fraction = f"{seconds:.{len(decimals)}f}".partition(".")[2]
    return f"{count:0{min(len(letters), 2)}}{point}{fraction}"


def _date_part(date: datetime.date, length: int, unit: str) -> str:
    """One letter gives a number, two give two digits, three a short name and four the whole name."""
    if unit == "year":
        return f"{date.year}" if length > 2 else f"{date.year % 100:02}"
    if length <= 2:
        return f"{getattr(date, unit):0{length}}"
    name = calendar.month_name[date.month] if unit == "month" else calendar.day_name[date.weekday()]
    return name[:3] if length == 3 else name
