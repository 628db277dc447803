"""A game's Markdown as HTML: terms become links, HTML stays text, and nothing is fetched from outside."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from markdown_it.token import Token
from markupsafe import Markup, escape

from rulebinder.model.game import Chapter, Entry, Game
from rulebinder.model.text.links import Link, resolve, words_for
from rulebinder.model.text.markup import inline_words, new_parser, shared_parser
from rulebinder.model.text.names import slug
from rulebinder.notation.table import notation_of
from rulebinder.notation.text import translate_text
from rulebinder.site import urls
from rulebinder.site.content.notations import in_both
from rulebinder.site.content.pictures import Pictures
from rulebinder.store.chapters import chapter_id

# Given a fenced block's kind and body, its HTML; or None to show it as code.
Embedder = Callable[[str, str], str | None]
# Whose text it is.
Owner = Entry | Chapter | None

_OUTSIDE = re.compile(r"https?://|mailto:", re.IGNORECASE)
_DEEPEST_HEADING = 6
_HEADING_IN_ENTRY = 4


@dataclass(slots=True)
class ChapterSection:
    """A heading of a chapter, and the tokens from it to the next. What precedes the first heading has no anchor."""

    title: str
    anchor: str
    level: int
    tokens: list[Token] = field(default_factory=list)

    @property
    def body(self) -> list[Token]:
        """A heading is three tokens: its opening, its words and its close."""
        return self.tokens[3:] if self.anchor else self.tokens


@lru_cache(maxsize=1024)
def _minor_tokens(text: str) -> Sequence[Token]:
    """Kept, because `serve` shows much the same texts after each save."""
    tokens = shared_parser().parse(text)
    for token in tokens:
        if token.type.startswith("heading_"):
            token.tag = f"h{_HEADING_IN_ENTRY}"
    return tokens


class Prose:
    def __init__(self, game: Game, pictures: Pictures) -> None:
        self._game = game
        self._pictures = pictures
        self._notation = notation_of(game)
        self._parser = new_parser()
        self._term_links: dict[Link, str] = {}
        rules: Any = self._parser.renderer.rules  # type: ignore[attr-defined]
        rules.update(term=self._term, image=self._image, fence=self._fence)
        rules.update(link_open=self._link_open, link_close=self._link_close)
        rules["table_open"] = lambda *_: '<div class="rb-scroll" tabindex="0"><table class="rb-table">\n'
        rules["table_close"] = lambda *_: "</table></div>\n"

    def translates(self, owner: Owner) -> bool:
        """The entries that explain a notation are shown as they were written."""
        return self._notation is not None and not (isinstance(owner, Entry) and owner.kind == self._notation.kind)

    def html(self, text: str, owner: Owner = None) -> Markup:
        """Text that stands inside something else, so that its headings are minor ones."""
        return self._render(_minor_tokens(text), owner)

    def inline(self, text: str, owner: Owner = None) -> Markup:
        return self._render(self._parser.parseInline(text), owner)

    def chapter_html(self, chapter: Chapter, embed: Embedder) -> Markup:
        return self._render([token for section in self.sections[chapter] for token in section.tokens], chapter, embed)

    def _render(self, tokens: Sequence[Token], owner: Owner, embed: Embedder | None = None) -> Markup:
        def html_of(tokens: Sequence[Token]) -> Markup:
            return Markup(self._parser.renderer.render(tokens, self._parser.options, {"owner": owner, "embed": embed}))

        def written_in(inline: Token, notation: str) -> Markup:
            text = translate_text(self._game, inline.content, notation)
            return html_of([inline] if text == inline.content else self._parser.parseInline(text))

        def translated(inline: Token) -> Token:
            return Token("html_inline", "", 0, content=str(in_both(self._game, partial(written_in, inline))))

        return html_of(
            [translated(t) if t.type == "inline" else t for t in tokens] if self.translates(owner) else tokens
        )

    @cached_property
    def sections(self) -> dict[Chapter, list[ChapterSection]]:
        return {chapter: self._split(self._parser.parse(chapter.text)) for chapter in self._game.chapters}

    def _split(self, tokens: list[Token]) -> list[ChapterSection]:
        # The page has its own title, so a chapter that uses `#` for its parts moves down a level.
        shift = int(any(token.tag == "h1" for token in tokens))
        sections = [ChapterSection("", "", 1)]
        uses: dict[str, int] = {}
        for index, token in enumerate(tokens):
            if token.type.startswith("heading_"):
                token.tag = f"h{min(int(token.tag[1]) + shift, _DEEPEST_HEADING)}"
            if token.type == "heading_open":
                title = self.words_of([tokens[index + 1]])
                count = uses[slug(title)] = uses.get(slug(title), 0) + 1
                anchor = token.attrs["id"] = slug(title) + (f"_{count}" if count > 1 else "")
                if token.level == 0:
                    sections.append(ChapterSection(title, anchor, int(token.tag[1])))
            sections[-1].tokens.append(token)
        return sections

    def words_of(self, tokens: Sequence[Token]) -> str:
        return " ".join(inline_words(self._game, token) for token in tokens if token.children)

    def _term(self, tokens: Sequence[Token], index: int, _options: Any, env: dict[str, Any]) -> str:
        link: Link = tokens[index].meta["link"]
        if env.get("in_link"):
            return str(escape(words_for(self._game, link)))
        if link not in self._term_links:
            self._term_links[link] = self._term_link(link)
        return self._term_links[link]

    def _term_link(self, link: Link) -> str:
        words = escape(words_for(self._game, link))
        if (target := resolve(self._game, link.target)) is None:
            return str(words)
        url = urls.target_url(self._game, target)
        fragment = self._fragment(target, link.target) if isinstance(target, Chapter) else ""
        return f'<a class="rb-term" href="{urls.ROOT}{url}{fragment}">{words}</a>'

    def _fragment(self, chapter: Chapter, address: str) -> str:
        anchor = slug(address.partition("#")[2])
        return f"#{anchor}" if any(section.anchor == anchor for section in self.sections[chapter]) else ""

    def _link_open(self, tokens: Sequence[Token], index: int, _options: Any, env: dict[str, Any]) -> str:
        """A link that would lead nowhere on the site leaves only its words."""
        address = env["in_link"] = self._address(str(tokens[index].attrs["href"]), env["owner"])
        return f'<a href="{escape(address)}">' if address else ""

    def _link_close(self, _tokens: Sequence[Token], _index: int, _options: Any, env: dict[str, Any]) -> str:
        return "</a>" if env.pop("in_link") else ""

    def _address(self, typed: str, owner: Owner) -> str:
        if _OUTSIDE.match(typed):
            return typed
        path = unquote(typed).partition("#")[0]
        chapter = resolve(self._game, f"chapter:{chapter_id(Path(path))}") if path else owner
        if not isinstance(chapter, Chapter):
            return ""
        return urls.ROOT + urls.chapter_url(self._game, chapter) + self._fragment(chapter, unquote(typed))

    def _image(self, tokens: Sequence[Token], index: int, _options: Any, env: dict[str, Any]) -> str:
        """A picture in the game's folder is shown. One from elsewhere becomes a link, so it loads only if asked for."""
        source = str(tokens[index].attrs["src"])
        words = escape(inline_words(self._game, tokens[index]))
        if _OUTSIDE.match(source) and not env.get("in_link"):
            return f'<a href="{escape(source)}">{words or escape(source)}</a>'
        url = self._pictures.url_of(unquote(source))
        return f'<img src="{url}" alt="{words}" loading="lazy">' if url else str(words)

    def _fence(self, tokens: Sequence[Token], index: int, _options: Any, env: dict[str, Any]) -> str:
        token = tokens[index]
        kind = next(iter(token.info.split()), "")
        embedded = env["embed"](kind, token.content) if env["embed"] else None
        return f"<pre><code>{escape(token.content)}</code></pre>\n" if embedded is None else str(embedded)
