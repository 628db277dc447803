"""Where in a chapter each entry and table is, so that a link to the chapter can land there."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from markdown_it.token import Token

from rulebinder.model.files.content import Source
from rulebinder.model.game import Chapter, Entry, Game
from rulebinder.model.text.links import resolve
from rulebinder.model.text.markup import find_embeds
from rulebinder.site import urls
from rulebinder.site.content.headings import heading_about
from rulebinder.site.content.prose import Prose
from rulebinder.site.content.sections import ChapterSection

# One `entries` block shows this many, and then a link to the rest.
MOST_EMBEDDED = 100


@dataclass(frozen=True, slots=True)
class TablePlace:
    """A table in its chapter. `before` and `after` are the Markdown around it, up to the next heading or block."""

    chapter: Chapter
    url: str
    before: str
    after: str


def embedded_id(entry: Entry) -> str:
    """The id of an entry inside a chapter. No heading's anchor, and no id, has two hyphens in a row."""
    return f"{entry.kind}--{entry.id}"


def is_embed(chapter: Chapter, kind: str, body: str) -> bool:
    """Whether `validate` has read this fenced block. One inside a quotation, say, it has not, so that stays code."""
    return any(embed.body.split() == body.split() for embed in find_embeds(chapter, kind))


class ChapterPlaces:
    def __init__(self, game: Game, prose: Prose, passing: Callable[[str], Sequence[Entry]]) -> None:
        """`passing` gives the entries that pass a filter."""
        self._game = game
        self._sections = prose.sections
        self._passing = passing
        self._shown_at = {chapter: self._find_shown(chapter) for chapter in game.chapters}
        self._linked_at = {chapter: self._find_linked(chapter) for chapter in game.chapters}

    def url_of(self, chapter: Chapter, entry: Entry) -> str:
        """The entry itself if the chapter shows it, or else the section that deals with it."""
        anchor = self._shown_at[chapter].get(entry)
        if anchor is None:
            anchor = self._linked_at[chapter].get(entry)
        if anchor is None:
            anchor = heading_about(self._game, chapter, self._sections[chapter], entry.name)
        return self._url(chapter, anchor)

    def url_of_source(self, chapter: Chapter, source: Source) -> str:
        """What the chapter made of one section of the source: its first entry, or the part about its heading."""
        for entry, anchor in self._shown_at[chapter].items():
            if entry.source and (entry.source.section, entry.source.heading) == (source.section, source.heading):
                return self._url(chapter, anchor)
        return self._url(chapter, heading_about(self._game, chapter, self._sections[chapter], source.heading))

    def place_of_table(self, table_id: str) -> TablePlace | None:
        for chapter in self._game.chapters:
            for section, fence in self._embeds(chapter, "table"):
                if fence.content.strip() == table_id:
                    before, after = _text_around(chapter, section, fence)
                    return TablePlace(chapter, self._url(chapter, section.anchor), before, after)
        return None

    def _url(self, chapter: Chapter, anchor: str) -> str:
        url = urls.chapter_url(self._game, chapter)
        return f"{url}#{anchor}" if anchor else url

    def _embeds(self, chapter: Chapter, kind: str) -> Iterator[tuple[ChapterSection, Token]]:
        for section in self._sections[chapter]:
            for token in section.tokens:
                is_of_kind = token.type == "fence" and token.info.split()[:1] == [kind]
                if is_of_kind and is_embed(chapter, kind, token.content):
                    yield section, token

    def _find_shown(self, chapter: Chapter) -> dict[Entry, str]:
        shown: dict[Entry, str] = {}
        left_out: dict[Entry, str] = {}
        for section, fence in self._embeds(chapter, "entries"):
            entries = self._passing(fence.content)
            for entry in entries[:MOST_EMBEDDED]:
                shown[entry] = embedded_id(entry)
            for entry in entries[MOST_EMBEDDED:]:
                left_out.setdefault(entry, section.anchor)
        return left_out | shown

    def _find_linked(self, chapter: Chapter) -> dict[Entry, str]:
        """For each entry that the chapter links to, the first section that does."""
        linked: dict[Entry, str] = {}
        for section in self._sections[chapter]:
            for term in _terms_in(section):
                target = resolve(self._game, term.meta["link"].target)
                if isinstance(target, Entry):
                    linked.setdefault(target, section.anchor)
        return linked


def _terms_in(section: ChapterSection) -> Iterator[Token]:
    for token in section.tokens:
        for child in token.children or ():
            if child.type == "term":
                yield child


def _text_around(chapter: Chapter, section: ChapterSection, fence: Token) -> tuple[str, str]:
    """The Markdown before and after a fenced block, as far as the section's ends or its other fenced blocks."""
    lines = chapter.text.split("\n")
    runs: list[list[str]] = [[]]
    position = 0
    for token in section.body:
        if token.type == "fence":
            runs.append([])
        elif token.level == 0 and token.map:
            # A token's `map` is the range of lines that it was read from.
            start, end = token.map
            runs[-1].append("\n".join(lines[start:end]))
        if token is fence:
            position = len(runs) - 1
    return "\n\n".join(runs[position - 1]), "\n\n".join(runs[position])
