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
        if runs and _continues(runs[-1][-1], line):
            runs[-1].append(line)
        else:
            runs.append([line])
    writers = {"prose": _paragraph, "item": _list, "row": _grid}
    blocks = [writers[run[0].shape](run) for run in runs]
    return "\n\n".join(filter(None, blocks))


def _continues(previous: SourceLine, line: SourceLine) -> bool:
    if previous.shape != line.shape:
        return False
    if line.shape == "item":
        return True
    # Markdown would run a line such as `Range: 30 feet` into the one before it.
    if line.shape == "prose" and _LABEL.match(line.text):
        return False
    return not line.opens


def _paragraph(lines: list[SourceLine]) -> str:
    text = "\n".join(line.text for line in lines)
    lead, *items = _BULLET.split(text)
    bullets = "\n".join(f"- {item}" for item in items)
    return "\n\n".join(filter(None, [lead, bullets]))


def _list(lines: list[SourceLine]) -> str:
    written = []
    outer_depths: list[int] = []
    for line in lines:
        outer_depths = [depth for depth in outer_depths if depth < line.depth]
        indent = _INDENT * len(outer_depths)
        outer_depths.append(line.depth)
        marker = f"{line.number}." if line.number else "-"
        first, *merged = _BULLET.split(line.text)
        written.append(f"{indent}{marker} {first}")
        written += [f"{indent}- {item}" for item in merged]
    return "\n".join(written)


def _grid(rows: list[SourceLine]) -> str:
    cells = []
    for row in rows:
        cells += row.filled
    if all(_LETTERED.match(cell) for cell in cells):
        return "\n".join(f"- {cell.removeprefix('• ')}" for cell in cells)
    parts = []
    for is_text, run in groupby(rows, key=_is_stray_text):
        if is_text:
            parts += [row.filled[0] for row in run]
        else:
            parts.append(_table([row.cells for row in run]))
    return "\n\n".join(parts)


def _is_stray_text(row: SourceLine) -> bool:
    """A row with one cell filled is a line of text that a converter left in a grid of tabs."""
    return len(row.filled) == 1 and not row.header and not row.spot.page


def _table(rows: list[tuple[str, ...]]) -> str:
    width = max(map(len, rows))
    written = []
    for row in rows:
        cells = [cell.replace("|", "\\|").replace("\n", " ") for cell in row]
        cells += [""] * (width - len(row))
        written.append(cells)
    written.insert(1, ["---"] * width)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in written)
