"""The pictures of an earlier version of a game, which is only compared and so need not be sound."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from rulebinder.cards.faces.assets import Assets, picture_finding
from rulebinder.cards.pictures.reading import is_pointer_to
from rulebinder.cards.progress import OnProgress, silently
from rulebinder.model.findings import InputError, Place
from rulebinder.model.game import Entry, Game
from rulebinder.store.files import game_path


class PastAssets(Assets):
    """A picture that was bad counts as none, so that its card is printed once it has been mended."""

    def __init__(self, past: Game, present: Game) -> None:
        super().__init__(past)
        self._present = present
        self.unread: set[str] = set()

    def file_of(self, typed: str) -> Path:
        """A revision holds only a pointer to a file in Git LFS, and that may well be the present file."""
        past, present = super().file_of(typed), game_path(self._present, typed)
        is_there = picture_finding(self._present, typed, Place(present)) is None
        return present if is_there and is_pointer_to(past, present) else past

    def read_art(self, entries: Iterable[Entry], on_progress: OnProgress = silently) -> None:
        with suppress(InputError):
            super().read_art(entries, on_progress)

    def art(self, entry: Entry) -> str:
        with suppress(InputError):
            return super().art(entry)
        self.unread.add(entry.art)
        return ""

    def picture(self, typed: str, place: Place) -> str:
        with suppress(InputError):
            return super().picture(typed, place)
        return ""
