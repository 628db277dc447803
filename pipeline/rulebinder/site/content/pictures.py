"""The pictures from a game's folder that its pages show, no larger than a page needs them."""

import hashlib
from base64 import b64encode
from pathlib import Path

from rulebinder.cards.parallel import in_parallel
from rulebinder.model.game import Game
from rulebinder.site import urls
from rulebinder.store.files import LARGEST_SVG_BYTES, MAX_FILE_BYTES, find_picture, read_bytes

# In pixels, for the longest side. Art stands beside an entry's text; a map or a diagram may fill the page.
_ART_SIDE = 800
_OTHER_SIDE = 1600
# A smaller file is published as it is.
_SMALL_BYTES = 50_000


class Pictures:
    def __init__(self, game: Game) -> None:
        self.files: dict[str, bytes | Path] = {}
        self._game = game
        self._art = dict.fromkeys(entry.art for entry in game.entries if entry.art)
        self._urls: dict[str, str] = {}

    def url_of(self, typed: str) -> str:
        """For a path from the game's folder or from rules/. Empty if there is no such picture inside the folder."""
        if typed not in self._urls:
            # The other entries' art will be wanted too, and is scaled faster together.
            wanted = list(self._art) if typed in self._art else [typed]
            self._urls.update(zip(wanted, in_parallel(self._publish, wanted), strict=True))
        return self._urls[typed]

    def _publish(self, typed: str) -> str:
        path = find_picture(self._game, typed.replace("\\", "/"))
        if path is None or path.stat().st_size > MAX_FILE_BYTES:
            return ""
        data = read_bytes(path)
        suffix = path.suffix.lower()
        if suffix == ".svg":
            # As a file of the site, a stranger's SVG could be opened by itself and run a script. Inline, it cannot.
            return f"data:image/svg+xml;base64,{b64encode(data).decode()}" if len(data) <= LARGEST_SVG_BYTES else ""
        scaled = None
        if len(data) > _SMALL_BYTES:
            scaled = _scaled(path, _ART_SIDE if typed in self._art else _OTHER_SIDE)
        if scaled and scaled.stat().st_size < len(data):
            url = _url_for(scaled.read_bytes(), ".webp")
            self.files[url] = scaled
        else:
            url = _url_for(data, suffix)
            self.files[url] = data
        return urls.ROOT + url


def _url_for(data: bytes, suffix: str) -> str:
    return f"assets/pictures/{hashlib.sha256(data).hexdigest()[:16]}{suffix}"


def _scaled(file: Path, longest_side: int) -> Path | None:
    """None for an animation, and for a damaged file, of which a browser shows what it can."""
    # Deferred: they bring Pillow, which a game with no large pictures does not need.
    from rulebinder.cards.pictures.decoding import BadPictureError
    from rulebinder.cards.pictures.reading import Photo, read_picture
    from rulebinder.cards.pictures.scaling import for_web, whole

    try:
        photo = read_picture(file)
    except BadPictureError:
        return None
    assert isinstance(photo, Photo)
    return None if photo.is_animated else for_web(photo, whole(photo, longest_side))
