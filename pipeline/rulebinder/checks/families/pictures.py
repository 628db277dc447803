"""Pictures that the site would leave out for their size."""

from collections.abc import Iterator
from urllib.parse import unquote

from rulebinder.checks.families.markdown import LOCAL_LINK
from rulebinder.checks.texts import markdown_texts
from rulebinder.model.findings import Place, RawFinding
from rulebinder.model.game import Game
from rulebinder.model.text.links import place_of_match
from rulebinder.store.files import LARGEST_SVG_BYTES, find_picture


def check(game: Game) -> Iterator[RawFinding]:
    for typed, place, subject in _pictures(game):
        file = find_picture(game, typed.replace("\\", "/")) if typed.lower().endswith(".svg") else None
        if file and file.stat().st_size > LARGEST_SVG_BYTES:
            message = (
                f"The site leaves out '{typed}', because it is {file.stat().st_size / 1024:,.0f} KB and an SVG may "
                f"have {LARGEST_SVG_BYTES // 1024} KB. Save it as PNG, or simplify it."
            )
            yield RawFinding("large-picture", message, place, "warning", subject)


def _pictures(game: Game) -> Iterator[tuple[str, Place, str]]:
    """Each picture's path as it was typed, its place, and the key of what it belongs to."""
    for entry in game.entries:
        if entry.art:
            yield entry.art, entry.place("art"), entry.key
    for name, symbol in game.config.symbols.items():
        yield symbol.picture, game.config_place.at("symbols", name, "picture"), ""
    for text, place, subject in markdown_texts(game, "!["):
        for link in LOCAL_LINK.finditer(text):
            if link["picture"]:
                yield unquote(link["path"]), place_of_match(link, place), subject
