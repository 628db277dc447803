"""A list of cards in YAML, as other programs and projects write it."""

import re
from pathlib import Path
from typing import Any

from rulebinder.exchange.importing.cell_values import normalised
from rulebinder.model.files.record import as_list
from rulebinder.model.findings import InputError, Place, RawFinding, errors_in
from rulebinder.model.text.number_formats import MOST_DIGITS
from rulebinder.store.yaml_reader import STANDARD_TAG, YamlReader

_WHOLE_NUMBER = re.compile(rf"0|-?[1-9][0-9]{{0,{MOST_DIGITS - 1}}}")
_DECIMAL = re.compile(r"-?[0-9]+\.[0-9]+")
_WORDS = {"true": True, "false": False, "Null": None, "NULL": None}
# These say no more than the value does.
_HARMLESS_TAGS = ("!", *(STANDARD_TAG + name for name in ("str", "int", "float", "bool", "null", "seq", "map")))


def parse_card_list(file: Path, text: str) -> tuple[Any, list[RawFinding]]:
    """The data as JSON would give it, and any warnings. Several documents are read as one list."""
    reader = _CardListReader(text, Place(file))
    reader.read()
    if errors_in(reader.findings):
        raise InputError(*reader.findings)
    if len(reader.documents) == 1:
        return reader.documents[0], reader.findings
    records = []
    for document in reader.documents:
        records += as_list(document)
    return records, reader.findings


class _CardListReader(YamlReader):
    def value_of(self, event: Any) -> Any:
        """A number is one only if it would be written the same way again, which `007`, `1.10` and `1:30` would not."""
        text = event.value
        if event.style or self.wants_key():
            return normalised(text)  # Only quoted text has escapes.
        if event.tag == STANDARD_TAG + "str":
            return text
        if _WHOLE_NUMBER.fullmatch(text):
            return int(text)
        if _DECIMAL.fullmatch(text) and str(float(text)) == text:
            return float(text)
        return _WORDS[text] if text in _WORDS else super().value_of(event)

    def check_tag(self, event: Any) -> None:
        if event.tag not in _HARMLESS_TAGS:
            super().check_tag(event)
        elif event.tag == "!" and getattr(event, "value", None) == "" and not event.style:
            message = "YAML reads a lone ! as no value. If the sign itself is meant, put it in quotes."
            self.findings.append(self.finding("text-cut-short", message, event.start_mark, "warning"))

    def add_document(self, value: Any, event: Any) -> None:
        self.documents.append(value)
