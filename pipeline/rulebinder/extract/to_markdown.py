"""Lines back into Markdown, with flattened lists and grids of bullets made lists again."""

import re
from itertools import groupby

from rulebinder.extract.sections import SourceLine

_BULLET = re.compile(r"(?:^| )• ")
_LETTERED = re.compile(r"[A-Z]\) |• ")
_LABEL = re.compile(r"\*\*[^*]+(?::\*\*|\*\*:)|[A-Z][A-Za-z]*(?: [A-Z][a-z]+){0,2}: ")
_INDENT = "    "


def as_markdown(lines: list[SourceLine]) -> str:
    runs: list[list[SourceLine]] = []
    for line in lines:
        same_shape = bool(runs) and runs[-1][-1].shape == line.shape
        # Markdown would run a line such as `Range: 30 feet` into the one before it.
        opens = line.opens or (line.shape == "prose" and _LABEL.match(line.text))
        if same_shape and (not opens or line.shape == "item"):
            runs[-1].append(line)
        else:
            runs.append([line])
    writers = {"prose": _paragraph, "item": _list, "row": _grid}
    return "\n\n".join(filter(None, (writers[run[0].shape](run) for run in runs)))


def _paragraph(lines: list[SourceLine]) -> str:
    lead, *items = _BULLET.split("\n".join(line.text for line in lines))
    return "\n\n".join(filter(None, [lead, "\n".join(f"- {item}" for item in items)]))


def _list(lines: list[SourceLine]) -> str:
    written = []
    depths: list[int] = []
    for line in lines:
        depths = [*(outer for outer in depths if outer < line.depth), line.depth]
        indent = _INDENT * (len(depths) - 1)
        first, *merged = _BULLET.split(line.text)
        written.append(f"{indent}{f'{line.number}.' if line.number else '-'} {first}")
        written += [f"{indent}- {item}" for item in merged]
    return "\n".join(written)


def _grid(rows: list[SourceLine]) -> str:
    cells = [cell for row in rows for cell in row.filled]
    if all(_LETTERED.match(cell) for cell in cells):
        return "\n".join(f"- {cell.removeprefix('• ')}" for cell in cells)
    parts = []
    # A row with one cell filled is a line of text that the converter left in the grid.
    for is_text, run in groupby(rows, key=lambda row: len(row.filled) == 1 and not (row.header or row.spot.page)):
        alike = list(run)
        parts += [row.filled[0] for row in alike] if is_text else [_table([row.cells for row in alike])]
    return "\n\n".join(parts)


def _table(rows: list[tuple[str, ...]]) -> str:
    width = max(map(len, rows))
    escaped = [
        [cell.replace("|", "\\|").replace("\n", " ") for cell in row] + [""] * (width - len(row)) for row in rows
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in [escaped[0], ["---"] * width, *escaped[1:]])
