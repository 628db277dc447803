"""Bold and italic words as Markdown, whether a workbook or HTML marked them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby

from rulebinder.exchange.importing.cell_values import RichText, tidy

_TYPED_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})\w[^*\n]*+(?<! )\1(?![\w*])")
_TIMES = re.compile(r"\d[\w(]|[\w)]\d")
_LEADING_PUNCTUATION = re.compile(r"[\W_]*")


@dataclass(frozen=True, slots=True)
class TextRun:
    """A stretch of text in one style."""

    text: str
    bold: bool = False
    italic: bool = False


def joined(runs: list[TextRun], *, is_cell_style: bool = False) -> str | None:
    """The runs as a tidy cell: a RichText if any words stand out. `is_cell_style` is as in RichText."""
    plain: str | None = tidy("".join(run.text for run in runs))
    if plain is None or not any((run.bold or run.italic) and run.text.strip() for run in runs):
        return plain
    if not _TYPED_EMPHASIS.search(plain):
        # Any asterisk is then only an asterisk, and must not pair up with the marks that are about to be added.
        runs = [replace(run, text=run.text.replace("*", "\\*")) for run in runs]
    markdown = "\n".join(map(_line_as_markdown, _lines(runs)))
    return RichText(plain, tidy(markdown), is_cell_style)


def _lines(runs: Iterable[TextRun]) -> list[list[TextRun]]:
    """Markdown's emphasis cannot reach from one paragraph or list item to the next."""
    lines: list[list[TextRun]] = [[]]
    for run in runs:
        first, *others = run.text.split("\n")
        lines[-1].append(TextRun(first, run.bold, run.italic))
        lines += [[TextRun(text, run.bold, run.italic)] for text in others]
    return lines


def _line_as_markdown(runs: list[TextRun]) -> str:
    """Each stretch in one style is marked by itself, so that the marks never overlap."""
    stretches = []
    for (bold, italic), alike in groupby((run for run in runs if run.text), lambda run: (run.bold, run.italic)):
        stretches.append(TextRun("".join(run.text for run in alike), bold, italic))
    line = ""
    for index, stretch in enumerate(stretches):
        following = stretches[index + 1].text if index + 1 < len(stretches) else ""
        line += _marked(stretch, before=line[-1:], after=following[:1])
    return line


def _marked(run: TextRun, before: str, after: str) -> str:
    """Markdown sees no mark that has a space on its inner side, or punctuation inside and a letter outside."""
    if not run.bold and not run.italic:
        return run.text
    start = len(run.text) - len(run.text.lstrip())
    end = len(run.text.rstrip())
    if start == 0 and (before.isalnum() or before == "*"):
        start = _punctuation_length(run.text)
    if end == len(run.text) and after.isalnum():
        end -= _punctuation_length(run.text[::-1])
    if start >= end:
        return run.text
    mark = "**" if run.bold else ""
    if run.italic:
        mark += "*"
    lead, words, trail = run.text[:start], run.text[start:end], run.text[end:]
    if mark == "*" and (_is_times(before + lead, words) or _is_times(words, trail + after)):
        mark = ""
    return lead + mark + words + mark + trail


def _is_times(left: str, right: str) -> bool:
    """Whether one asterisk between these would be read as multiplying. The italics are then given up."""
    return bool(_TIMES.fullmatch(left[-1:] + right[:1]))


def _punctuation_length(text: str) -> int:
    return len(text) - len(_LEADING_PUNCTUATION.sub("", text, count=1))
