"""Entries that are set as the rows or the cells of a table."""

import re

from rulebinder.extract.inline import escaped, plain
from rulebinder.extract.layouts.scope import BOLD_TERM, Claim, PrintedEntry, Scope, is_title, prose_line
from rulebinder.extract.sections import CELL_JOINT, SourceLine
from rulebinder.model.files.recipe import EntryRule

# A longer cell is an entry's text, even without a full stop.
MOST_TAG_WORDS = 32

_NAME_IN_CAPITALS = re.compile(r"(?P<name>[^a-z*]*[A-Z]{2})\s+(?P<text>.*)", re.DOTALL)
_BEFORE_BOLD_LABEL = re.compile(r" (?=\*\*[^*]+:\*\*)")


def rows(scope: Scope, at: int, rule: EntryRule) -> Claim | None:
    """A row that starts with a name. Its other cells are labels or text, and the nameless rows under it are text."""
    row = scope.lines[at]
    if row.shape != "row":
        return None
    if row.cells == row.header or (rule.skip_header and _is_first_row(scope, at)):
        return Claim([], [at])
    if not is_title(plain(row.cells[0]).rstrip("!?")):
        return None
    taken = scope.run_from(at, _continues_text)
    rows_of_text = scope.lines_at(taken[1:])
    other_cells = row.filled[1:]
    texts = [cell for cell in other_cells if _is_sentence(cell)]
    if not texts and not rows_of_text:
        # In a row that stands alone, the last cell is the text even if it lacks a full stop.
        texts = other_cells[-1:]
    tags = [cell for cell in other_cells if cell not in texts]
    body = [prose_line(text, row) for text in texts]
    body += [prose_line(below.filled[0], below) for below in rows_of_text]
    return Claim([PrintedEntry(row.cells[0], row.spot, body, tags)], taken)


def _is_first_row(scope: Scope, at: int) -> bool:
    return not any(line.shape == "row" for line in scope.lines[:at])


def _continues_text(line: SourceLine) -> bool:
    return not line.opens and len(line.filled) == 1 and not is_title(line.filled[0])


def _is_sentence(text: str) -> bool:
    return plain(text).rstrip(")\"'”").endswith((".", "!", "?")) or len(text.split()) > MOST_TAG_WORDS


def columns(scope: Scope, at: int, rule: EntryRule) -> Claim | None:
    """A table with a header: each row is an entry, named by one of its cells."""
    row = scope.lines[at]
    if row.shape != "row":
        return None
    header = row.header or _first_row_of_table(scope, at)
    if rule.header and not scope.matcher.fullmatch(rule.header, plain(CELL_JOINT.join(header))):
        return None
    if row.opens or row.is_subheader:
        return Claim([], [at])
    name_index = rule.name_column - 1
    name = row.cells[name_index] if name_index < len(row.cells) else ""
    is_wider_than_header = any(row.cells[len(header) :])
    # In a PDF, a lone cell across a wide table is the title of the rows below it.
    is_divider = len(row.filled) == 1 and len(header) > 2 and row.spot.page is not None
    if not name or is_wider_than_header or is_divider:
        return None
    tags, body = [], []
    for index, (header_cell, cell) in enumerate(zip(header, row.cells, strict=False)):
        if not cell or index == name_index:
            continue
        title = plain(header_cell).rstrip(":")
        if title in rule.columns:
            tags.append(f"{title}: {cell}")
        body.append(prose_line(f"**{escaped(title)}:** {cell}" if title else cell, row))
    return Claim([PrintedEntry(name, row.spot, body, tags)], [at])


def _first_row_of_table(scope: Scope, at: int) -> tuple[str, ...]:
    for index in range(at, -1, -1):
        if scope.lines[index].opens:
            return scope.lines[index].cells
    return ()


def cells(scope: Scope, at: int, rule: EntryRule) -> Claim | None:
    """A table used for layout: each cell is an entry that starts with its name, in capitals or in bold."""
    row = scope.lines[at]
    if row.shape != "row":
        return None
    entries = []
    for cell in row.filled:
        match = _NAME_IN_CAPITALS.fullmatch(cell) or BOLD_TERM.fullmatch(cell)
        if not match:
            return None
        body = [prose_line(part, row) for part in _BEFORE_BOLD_LABEL.split(match["text"])]
        entries.append(PrintedEntry(match["name"], row.spot, body))
    return Claim(entries, [at])
