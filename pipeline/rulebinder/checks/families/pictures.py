"""Pictures that the site would leave out for their size."""

from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from rulebinder.checks.families.markdown import LOCAL_LINK
from rulebinder.checks.texts import markdown_texts
from rulebinder.model.findings import Place, RawFinding
from rulebinder.model.game import Game
from rulebinder.model.text.links import place_of_match
from rulebinder.store.files import LARGEST_SVG_BYTES, MAX_FILE_BYTES, find_picture


def check(game: Game) -> Iterator[RawFinding]:
    for typed, place, subject in _pictures(game):
        file = find_picture(game, typed.replace("\\", "/"))
        reason = _why_too_large(file) if file else ""
        if reason:
            message = f"The site leaves out '{typed}', because {reason}"
            yield RawFinding("large-picture", message, place, "warning", subject)


def _why_too_large(file: Path) -> str:
    kilobytes = file.stat().st_size / 1024
    if file.suffix.lower() == ".svg" and kilobytes > LARGEST_SVG_BYTES / 1024:
        limit = LARGEST_SVG_BYTES // 1024
        return f"it is {kilobytes:,.0f} KB and an SVG may have {limit} KB. Save it as PNG, or simplify it."
    if kilobytes > MAX_FILE_BYTES / 1024:
        return f"it has more than {MAX_FILE_BYTES // 2**20} MB. Save it as JPEG, or with fewer pixels."
    return ""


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
