"""The pictures from a game's folder that its pages show."""

import hashlib
import os

from rulebinder.model.game import Game
from rulebinder.store.files import is_inside, read_bytes

# Not SVG: opened by itself, a stranger's SVG could run a script as part of the site.
_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif")


class Pictures:
    def __init__(self, game: Game) -> None:
        self.files: dict[str, bytes] = {}
        self._root = game.root
        self._urls: dict[str, str] = {}

    def url_of(self, typed: str) -> str:
        """For a path from the game's folder or from rules/. Empty if there is no such picture inside the folder."""
        if typed not in self._urls:
            self._urls[typed] = self._publish(typed)
        return self._urls[typed]

    def _publish(self, typed: str) -> str:
        for path in (self._root / typed, self._root / "rules" / typed):
            # Path.is_file raises on a name that is too long; this does not.
            if path.suffix.lower() in _SUFFIXES and is_inside(self._root, path) and os.path.isfile(path):  # noqa: PTH113
                data = read_bytes(path)
                url = f"assets/pictures/{hashlib.sha256(data).hexdigest()[:16]}{path.suffix.lower()}"
                self.files[url] = data
                return url
        return ""
