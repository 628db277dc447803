"""The edits that put one line of visible text into the other notation."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rulebinder.notation.context import NUMBER, SIGN, WordInLine, any_of, reader_for
from rulebinder.notation.table import ICONS, LABEL_FORMS, Notation, NotationRow

_DIVIDER = r"[|·•\t]| [/–—-] "
_CAPITALS = re.compile(r"(?<![\w'’-])[A-Z]{2,5}(?![\w'’]|-[^\W\d])")
_ROMAN_NUMERAL = re.compile(r"[IVX]+")


@dataclass(frozen=True, slots=True, order=True)
class Edit:
    start: int
    end: int
    text: str


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    pieces, done = [], 0
    for edit in sorted(edits):
        pieces += [text[done : edit.start], edit.text]
        done = edit.end
    return "".join([*pieces, text[done:]])


def lengthen(table: Notation, line: str, *, labels: bool = True) -> list[Edit]:
    """`labels` is whether a value that stands alone gets its label."""
    edits = [
        Edit(spot.start, spot.end, table.long_for[spot.word] + (" " if spot.after[:1].isdigit() else ""))
        for spot in reader_for(table).short_forms(line)
    ]
    for row in _label_rows(table) if labels else ():
        lone = [spot for spot in map(WordInLine.of, re.finditer(_values(row), line)) if _stands_alone(table, spot)]
        # Two values of one row in a line are a list of the choices, not a card's own.
        edits += [Edit(spot.start, spot.start, f"{row.term}: ") for spot in lone if len(lone) == 1]
    return edits


def shorten(table: Notation, line: str, *, labels: bool = True) -> list[Edit]:
    """Only the edits that `lengthen` would undo, so that no meaning is lost on the way."""
    edits = [Edit(spot.start, spot.end, table.short_for[spot.word]) for spot in reader_for(table).long_forms(line)]
    for row in _label_rows(table) if labels else ():
        labelled = re.finditer(rf"(?<!\w){re.escape(row.term)}: (?={_values(row)})", line)
        edits += [Edit(*label.span(), "") for label in labelled]
    if not edits:
        return []
    meaning = apply_edits(line, lengthen(table, line, labels=labels))
    while edits:
        short = apply_edits(line, edits)
        undoing = lengthen(table, short, labels=labels)
        if apply_edits(short, undoing) == meaning:
            break
        readable = list(_undone(line, sorted(edits), set(undoing)))
        # If each is read back and the line still differs, one of them has changed how another word is read.
        edits = readable if len(readable) < len(edits) else readable[: len(readable) // 2]
    return edits


def unknown_terms(table: Notation, line: str) -> Iterator[WordInLine]:
    """Capitals that are used as a quantity, and that the table does not explain."""
    is_shouted = line.isupper() and sum(word not in table.words for word in _CAPITALS.findall(line)) > 1
    for spot in map(WordInLine.of, _CAPITALS.finditer(line)):
        if spot.word not in table.words and not _ROMAN_NUMERAL.fullmatch(spot.word):
            is_modified = re.search(rf"(?<!\w){SIGN}{NUMBER} $", spot.before) or re.match(rf":? {SIGN}\d", spot.after)
            if (is_modified and not is_shouted) or reader_for(table).is_in_formula(spot):
                yield spot


def _undone(line: str, edits: list[Edit], undoing: set[Edit]) -> Iterator[Edit]:
    shift = 0
    for edit in edits:
        start = edit.start + shift
        if Edit(start, start + len(edit.text), line[edit.start : edit.end]) in undoing:
            yield edit
        shift += len(edit.text) - (edit.end - edit.start)


def _label_rows(table: Notation) -> list[NotationRow]:
    return [row for row in table.rows if row.form in LABEL_FORMS and row.shorts]


def _values(row: NotationRow) -> str:
    """One of the row's values, or a run of its icons."""
    value = any_of(row.shorts)
    return rf"(?<!\w){value}(?:,? ?{value})*(?!\w)" if row.form == ICONS else rf"(?<!\w){value}(?!\w)"


def _stands_alone(table: Notation, spot: WordInLine) -> bool:
    """Alone in its line or cell, or set among a card's figures."""
    term = any_of([row.term for row in table.rows])
    icon = any_of([short for row in table.rows if row.form == ICONS for short in row.shorts])
    value = any_of([short for row in _label_rows(table) if row.form != ICONS for short in row.shorts])
    is_icon = re.match(icon, spot.word)
    neighbour = rf"(?:{reader_for(table).stat}|(?<!\w){value if is_icon else icon}(?!\w))"
    figure_before = re.search(rf"{neighbour}[,;./]? +$", spot.before)
    figure_after = re.match(rf"[,;./]? +(?:{neighbour}|{term}: )", spot.after)
    opens = re.search(rf"(?:^[\s>#*+-]*|(?:{_DIVIDER}) *)$", spot.before)
    closes = re.match(rf"\.? *(?:$|{_DIVIDER})", spot.after)
    if figure_before:
        return bool(closes or figure_after or re.match(r"[;.)]|, *$", spot.after))
    if figure_after:
        return bool(opens or re.search(r"[,;.()] *$", spot.before))
    return bool(opens and closes)
