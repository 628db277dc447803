"""A chapter's Markdown tokens, split at its headings."""

from collections import Counter
from dataclasses import dataclass, field

from markdown_it.token import Token

from rulebinder.model.game import Game
from rulebinder.model.text.markup import inline_words
from rulebinder.model.text.names import slug

_DEEPEST_HEADING = 6
# A heading's opening, its words and its close.
_TOKENS_IN_HEADING = 3


@dataclass(slots=True)
class ChapterSection:
    """A heading of a chapter, and the tokens from it to the next. What precedes the first heading has no anchor."""

    title: str
    anchor: str
    level: int
    tokens: list[Token] = field(default_factory=list)

    @property
    def body(self) -> list[Token]:
        if self.anchor:
            return self.tokens[_TOKENS_IN_HEADING:]
        return self.tokens


def split_into_sections(game: Game, tokens: list[Token]) -> list[ChapterSection]:
    """Also gives each heading's token its anchor. A heading inside a list or a quotation starts no section."""
    # The page has its own title, so a chapter that uses `#` for its parts moves down a level.
    if any(token.tag == "h1" for token in tokens):
        _demote_headings(tokens)
    sections = [ChapterSection(title="", anchor="", level=1)]
    uses: Counter[str] = Counter()
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            title = inline_words(game, tokens[index + 1])
            anchor = slug(title)
            uses[anchor] += 1
            if uses[anchor] > 1:
                anchor = f"{anchor}_{uses[anchor]}"
            token.attrs["id"] = anchor
            if token.level == 0:
                sections.append(ChapterSection(title, anchor, _level_of(token)))
        sections[-1].tokens.append(token)
    return sections


def _demote_headings(tokens: list[Token]) -> None:
    for token in tokens:
        if token.type.startswith("heading_"):
            token.tag = f"h{min(_level_of(token) + 1, _DEEPEST_HEADING)}"


def _level_of(heading: Token) -> int:
    return int(heading.tag.removeprefix("h"))
