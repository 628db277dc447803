"""One YAML document laid over another, with each value still traced to the file that gives it."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel

from rulebinder.model.files.record import Placed
from rulebinder.model.findings import KeyPath, Place
from rulebinder.store.folder import Document


@dataclass(frozen=True, slots=True)
class MergedPlace(Place):
    """A place in documents that were laid over one another, the uppermost first. `at` leads into the right file."""

    documents: tuple[Document, ...] = field(default=(), compare=False, repr=False)

    def at(self, *keys: str | int) -> "MergedPlace":
        path = (*self.keys, *keys)
        fullest = max(self.documents, key=lambda document: _keys_held(document.value, path))
        return MergedPlace(fullest.place.at(*path).file, path, documents=self.documents)


def _keys_held(data: Any, path: KeyPath) -> int:
    """How far down the path the data goes. Lists are not entered, because the upper one replaces the lower whole."""
    for count, key in enumerate(path):
        if not isinstance(data, dict) or data.get(key) is None:
            return count
        data = data[key]
    return len(path)


def as_written(record: BaseModel) -> dict[str, Any]:
    """Data that reads as this record again."""
    return record.model_dump(mode="json", by_alias=True, exclude_unset=True)


def laid_over(upper: Document, lower: Document) -> Document:
    return Placed(merged(upper.value, lower.value), MergedPlace(upper.place.file, documents=(upper, lower)))


def merged(upper: Any, lower: Any) -> Any:
    """Mappings are merged key by key. Any other value replaces the one below, unless it is blank."""
    if upper is None:
        return lower
    if not isinstance(upper, dict) or not isinstance(lower, dict):
        return upper
    result = dict(lower)
    for key, value in upper.items():
        result[key] = merged(value, lower.get(key))
    return result


def mapping_at(data: Any, *keys: str) -> dict[str, Any]:
    """The mapping under some keys of unchecked data. Empty if there is anything else, which its model reports."""
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data if isinstance(data, dict) else {}
