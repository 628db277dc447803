"""The translator's rows as a workbook."""

from collections.abc import Sequence
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from rulebinder.exchange.export.workbook import LONGEST_CELL, saved, typed_cell
from rulebinder.exchange.translating.rows import TranslationRow
from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.findings import RulebinderError

# In characters.
_WIDTHS = {"kind": 14, "id": 22, "field": 12, "original": 60, "translation": 60, "outdated": 40, "written_from": 16}


def translation_workbook(rows: Sequence[TranslationRow]) -> bytes:
    for row in rows:
        if max(map(len, row)) > LONGEST_CELL:
            raise RulebinderError(f"The {row.field} of {row.kind}:{row.id} is too long for a workbook's cell.")
    book: Any = Workbook(write_only=True)
    worksheet = book.create_sheet("translation")
    text = FieldSpec()
    headers = []
    for number, name in enumerate(TranslationRow._fields, 1):
        worksheet.column_dimensions[get_column_letter(number)].width = _WIDTHS[name]
        headers.append(typed_cell(worksheet, name, text))
        headers[-1].font = Font(bold=True)
    worksheet.freeze_panes = "A2"
    worksheet.auto_filter.ref = f"A1:{get_column_letter(len(headers))}{len(rows) + 1}"
    worksheet.append(headers)
    for row in rows:
        worksheet.append([typed_cell(worksheet, value, text) for value in row])
    return saved(book)
