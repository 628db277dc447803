"""Choose the reader for a source document."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from rulebinder.extract.blocks import Document, Progress
from rulebinder.extract.markdown.reader import read_markdown
from rulebinder.model.findings import InputError, Place, RawFinding, UsageError, errors_in
from rulebinder.store.files import read_bytes
from rulebinder.store.text import decode_text

_NEEDS_EXPORT = (".doc", ".docx", ".odt", ".rtf", ".pages", ".indd", ".idml", ".afpub", ".epub")
_SPREADSHEETS = (".csv", ".xlsx", ".xls", ".ods")
_PDF_SIGNATURE = b"%PDF-"


def _is_pdf(file: Path) -> bool:
    if not file.is_file():
        return False
    if file.suffix.lower() == ".pdf":
        return True
    with file.open("rb") as stream:
        return stream.read(len(_PDF_SIGNATURE)) == _PDF_SIGNATURE


def read_document(
    file: Path, pages: str = "", progress: Progress | None = None, glyphs: Mapping[str, str] | None = None
) -> Document:
    if _is_pdf(file):
        from rulebinder.extract.pdf.reader import read_pdf  # Deferred: pdfplumber is slow to import.

        return read_pdf(file, pages, glyphs or {}, progress)
    suffix = file.suffix.lower()
    if suffix in _NEEDS_EXPORT + _SPREADSHEETS:
        advice = "Use `rulebinder import` for a spreadsheet." if suffix in _SPREADSHEETS else "Export it as a PDF."
        message = f"`extract` reads PDF, Markdown and plain text, not {suffix}. {advice}"
        raise InputError(RawFinding("unreadable-file", message, Place(file)))
    decoded = decode_text(read_bytes(file), file)
    if errors_in(decoded.findings):
        raise InputError(*decoded.findings)
    if pages:
        raise UsageError("Pages can be chosen only in a PDF.")
    # Text copied from a web page has no-break spaces, even after a bullet.
    document = read_markdown(decoded.text.replace("\u00a0", " "), file.name)
    return replace(document, warnings=tuple(decoded.findings))
