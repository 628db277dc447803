"""The words that pages and cards add to a game's own. js/phrases.js is its twin.

A phrase's key is its English wording, with named blanks. It is always written out in the call, so that the keys can be
listed from the source.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

_BLANK = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True, slots=True)
class Phrasebook:
    """`wordings` holds only the phrases that differ from their key, so it is empty for plain English."""

    wordings: Mapping[str, str] = field(default_factory=dict)

    def __hash__(self) -> int:
        return len(self.wordings)

    def phrase(self, key: str, /, **blanks: object) -> str:
        """A blank that is given no value stays as it is written."""
        return with_blanks_filled(self.wordings.get(key, key), blanks)

    def counted_phrase(self, count: int, key_for_one: str, key_for_others: str, /, **blanks: object) -> str:
        return self.phrase(key_for_one if count == 1 else key_for_others, count=f"{count:,}", **blanks)

    def with_wordings(self, wordings: Mapping[str, str]) -> "Phrasebook":
        merged = {**self.wordings, **wordings}
        return Phrasebook({key: wording for key, wording in merged.items() if wording != key})


IN_ENGLISH = Phrasebook()


def with_blanks_filled(wording: str, blanks: Mapping[str, object]) -> str:
    if not blanks:
        return wording
    return _BLANK.sub(lambda blank: str(blanks.get(blank[1], blank[0])), wording)
