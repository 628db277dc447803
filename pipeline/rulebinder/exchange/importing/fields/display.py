"""How a column's numbers are shown: the format that a workbook gave them, kept with their field."""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from typing import Any

from rulebinder.exchange.importing.cell_values import ShownNumber, as_text
from rulebinder.exchange.importing.numbers import read_number
from rulebinder.exchange.importing.spreadsheet import Spreadsheet, fold
from rulebinder.model.files.kinds import PLAIN_NUMBER_TYPES, FieldSpec
from rulebinder.model.text.display import formatted, in_figures
from rulebinder.model.text.number_formats import LONGEST_FORMAT, format_number

# A column with more formats than this has no one format to speak of.
_MOST_FORMATS_TRIED = 3
_FIGURE = re.compile(r"(?:(?P<whole>\d{1,15}) )?(?P<fraction>\d{1,15}/[1-9]\d{0,14})|[\d,]{0,20}\.?\d{1,15}")
# A format may count in thousands or millions.
_SCALES = (1, 1e3, 1e6)


def with_display(spec: FieldSpec, cells: list[Any], mark: str) -> FieldSpec:
    """The field with the format that shows most of the cells as they were seen, and labels for the others."""
    formats = Counter(cell.number_format for cell in cells if isinstance(cell, ShownNumber))
    if spec.type not in PLAIN_NUMBER_TYPES or not formats:
        return spec
    texts = {number: seen[0] for number, seen in _texts_by_number(cells, mark).items()}
    common = [code for code, _ in formats.most_common(_MOST_FORMATS_TRIED) if len(code) <= LONGEST_FORMAT]
    exceptions = {code: _exceptions(texts, code) for code in ("", *common)}
    best = min(exceptions, key=lambda code: len(exceptions[code]))
    return spec.model_copy(update={"format": best, "labels": exceptions[best]})


def mixes_units(cells: list[Any], mark: str) -> bool:
    """Whether one number stands for two things, as in `1 ft` and `1 mile`. Such a column can only be text."""
    if not any(isinstance(cell, ShownNumber) for cell in cells):
        return False
    for texts in _texts_by_number(cells, mark).values():
        units = {_FIGURE.sub("", text).strip(" +-") for text in texts}
        if len(units - {""}) > 1:
            return True
    return False


def _texts_by_number(cells: list[Any], mark: str) -> dict[float, list[str]]:
    """The ways in which each number is shown, the commonest first."""
    texts: dict[float, list[str]] = {}
    for (text, number), _ in Counter(_as_seen(cell, mark) for cell in cells).most_common():
        if number is not None:
            texts.setdefault(number, []).append(text)
    return texts


def _as_seen(cell: Any, mark: str) -> tuple[str, float | None]:
    number = read_number(cell, mark)
    if isinstance(cell, ShownNumber) or number is None:
        return as_text(cell), number
    return in_figures(number), number


def _exceptions(texts: dict[float, str], code: str) -> dict[str, str]:
    exceptions = {}
    for number, text in texts.items():
        if text != (format_number(number, code).text if code else in_figures(number)):
            exceptions[in_figures(number)] = text
    return exceptions


def with_known_formats(spreadsheet: Spreadsheet, known: dict[str, FieldSpec]) -> Spreadsheet:
    """Text such as `$2.50` is a number again in a field that shows its numbers so, as it is in an exported CSV."""
    specs = {}
    for field, spec in known.items():
        if spec.format or (spec.labels and spec.type in PLAIN_NUMBER_TYPES):
            for index, header in enumerate(spreadsheet.headers):
                if fold(header) in (fold(field), fold(spec.label)):
                    specs[index] = spec
    if not specs:
        return spreadsheet
    rows = []
    for row in spreadsheet.rows:
        cells = list(row.cells)
        for index, spec in specs.items():
            cells[index] = _read_back(cells[index], spec)
        rows.append(replace(row, cells=tuple(cells)))
    return replace(spreadsheet, rows=tuple(rows))


def _read_back(cell: Any, spec: FieldSpec) -> Any:
    if isinstance(cell, list):
        return [_read_back(item, spec) for item in cell]
    if not isinstance(cell, str) or isinstance(cell, ShownNumber):
        return cell
    number = _number_shown_as(str(cell), spec)
    return cell if number is None else ShownNumber(cell, number, spec.format)


def _number_shown_as(text: str, spec: FieldSpec) -> float | None:
    for figures, label in spec.labels.items():
        if label == text:
            return read_number(figures, ".")
    figure = _FIGURE.search(text)
    if not figure:  # A format may show a zero as a dash.
        return 0 if formatted(spec, 0) == text else None
    if figure["fraction"]:
        size = float(int(figure["whole"] or 0) + Fraction(figure["fraction"]))
    else:
        size = float(figure[0].replace(",", ""))
    for scale in _SCALES:
        for number in (size * scale, -size * scale):
            if formatted(spec, number) == text:
                return format_number(number, spec.format).number
    # Someone who edits a price may well type `$3` for `$3.00`.
    unit = _FIGURE.sub("", text)
    shown = format_number(size, spec.format)
    return size if unit and unit == _FIGURE.sub("", shown.text) and shown.number == size else None
