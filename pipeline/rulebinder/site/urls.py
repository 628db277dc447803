"""Where each page lives, as a path from the site's root. These addresses are public and never change.

No id can collide with a fixed page. Inside a game, a kind is a folder and a fixed page is a file, and no id holds a
dot. The few ids that a server or a file system gives a meaning to get a `~`, which no id holds either.
"""

import re
from urllib.parse import quote

from rulebinder.model.files.content import Ruling
from rulebinder.model.game import Chapter, Entry, Game
from rulebinder.model.text.links import Target

HOME = "index.html"
HAND = "hand.html"
# HTML is written once with this for the site's root, and then suits a page at any depth.
ROOT = "~/"

# A server gives `index` a meaning, and Windows keeps the others for devices.
_RESERVED = re.compile(r"index|con|prn|aux|nul|(com|lpt)\d")


def _segment(identifier: str) -> str:
    return f"{identifier}~" if _RESERVED.fullmatch(identifier) else identifier


def _numbered(name: str, number: int) -> str:
    """The name of one page of a long list. The first has no number."""
    return f"{name}.{number}" if number > 1 else name


def game_url(game: Game, page: str = "index") -> str:
    return game_file_url(game, f"{page}.html")


def game_file_url(game: Game, name: str) -> str:
    return f"{_segment(game.id)}/{name}"


def kind_url(game: Game, kind: str, number: int = 1) -> str:
    return game_url(game, _numbered(f"{_segment(kind)}/index", number))


def id_url(game: Game, kind: str, identifier: str) -> str:
    return game_url(game, f"{_segment(kind)}/{_segment(identifier)}")


def entry_url(game: Game, entry: Entry) -> str:
    return id_url(game, entry.kind, entry.id)


def backlinks_url(game: Game, entry: Entry, number: int) -> str:
    stem = entry_url(game, entry).removesuffix(".html")
    return f"{stem}.links.{number}.html"


def chapter_url(game: Game, chapter: Chapter) -> str:
    return id_url(game, "chapter", chapter.id)


def ruling_url(game: Game, ruling: Ruling) -> str:
    return f"{game_url(game, 'rulings')}#{ruling.id}"


def table_url(game: Game, table_id: str) -> str:
    return game_url(game, f"table-{table_id}")


def build_url(game: Game, build_id: str) -> str:
    return game_url(game, f"build-{build_id}")


def builder_url(game: Game, rules: str) -> str:
    return game_url(game, f"make-{rules}")


def gallery_url(game: Game, number: int = 1) -> str:
    return game_url(game, _numbered("gallery", number))


def deck_url(game: Game, deck_id: str, paper: str) -> str:
    """The file's name holds the game's, since it will end up among someone's downloads."""
    return game_file_url(game, f"{game.id}-{deck_id}-{paper}.pdf")


def filter_url(game: Game, source: str) -> str:
    return f"{game_url(game, 'entries')}?q={quote(source, safe=':,')}"


def target_url(game: Game, target: Target) -> str:
    if isinstance(target, Entry):
        return entry_url(game, target)
    if isinstance(target, Chapter):
        return chapter_url(game, target)
    return ruling_url(game, target)


def rooted(html: str, page_url: str) -> str:
    """HTML for one page. Users' text cannot be caught by this, since its quotation marks are escaped."""
    way_to_root = "../" * page_url.count("/")
    return html.replace(f'="{ROOT}', f'="{way_to_root}')
