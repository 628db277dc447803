"""The pictures from a game's folder that its pages show."""

import hashlib
import os
from base64 import b64encode

from rulebinder.model.game import Game
from rulebinder.site import urls
from rulebinder.store.files import is_inside, read_bytes

_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg")
LARGEST_SVG_BYTES = 256 * 1024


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
                return self._source(read_bytes(path), path.suffix.lower())
        return ""

    def _source(self, data: bytes, suffix: str) -> str:
        if suffix == ".svg":
            # As a file of the site, a stranger's SVG could be opened by itself and run a script. Inline, it cannot.
            return f"data:image/svg+xml;base64,{b64encode(data).decode()}" if len(data) <= LARGEST_SVG_BYTES else ""
        url = f"assets/pictures/{hashlib.sha256(data).hexdigest()[:16]}{suffix}"
        self.files[url] = data
        return urls.ROOT + url
