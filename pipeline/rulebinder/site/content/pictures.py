"""The pictures from a game's folder that its pages show."""

import hashlib
from base64 import b64encode

from rulebinder.model.game import Game
from rulebinder.site import urls
from rulebinder.store.files import find_picture, read_bytes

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
        path = find_picture(self._root, typed)
        return self._source(read_bytes(path), path.suffix.lower()) if path else ""

    def _source(self, data: bytes, suffix: str) -> str:
        if suffix == ".svg":
            # As a file of the site, a stranger's SVG could be opened by itself and run a script. Inline, it cannot.
            return f"data:image/svg+xml;base64,{b64encode(data).decode()}" if len(data) <= LARGEST_SVG_BYTES else ""
        url = f"assets/pictures/{hashlib.sha256(data).hexdigest()[:16]}{suffix}"
        self.files[url] = data
        return urls.ROOT + url
