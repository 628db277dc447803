"""Choose the reader for a source document."""

from pathlib import Path

from rulebinder.extract.blocks import Document
from rulebinder.extract.markdown_reader import read_markdown
from rulebinder.model.diagnostic import UsageError
from rulebinder.store.files import read_text


def read_document(file: Path, pages: str = "") -> Document:
    if pages:
        raise UsageError("Pages can be chosen only in a PDF.")
    return read_markdown(read_text(file), file.name)
