"""Opening a PDF and choosing its pages, with a plain message for each way in which that can fail."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pdfplumber
from pdfminer.pdfdocument import PDFEncryptionError
from pdfplumber.pdf import PDF

from rulebinder.extract.pdf.characters import Drawing, PageTooLargeError, Recorder
from rulebinder.model.findings import InputError, Place, RawFinding, UsageError
from rulebinder.model.text.names import counted

MAX_PDF_BYTES = 512 * 2**20
MAX_PAGES = 1500
LONGEST_TITLE = 80

_STAND_IN_TITLE = re.compile(r"\.\w{2,5}$|^untitled|^\w+:\S", re.IGNORECASE)
_RANGE = re.compile(r"(?P<first>[0-9]{1,9})(?: *(?P<dash>[-–—]) *(?P<last>[0-9]{1,9})?)?")

# It reports every oddity of a file, none of which a user can act on.
logging.getLogger("pdfminer").setLevel(logging.CRITICAL)
logging.getLogger("pdfplumber").setLevel(logging.CRITICAL)


def refusal(file: Path, code: str, message: str) -> InputError:
    return InputError(RawFinding(code, message, Place(file)))


@contextmanager
def open_pdf(file: Path) -> Iterator[PDF]:
    if file.stat().st_size > MAX_PDF_BYTES:
        message = f"The file is larger than the limit of {MAX_PDF_BYTES // 2**20} MB. Export it with smaller pictures."
        raise refusal(file, "too-large", message)
    with file.open("rb") as stream:
        try:
            pdf = pdfplumber.open(stream)
            page_count = len(pdf.pages)
        except Exception as error:  # A damaged file can make the parser raise anything at all.
            if any(isinstance(cause, PDFEncryptionError) for cause in (error, *error.args)):
                message = "This PDF is encrypted. Open it with its password, and save a copy that has none."
                raise refusal(file, "encrypted-pdf", message) from None
            page_count = 0
        if not page_count:
            message = "This is not a PDF, or it is damaged or cut short. Download or export it again."
            raise refusal(file, "broken-pdf", message)
        yield pdf


def stated_title(pdf: PDF) -> str:
    """The title in the file's properties, unless a program filled that in with a file's name or the like."""
    title = pdf.metadata.get("Title")
    is_real = isinstance(title, str) and title.isprintable() and len(title) <= LONGEST_TITLE
    return str(title).strip() if is_real and not _STAND_IN_TITLE.search(str(title)) else ""


def chosen_pages(file: Path, choice: str, page_count: int) -> list[int]:
    """Page numbers from a choice such as `4-8,12` or `30-`. With no choice, all of them."""
    chosen: set[int] = set()
    for part in filter(None, map(str.strip, (choice.strip() or "1-").split(","))):
        span = _RANGE.fullmatch(part)
        if not span:
            raise UsageError(f"'{part}' is not a page or a range of pages. Write them like 4-8,12.")
        first = int(span["first"])
        last = int(span["last"] or (page_count if span["dash"] else first))
        if not 1 <= first <= page_count or last > page_count:
            raise UsageError(f"{file.name} has {counted(page_count, 'page')}, counted from 1, so it has no '{part}'.")
        if first > last:
            raise UsageError(f"The pages '{part}' run backwards. Did you mean {last}-{first}?")
        chosen.update(range(first, last + 1))
    if not chosen:
        raise UsageError(f"'{choice}' names no page. Write pages like 4-8,12.")
    if len(chosen) > MAX_PAGES:
        raise refusal(
            file, "too-large", f"This is more than the limit of {MAX_PAGES:,} pages. Choose some with --pages."
        )
    return sorted(chosen)


def draw_page(file: Path, pdf: PDF, recorder: Recorder, number: int) -> Drawing:
    page = pdf.pages[number - 1]
    try:
        return recorder.read(page)
    except PageTooLargeError as error:
        raise refusal(file, "too-large", f"Page {number} {error}. Leave it out with --pages.") from None
    except Exception:  # As above.
        message = f"Page {number} is damaged. Export the PDF again, or leave the page out with --pages."
        raise refusal(file, "broken-pdf", message) from None
    finally:
        # The parser would otherwise keep every page's drawing and pictures until the file is closed.
        page.page_obj.contents = []
        pdf.doc._cached_objs.clear()
