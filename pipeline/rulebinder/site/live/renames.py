"""Which pages a save has moved, so that a browser that has one open can follow it."""

from collections.abc import Hashable

from rulebinder.model.game import Game
from rulebinder.site import urls


def moved_pages(before: Game, after: Game) -> dict[str, str]:
    """The new address of each entry or chapter that was renamed, by its old one."""
    old_pages = _clues_by_url(before)
    new_pages = _clues_by_url(after)
    new_urls: dict[Hashable, str] = {}
    for url, clues in new_pages.items():
        if url not in old_pages:
            new_urls.update(dict.fromkeys(clues, url))

    moved = {}
    for url, clues in old_pages.items():
        matches = [new_urls[clue] for clue in clues if clue in new_urls]
        if matches and url not in new_pages:
            moved[url] = matches[0]
    return moved


def _clues_by_url(game: Game) -> dict[str, list[Hashable]]:
    """What a page can still be known by once its id has changed, with the surest clue first."""
    clues: dict[str, list[Hashable]] = {}
    for entry in game.entries:
        content = (entry.kind, entry.text, repr(entry.fields))
        position = (entry.layers[0].file, entry.layers[0].index)
        clues[urls.entry_url(game, entry)] = [(content, position), content, position]
    for chapter in game.chapters:
        clues[urls.chapter_url(game, chapter)] = [chapter.text, chapter.name]
    return clues
