"""The edits that put one line of visible text into the other notation."""

import re
from collections.abc import Iterator

from rulebinder.notation.edits import Edit, apply_edits
from rulebinder.notation.table import ICONS, LABEL_FORMS, Notation, NotationRow
from rulebinder.notation.terms import finder_for
from rulebinder.notation.words import NUMBER, SIGN, WordInLine, any_of, find_words

# What divides the cells of a table, or the figures on a card.
_DIVIDER = r"[|·•\t]| [/–—-] "
_CAPITALS = re.compile(r"(?<![\w'’-])[A-Z]{2,5}(?![\w'’]|-[^\W\d])")
_ROMAN_NUMERAL = re.compile(r"[IVX]+")


def lengthen(table: Notation, line: str, *, labels: bool = True) -> list[Edit]:
    """`labels` is whether a value that stands alone gets its label."""
    edits = []
    for word in finder_for(table).short_forms(line):
        term = table.long_for[word.text]
        if word.after[:1].isdigit():
            term += " "
        edits.append(Edit(word.start, word.end, term))
    if not labels:
        return edits
    for row in _label_rows(table):
        lone = [word for word in find_words(_values_pattern(row), line) if _stands_alone(table, word)]
        # Two values of one row in a line are a list of the choices, not a card's own.
        if len(lone) == 1:
            edits.append(Edit(lone[0].start, lone[0].start, f"{row.term}: "))
    return edits


def shorten(table: Notation, line: str, *, labels: bool = True) -> list[Edit]:
    """Only the edits that `lengthen` would undo, so that no meaning is lost on the way."""
    edits = _every_shortening(table, line, labels=labels)
    if not edits:
        return []
    long_line = apply_edits(line, lengthen(table, line, labels=labels))
    while edits:
        short_line = apply_edits(line, edits)
        undoing = lengthen(table, short_line, labels=labels)
        if apply_edits(short_line, undoing) == long_line:
            break
        undone = _undone(line, edits, set(undoing))
        if len(undone) == len(edits):
            # Each is read back and the line still differs, so one of them has changed how another word is read.
            undone = undone[: len(undone) // 2]
        edits = undone
    return edits


def unknown_terms(table: Notation, line: str) -> Iterator[WordInLine]:
    """Capitals that are used as a quantity, and that the table does not explain."""
    unknown = [word for word in find_words(_CAPITALS, line) if word.text not in table.words]
    is_shouted = line.isupper() and len(unknown) > 1
    for word in unknown:
        if _ROMAN_NUMERAL.fullmatch(word.text):
            continue
        has_modifier = re.search(rf"(?<!\w){SIGN}{NUMBER} $", word.before) or re.match(rf":? {SIGN}\d", word.after)
        if (has_modifier and not is_shouted) or finder_for(table).neighbours.is_in_formula(word):
            yield word


def _every_shortening(table: Notation, line: str, *, labels: bool) -> list[Edit]:
    edits = []
    for word in finder_for(table).long_forms(line):
        edits.append(Edit(word.start, word.end, table.short_for[word.text]))
    if labels:
        for row in _label_rows(table):
            for label in re.finditer(rf"(?<!\w){re.escape(row.term)}: (?={_values_pattern(row)})", line):
                edits.append(Edit(label.start(), label.end(), ""))
    return edits


def _undone(line: str, edits: list[Edit], undoing: set[Edit]) -> list[Edit]:
    """The edits of the line whose exact opposite is among `undoing`, which are edits of the edited line."""
    undone = []
    shift = 0
    for edit in sorted(edits):
        start = edit.start + shift
        opposite = Edit(start, start + len(edit.text), line[edit.start : edit.end])
        if opposite in undoing:
            undone.append(edit)
        shift += len(edit.text) - (edit.end - edit.start)
    return undone


def _label_rows(table: Notation) -> list[NotationRow]:
    return [row for row in table.rows if row.form in LABEL_FORMS and row.shorts]


def _values_pattern(row: NotationRow) -> str:
    """One of the row's values, or a run of its icons."""
    value = any_of(row.shorts)
    if row.form == ICONS:
        return rf"(?<!\w){value}(?:,? ?{value})*(?!\w)"
    return rf"(?<!\w){value}(?!\w)"


def _stands_alone(table: Notation, word: WordInLine) -> bool:
    """Alone in its line or cell, or set among a card's figures."""
    figure = _neighbour_pattern(table, word)
    term = any_of([row.term for row in table.rows])
    follows_figure = re.search(rf"{figure}[,;./]? +$", word.before)
    precedes_figure = re.match(rf"[,;./]? +(?:{figure}|{term}: )", word.after)
    opens_cell = re.search(rf"(?:^[\s>#*+-]*|(?:{_DIVIDER}) *)$", word.before)
    closes_cell = re.match(rf"\.? *(?:$|{_DIVIDER})", word.after)
    if follows_figure:
        closes_phrase = re.match(r"[;.)]|, *$", word.after)
        return bool(closes_cell or precedes_figure or closes_phrase)
    if precedes_figure:
        opens_phrase = re.search(r"[,;.()] *$", word.before)
        return bool(opens_cell or opens_phrase)
    return bool(opens_cell and closes_cell)


def _neighbour_pattern(table: Notation, word: WordInLine) -> str:
    """What counts as a card's figure beside the word: a term with its number, and an icon or a value if it is not."""
    icons: list[str] = []
    values: list[str] = []
    for row in _label_rows(table):
        if row.form == ICONS:
            icons += row.shorts
        else:
            values += row.shorts
    is_icon = re.match(any_of(icons), word.text)
    other_sort = any_of(values if is_icon else icons)
    return rf"(?:{finder_for(table).neighbours.statistic}|(?<!\w){other_sort}(?!\w))"
