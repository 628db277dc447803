"""A game's Markdown as HTML: terms become links, HTML stays text, and nothing is fetched from outside."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from markdown_it.token import Token
from markupsafe import Markup, escape

from rulebinder.model.files.content import Ruling
from rulebinder.model.game import Chapter, Entry, Game
from rulebinder.model.text.links import Link, resolve, words_for
from rulebinder.model.text.markup import inline_words, new_parser, shared_parser
from rulebinder.model.text.names import slug
from rulebinder.model.text.symbols import SymbolForms, symbol_forms
from rulebinder.notation.table import notation_of
from rulebinder.notation.text import translate_text
from rulebinder.site import urls
from rulebinder.site.content.headings import heading_about
from rulebinder.site.content.notations import in_both
from rulebinder.site.content.pictures import Pictures
from rulebinder.site.content.sections import ChapterSection, split_into_sections
from rulebinder.site.content.symbols import draw_symbols, keep_symbols_with_punctuation
from rulebinder.site.content.table_rolls import markdown_table_opening
from rulebinder.store.chapters import chapter_id

# Given a fenced block's kind and body, its HTML; or None to show it as code.
Embedder = Callable[[str, str], str | None]
# Whose text it is.
Owner = Entry | Chapter | Ruling | None

_OUTSIDE = re.compile(r"https?://|mailto:", re.IGNORECASE)
_UNPAIRED_BOLD = re.compile(r"\*{2,3}")
# An entry's name is an h3, so the headings in its text come below that.
_HEADING_IN_ENTRY = "h4"


@lru_cache(maxsize=1024)
def _tokens_with_minor_headings(text: str, symbols: SymbolForms | None) -> Sequence[Token]:
    """Cached, because `serve` shows much the same texts after each save."""
    tokens = shared_parser(symbols).parse(text)
    for token in tokens:
        if token.type.startswith("heading_"):
            token.tag = _HEADING_IN_ENTRY
    return tokens


def _is_among_words(tokens: Sequence[Token], index: int, owner: Owner) -> bool:
    """In an entry, as on its card, it is unless it is alone. A chapter's map may end a line such as `See the map:`."""
    if isinstance(owner, Entry):
        return len(tokens) > 1
    for token in tokens[index + 1 :]:
        if token.type.endswith("break"):
            break
        if token.type in ("term", "symbol") or (token.type == "text" and token.content.strip()):
            return True
    return False


class Prose:
    def __init__(self, game: Game, pictures: Pictures) -> None:
        self._game = game
        self._pictures = pictures
        self._notation = notation_of(game)
        as_written = game.site.value.as_written if game.site else ()
        self._untranslated = [target for target in map(partial(resolve, game), as_written) if target]
        self._symbols = symbol_forms(game)
        self._parser = new_parser(self._symbols)
        self._term_links: dict[Link, str] = {}
        rules: Any = self._parser.renderer.rules  # type: ignore[attr-defined]
        rules.update(term=self._term, symbol=self._symbol, image=self._image, fence=self._fence)
        rules.update(link_open=self._link_open, link_close=self._link_close)
        rules["table_open"] = markdown_table_opening
        rules["table_close"] = lambda *_: "</table></div>\n"

    def translates(self, owner: Owner) -> bool:
        """The entries that explain a notation are shown as they were written, and so is what site.yaml lists."""
        if self._notation is None or owner in self._untranslated:
            return False
        explains_notation = isinstance(owner, Entry) and owner.kind == self._notation.kind
        return not explains_notation

    def html(self, text: str, owner: Owner = None) -> Markup:
        """Text that stands inside something else, so that its headings are minor ones."""
        return self._render(_tokens_with_minor_headings(text, self._symbols), owner)

    def inline(self, text: str, owner: Owner = None) -> Markup:
        return self._render(self._parser.parseInline(text), owner)

    def quoted(self, text: str) -> Markup:
        """Words from the source, or about them, which are never translated. They may start or end inside bold type."""
        tokens = self._parser.parseInline(text)
        for token in tokens[0].children or ():
            if token.type == "text":
                token.content = _UNPAIRED_BOLD.sub("", token.content)
        return keep_symbols_with_punctuation(self._as_written(tokens, None))

    def chapter_html(self, chapter: Chapter, embed: Embedder) -> Markup:
        tokens = []
        for section in self.sections[chapter]:
            tokens.extend(section.tokens)
        return self._render(tokens, chapter, embed)

    def heading_html(self, chapter: Chapter, section: ChapterSection) -> Markup:
        """The words of the section's heading, which is its second token."""
        return self._render(section.tokens[1:2], chapter)

    def section_html(self, chapter: Chapter, section: ChapterSection) -> Markup:
        """The section's own text, without its heading or any fenced block."""
        return self._render([token for token in section.body if token.type != "fence"], chapter)

    def _render(self, tokens: Sequence[Token], owner: Owner, embed: Embedder | None = None) -> Markup:
        if self.translates(owner):
            tokens = [self._in_both_notations(token, owner) for token in tokens]
        return keep_symbols_with_punctuation(self._as_written(tokens, owner, embed))

    def _as_written(self, tokens: Sequence[Token], owner: Owner, embed: Embedder | None = None) -> Markup:
        return Markup(self._parser.renderer.render(tokens, self._parser.options, {"owner": owner, "embed": embed}))

    def _in_both_notations(self, token: Token, owner: Owner) -> Token:
        if token.type != "inline":
            return token
        html = in_both(self._game, partial(self._in_notation, token, owner))
        return Token("html_inline", "", 0, content=str(html))

    def _in_notation(self, inline: Token, owner: Owner, notation: str) -> Markup:
        text = translate_text(self._game, inline.content, notation)
        if text == inline.content:
            return self._as_written([inline], owner)
        return self._as_written(self._parser.parseInline(text), owner)

    @cached_property
    def sections(self) -> dict[Chapter, list[ChapterSection]]:
        sections = {}
        for chapter in self._game.chapters:
            sections[chapter] = split_into_sections(self._game, self._parser.parse(chapter.text))
        return sections

    def _symbol(self, tokens: Sequence[Token], index: int, _options: Any, env: dict[str, Any]) -> str:
        entry = env["owner"] if isinstance(env["owner"], Entry) else None
        return str(draw_symbols(self._game, tokens[index].content, entry))

    def _term(self, tokens: Sequence[Token], index: int, _options: Any, env: dict[str, Any]) -> str:
        link: Link = tokens[index].meta["link"]
        if env.get("in_link"):
            return str(self._words_of(link))
        if link not in self._term_links:
            self._term_links[link] = self._term_link(link)
        return self._term_links[link]

    def _words_of(self, link: Link) -> Markup:
        """Words after the bar may hold symbols, which a name cannot."""
        words = words_for(self._game, link)
        return draw_symbols(self._game, words, None) if link.words else escape(words)

    def _term_link(self, link: Link) -> str:
        words = self._words_of(link)
        target = resolve(self._game, link.target)
        if target is None:
            return str(words)
        url = urls.target_url(self._game, target)
        if isinstance(target, Chapter):
            url += self._fragment(target, link.target) or self._fragment_about(target, link.words)
        return f'<a class="rb-term" href="{urls.ROOT}{url}">{words}</a>'

    def _fragment(self, chapter: Chapter, address: str) -> str:
        """The `#heading` that an address ends with, if the chapter has such a heading."""
        anchor = slug(address.partition("#")[2])
        if any(section.anchor == anchor for section in self.sections[chapter]):
            return f"#{anchor}"
        return ""

    def _fragment_about(self, chapter: Chapter, words: str) -> str:
        anchor = heading_about(self._game, chapter, self.sections[chapter], words)
        return f"#{anchor}" if anchor else ""

    def _link_open(self, tokens: Sequence[Token], index: int, _options: Any, env: dict[str, Any]) -> str:
        """A link that would lead nowhere on the site leaves only its words."""
        address = self._address(str(tokens[index].attrs["href"]), env["owner"])
        env["in_link"] = address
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
        if not url:
            return str(words)
        size = ' class="rb-in-line"' if _is_among_words(tokens, index, env["owner"]) else ""
        return f'<img{size} src="{url}" alt="{words}" loading="lazy">'

    def _fence(self, tokens: Sequence[Token], index: int, _options: Any, env: dict[str, Any]) -> str:
        token = tokens[index]
        kind = next(iter(token.info.split()), "")
        if env["embed"]:
            embedded = env["embed"](kind, token.content)
            if embedded is not None:
                return str(embedded)
        return f"<pre><code>{escape(token.content)}</code></pre>\n"
