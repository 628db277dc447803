"""Opening a PDF and choosing its pages, with a plain message for each way in which that can fail."""

import logging
import re
from pathlib import Path

from pdfminer.pdfdocument import PDFEncryptionError
from pdfplumber.pdf import PDF

from rulebinder.model.findings import InputError, Place, RawFinding, UsageError
from rulebinder.model.text.names import counted

# Both are well past any real rulebook.
MAX_PDF_BYTES = 512 * 2**20
MAX_PAGES = 1500
# In characters. A longer title is a description.
LONGEST_TITLE = 80

_STAND_IN_TITLE = re.compile(r"\.\w{2,5}$|^untitled|^\w+:\S", re.IGNORECASE)
_RANGE = re.compile(r"(?P<first>[0-9]{1,9})(?: *(?P<dash>[-–—]) *(?P<last>[0-9]{1,9})?)?")

# It reports every oddity of a file, none of which a user can act on.
logging.getLogger("pdfminer").setLevel(logging.CRITICAL)
logging.getLogger("pdfplumber").setLevel(logging.CRITICAL)


def refusal(file: Path, code: str, message: str) -> InputError:
    return InputError(RawFinding(code, message, Place(file)))


def open_pdf(file: Path) -> PDF:
    if file.stat().st_size > MAX_PDF_BYTES:
        message = f"The file is larger than the limit of {MAX_PDF_BYTES // 2**20} MB. Export it with smaller pictures."
        raise refusal(file, "too-large", message)
    damaged = "This is not a PDF, or it is damaged or cut short. Download or export it again."
    stream = file.open("rb")
    try:
        pdf = PDF(stream)  # It closes the stream when it is closed.
        if pdf.pages:
            return pdf
    except Exception as error:  # A damaged file can make the parser raise anything at all.
        if any(isinstance(cause, PDFEncryptionError) for cause in (error, *error.args)):
            stream.close()
            message = "This PDF is encrypted. Open it with its password, and save a copy that has none."
            raise refusal(file, "encrypted-pdf", message) from None
    stream.close()
    raise refusal(file, "broken-pdf", damaged)


def stated_title(pdf: PDF) -> str:
    """The title in the file's properties, unless a program filled that in with a file's name or the like."""
    title = pdf.metadata.get("Title")
    if not isinstance(title, str) or not title.isprintable() or len(title) > LONGEST_TITLE:
        return ""
    return "" if _STAND_IN_TITLE.search(title) else title.strip()


def chosen_pages(file: Path, choice: str, page_count: int) -> list[int]:
    """Page numbers from a choice such as `4-8,12` or `30-`. With no choice, all of them."""
    chosen: set[int] = set()
    for part in (choice.strip() or "1-").split(","):
        if part.strip():
            chosen.update(_page_range(file, part.strip(), page_count))
    if not chosen:
        raise UsageError(f"'{choice}' names no page. Write pages like 4-8,12.")
    if len(chosen) > MAX_PAGES:
        message = f"This is more than the limit of {MAX_PAGES:,} pages. Choose some with --pages."
        raise refusal(file, "too-large", message)
    return sorted(chosen)


def _page_range(file: Path, part: str, page_count: int) -> range:
    match = _RANGE.fullmatch(part)
    if not match:
        raise UsageError(f"'{part}' is not a page or a range of pages. Write them like 4-8,12.")
    first = last = int(match["first"])
    if match["dash"]:
        last = int(match["last"] or page_count)
    if not 1 <= first <= page_count or last > page_count:
        raise UsageError(f"{file.name} has {counted(page_count, 'page')}, counted from 1, so it has no '{part}'.")
    if first > last:
        raise UsageError(f"The pages '{part}' run backwards. Did you mean {last}-{first}?")
    return range(first, last + 1)
