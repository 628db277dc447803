"""Rules text as Markdown tokens.

HTML in it is text. A link is a `term` token with its Link in `meta["link"]`, and a symbol is a `symbol` token whose
content is what was typed.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from rulebinder.model.files.symbols import LONGEST_FORM
from rulebinder.model.findings import Place
from rulebinder.model.game import Chapter, Entry, Game
from rulebinder.model.text.links import LINK, OPENING_FENCE, Link, find_links, words_for
from rulebinder.model.text.symbols import SymbolForms, symbol_forms, symbols_in_words

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.rules_core import StateCore
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

_BARE_BAR = re.compile(r"(?<!\\)\|")
_TIMES_SIGN = re.compile(r"(?<=[\w)])\*(?=\d)|(?<=\d)\*(?=[(A-Z])")
_ADDRESS_DEFINITION = re.compile(r"\[[^\[\]]*\]:\s*<?(?:\w+://|mailto:|#(?!\d)|\S*\.[A-Za-z]\w{1,3}\b)")
_FENCE = re.compile(OPENING_FENCE + r" *+(?P<kind>[^`\s]*+)[^`\n]*+\n(?P<body>(?s:.*?))^ {0,3}(?P=fence)", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Embed:
    """A fenced block in a chapter: `entries` holds a filter, `table` a table's id, and `example` YAML."""

    kind: str
    body: str
    place: Place


def new_parser(symbols: SymbolForms | None = None) -> "MarkdownIt":
    """A parser that the caller may add render rules to. It finds symbols if it is given `symbol_forms(game)`."""
    from markdown_it import MarkdownIt  # Deferred: validation never renders.

    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    parser.core.ruler.before("block", "bars", _escape_bars_in_links)
    parser.core.ruler.after("block", "numbers", _keep_typed_numbers)
    parser.core.ruler.after("numbers", "signs", _keep_typed_signs)
    parser.block.ruler.at("reference", _read_reference)
    parser.inline.ruler.before("link", "term", _read_term)
    parser.inline.ruler.before("emphasis", "times", _read_times_sign)
    if symbols:
        parser.inline.ruler.before("text", "symbol", partial(_read_symbol, symbols.pattern))
    return parser


shared_parser = lru_cache(maxsize=16)(new_parser)


def parser_for(game: Game) -> "MarkdownIt":
    """The shared parser that knows this game's symbols."""
    return shared_parser(symbol_forms(game))


def _escape_bars_in_links(state: "StateCore") -> None:
    """The bar in `[[id|words]]` would otherwise end a table's cell."""
    if state.inlineMode or "|" not in state.src:
        return
    # From the end, so that the earlier matches keep their positions.
    for _, match in reversed(list(find_links(state.src))):
        escaped = _BARE_BAR.sub(r"\\|", match[0])
        state.src = state.src[: match.start()] + escaped + state.src[match.end() :]


def _read_reference(state: "StateBlock", line: int, end: int, silent: bool) -> bool:
    """Markdown would take `[Action]: Draw.` for the definition of a link, and show nothing."""
    from markdown_it.rules_block import reference

    start = state.bMarks[line] + state.tShift[line]
    return bool(_ADDRESS_DEFINITION.match(state.src, start)) and reference(state, line, end, silent)


def _keep_typed_numbers(state: "StateCore") -> None:
    """Markdown would renumber the rows `1.`, `3.` and `6.` of a die table."""
    open_lists: list[list[Token]] = []
    for token in state.tokens:
        if token.type.endswith("list_open"):
            open_lists.append([])
        elif token.type.endswith("list_close"):
            _number_as_typed(open_lists.pop())
        elif token.type == "list_item_open":
            open_lists[-1].append(token)


def _keep_typed_signs(state: "StateCore") -> None:
    """Markdown would take the sign of `+ 2 Attack` for a bullet, and drop it."""
    signed: list[tuple[str, Token]] = []
    for item, paragraph, words in zip(state.tokens, state.tokens[1:], state.tokens[2:], strict=False):
        is_bullet = item.type == "list_item_open" and item.markup in "+-"
        if is_bullet and paragraph.type == "paragraph_open" and words.content[:1].isdigit():
            signed.append((item.markup, words))
    # A hyphen is the usual bullet, so it is a minus only in a text that also has a plus.
    if any(sign == "+" for sign, _ in signed):
        for sign, words in signed:
            words.content = sign + words.content


def _number_as_typed(items: list["Token"]) -> None:
    """A list whose items all have one number is counted up as usual."""
    typed = [int(item.info or 0) for item in items]
    if len(set(typed)) <= 1:
        return
    counted_up = list(range(typed[0], typed[0] + len(typed)))
    if typed != counted_up:
        for item, number in zip(items, typed, strict=True):
            item.attrs["value"] = number


def _read_times_sign(state: "StateInline", silent: bool) -> bool:
    """`2*3 and 4*5` is arithmetic, not emphasis."""
    if not _TIMES_SIGN.match(state.src, state.pos):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def _read_term(state: "StateInline", silent: bool) -> bool:
    match = LINK.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        state.push("term", "", 0).meta["link"] = Link.from_match(match)
    state.pos = match.end()
    return True


def _read_symbol(pattern: re.Pattern[str], state: "StateInline", silent: bool) -> bool:
    """Reads a symbol, or else the plain text up to one: Markdown's own rule for text would run past `AP` or `★`."""
    from markdown_it.rules_inline import text

    start = state.pos
    text(state, silent=True)
    end_of_text, state.pos = state.pos, start
    # Twice the longest form leaves room for its figure, and for the letter that must not follow it.
    match = pattern.search(state.src, start, min(end_of_text + 2 * LONGEST_FORM, state.posMax))
    if match is None or match.start() > end_of_text:
        return False
    if match.start() > start:
        if not silent:
            state.pending += state.src[start : match.start()]
        state.pos = match.start()
        return True
    if not silent:
        state.push("symbol", "", 0).content = match[0]
    state.pos = match.end()
    return True


def plain_text(game: Game, text: str, entry: Entry | None = None) -> str:
    """The words alone, one line for each paragraph, list item or table cell. Embedded blocks are left out."""
    return "\n".join(inline_words(game, block, entry) for block in parser_for(game).parse(text) if block.children)


def inline_words(game: Game, parent: "Token", entry: Entry | None = None) -> str:
    """`entry` is the one that the text belongs to, for symbols that show a field."""
    words = ""
    follows_symbol = False
    for token in parent.children or ():
        piece = _words_of(game, token, entry)
        is_symbol = token.type == "symbol"
        if (is_symbol or follows_symbol) and words[-1:].isalnum() and piece[:1].isalnum():
            words += " "
        words += piece
        if piece:
            follows_symbol = is_symbol
    return words


def _words_of(game: Game, token: "Token", entry: Entry | None) -> str:
    if token.type == "term":
        link = token.meta["link"]
        words = words_for(game, link)
        return symbols_in_words(game, words) if link.words else words
    if token.type == "symbol":
        return symbols_in_words(game, token.content, entry)
    if token.type.endswith("break"):
        return " "
    return token.content


def find_embeds(chapter: Chapter, kind: str) -> Iterator[Embed]:
    """A chapter's fenced blocks of one kind. In a Markdown file, `place` is the first line inside the fence."""
    for match in _FENCE.finditer(chapter.text):
        if match["kind"] == kind:
            place = chapter.place
            if place.line is not None:
                place = replace(place, line=place.line + chapter.text.count("\n", 0, match.start("body")))
            yield Embed(kind, match["body"], place)


def without_examples(text: str, is_unwanted: Callable[[str], bool]) -> str:
    """`is_unwanted` is given each one's YAML. Blank lines are left, so that the lines after them keep their numbers."""

    def blanked(match: re.Match[str]) -> str:
        if match["kind"] == "example" and is_unwanted(match["body"]):
            return "\n" * match[0].count("\n")
        return match[0]

    return _FENCE.sub(blanked, text)


def without_embeds(text: str) -> str:
    return _FENCE.sub("", text)
