"""Which part of a chapter some words are about, for a link that names the chapter but no heading."""

from collections.abc import Sequence

from rulebinder.model.game import Chapter, Game
from rulebinder.model.text.markup import inline_words
from rulebinder.model.text.names import plural_of, slug
from rulebinder.site.content.sections import ChapterSection


def heading_about(game: Game, chapter: Chapter, sections: Sequence[ChapterSection], words: str) -> str:
    """The anchor of the section that is called by the words, or else of the first that uses them.

    It is empty when the top of the chapter is the best place to start.
    """
    term = slug(words)
    if not words or _is_called(chapter.name, term):
        return ""
    for section in sections:
        if _is_called(section.title, term):
            return section.anchor
    for section in sections:
        if _mentions(section.title, term):
            return section.anchor
    for section in sections:
        if any(_mentions(inline_words(game, token), term) for token in section.body if token.children):
            return section.anchor
    return ""


def _is_called(title: str, term: str) -> bool:
    name = slug(title)
    return term in (name, plural_of(name)) or plural_of(term) == name


def _mentions(text: str, term: str) -> bool:
    """Slugs part words with hyphens, so those around the term keep it from matching inside a longer word."""
    words = f"-{slug(text)}-"
    return f"-{term}-" in words or f"-{plural_of(term)}-" in words
