"""Look through a page's drawing instructions before they are followed, and refuse a page with too many."""

import re
import zlib
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from pdfminer.pdftypes import PDFStream, dict_value, stream_value
from pdfminer.psparser import literal_name
from pdfplumber.page import Page

# Each is several times what the fullest real page has, and still takes only seconds to read.
MAX_PAGE_CHARACTERS = 50_000
MAX_PAGE_DRAWING_BYTES = 16 * 2**20
# Each use of a stored drawing counts as at least this much, so that drawings which use each other cannot run for ever.
LEAST_DRAWING_BYTES = 1024

_USE_OF_DRAWING = re.compile(rb"/([^\s/]{1,127})\s+Do\b")
_FILL_AND_STROKE_TEXT = re.compile(rb"\s2\s+Tr\b")


class PageTooLargeError(Exception):
    """The message says which limit a page is past."""


@dataclass
class Instructions:
    """`strokes_text` says that some letters are outlined as well as filled, which makes them look bold."""

    size: int = 0
    strokes_text: bool = False
    _open: list[int | None] = field(default_factory=list)

    def add(self, stream: PDFStream, resources: Any, uses: int = 1) -> None:
        """Counts the stream, and the stored drawings that it uses."""
        if stream.objid in self._open:
            return
        self._count(max(LEAST_DRAWING_BYTES, _unpacked_size(stream)) * uses)
        data = stream.get_data()
        self.strokes_text |= bool(_FILL_AND_STROKE_TEXT.search(data))
        stored = dict_value(dict_value(resources).get("XObject"))
        self._open.append(stream.objid)
        for name, count in Counter(_USE_OF_DRAWING.findall(data)).items():
            plain_name = re.sub(rb"#([0-9A-Fa-f]{2})", lambda code: bytes.fromhex(code[1].decode()), name)
            drawing = stream_value(stored.get(plain_name.decode(errors="replace")))
            if literal_name(drawing.get("Subtype")) == "Form":
                self.add(drawing, drawing.get("Resources") or resources, uses * count)
        self._open.pop()

    def _count(self, size: int) -> None:
        self.size += size
        if self.size > MAX_PAGE_DRAWING_BYTES:
            raise PageTooLargeError(f"has more than the limit of {MAX_PAGE_DRAWING_BYTES // 2**20} MB of drawing")


def check_instructions(page: Page) -> Instructions:
    instructions = Instructions()
    for stream in page.page_obj.contents:
        instructions.add(stream_value(stream), page.page_obj.resources)
    return instructions


def _unpacked_size(stream: PDFStream) -> int:
    """Found without unpacking more than the limit."""
    if stream.data is not None:
        return len(stream.data)
    packed = stream.rawdata or b""
    try:
        return len(zlib.decompressobj().decompress(packed, MAX_PAGE_DRAWING_BYTES + 1))
    except zlib.error:
        return len(packed)
