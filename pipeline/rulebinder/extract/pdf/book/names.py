"""Names that share their line with something else. A change of style on a name's line ends the name.

One such line proves nothing, since any paragraph may change its style. The same change, opening paragraph after
paragraph with different words, is how the book sets a name.
"""

import re
from dataclasses import dataclass, replace

from rulebinder.extract.pdf.book.pieces import MARKER, Passage, Piece
from rulebinder.extract.pdf.drawing.style import FontStyle
from rulebinder.extract.pdf.text.line import TextLine, words_in
from rulebinder.extract.pdf.text.wording import ends_sentence

# A change of style is a pattern if the book has it so often, in this share of the paragraphs that open with it.
FEWEST_USES, LEAST_SHARE = 3, 0.7
# Names differ from each other. Where a smaller share of them do, they are labels.
LEAST_VARIETY = 0.6
# Anything longer is a sentence.
MOST_NAME_WORDS, MOST_TAG_WORDS = 12, 16
# Type that is larger by less than this is of the same size.
LARGER = 1.09

# The style of a name, and that of the word after it.
StyleChange = tuple[FontStyle, FontStyle]


@dataclass(frozen=True, slots=True)
class _StyledStart:
    """A paragraph in three parts: the words in its first style, the others on that line or in theirs, and the rest."""

    passage: Passage
    change: StyleChange
    name: list[TextLine]
    tags: list[TextLine]
    rest: list[TextLine]

    @property
    def has_name(self) -> bool:
        text = _text(self.name)
        letters = [character for character in text if character.isalpha()]
        may_start = self.change[0].bold or not text[0].islower()
        return may_start and len(letters) > 1 and len(text.split()) <= MOST_NAME_WORDS

    @property
    def has_unmarked_name(self) -> bool:
        """Whether only its style parts a name from a sentence. A chapter's first words in small capitals read on."""
        name, text = _text(self.name), _text(self.tags)
        has_colon = ":" in " ".join([name, *text.split()[:2]])
        return self.has_name and not has_colon and not text[0].islower()

    @property
    def has_tags(self) -> bool:
        """Whether a name is followed by a few words that are no sentence, and fill the rest of its line."""
        name, tags = _text(self.name), _text(self.tags)
        if not self.has_name or name.endswith((":", ".", ",")) or tags.startswith(":") or ends_sentence(tags):
            return False
        if self.rest and self.rest[0].text[0].islower():
            return False
        goes_back = any(word.style == self.change[0] and word.text.isalpha() for word in words_in(self.tags))
        # Numbers alone are an index's pages.
        return len(tags.split()) <= MOST_TAG_WORDS and any(map(str.isalpha, tags)) and not goes_back


def with_names_set_apart(pieces: list[Piece], body: FontStyle) -> list[Piece]:
    """A name before tags becomes a passage of its own. A name before text becomes bold, which Markdown can show."""
    openings_by_change: dict[StyleChange, list[_StyledStart]] = {}
    for piece in pieces:
        opening = _opening_of(piece)
        if opening:
            openings_by_change.setdefault(opening.change, []).append(opening)
    replacements: dict[Piece, list[Passage]] = {}
    tagged_changes = set()
    for change, openings in openings_by_change.items():
        with_tags = [opening for opening in openings if opening.has_tags]
        with_names = [opening for opening in openings if opening.has_unmarked_name]
        if _may_part_name_from_tags(change, body) and _is_pattern(with_tags, openings):
            tagged_changes.add(change)
            for opening in with_tags:
                replacements[opening.passage] = _as_name_and_tags(opening)
        elif _is_lost_in_markdown(change, body) and _is_pattern(with_names, openings):
            for opening in with_names:
                replacements[opening.passage] = [_with_bold_name(opening)]
    result: list[Piece] = []
    for piece in pieces:
        result += replacements.get(piece, [piece])
    _mark_tags_on_next_line(result, tagged_changes)
    return result


def _text(lines: list[TextLine]) -> str:
    return " ".join(line.text for line in lines)


def _opening_of(piece: Piece) -> _StyledStart | None:
    if not isinstance(piece, Passage) or piece.is_note or MARKER.match(piece.lines[0].text):
        return None
    styles = piece.word_styles
    others = [style for style in styles if style != styles[0]]
    if not others:
        return None
    name, after = _parted_at_change(piece.lines, styles[0])
    if not name:
        return None
    tag_styles = {word.style for word in after[0].words} - {styles[0]}
    tag_line_count = 1
    while tag_line_count < len(after) and after[tag_line_count].words[0].style in tag_styles:
        tag_line_count += 1
    return _StyledStart(piece, (styles[0], others[0]), name, after[:tag_line_count], after[tag_line_count:])


def _parted_at_change(lines: list[TextLine], style: FontStyle) -> tuple[list[TextLine], list[TextLine]]:
    """What comes before the first word in another style, and the rest. Signs go with the word that they touch."""
    for line_index, line in enumerate(lines):
        start = 0  # Of the letters and signs that have no space between them.
        for index, word in enumerate(line.words):
            if word.spaced:
                start = index
            if word.style == style or not any(map(str.isalnum, word.text)):
                continue
            if start == 0:
                return lines[:line_index], lines[line_index:]
            before, after = line.divided([start])
            return [*lines[:line_index], before], [after, *lines[line_index + 1 :]]
    return lines, []


def _is_pattern(fitting: list[_StyledStart], openings: list[_StyledStart]) -> bool:
    if len(fitting) < max(FEWEST_USES, LEAST_SHARE * len(openings)):
        return False
    # `Chapter 1` and `Chapter 2` are one label.
    names = {re.sub(r"\d+", "", _text(opening.name)) for opening in fitting}
    return len(names) >= LEAST_VARIETY * len(fitting)


def _differ_only_in_stress(first: FontStyle, second: FontStyle) -> bool:
    return first._replace(bold=False, italic=False) == second._replace(bold=False, italic=False)


def _may_part_name_from_tags(change: StyleChange, body: FontStyle) -> bool:
    """A name in bold or italics before plain words is a run-in name, which the recipe's layouts can read."""
    name, tags = change
    if tags.size >= LARGER * name.size:
        return False
    if name.size >= LARGER * body.size:
        return True
    if _differ_only_in_stress(name, tags):
        return name.bold and tags.bold
    return tags != body


def _is_lost_in_markdown(change: StyleChange, body: FontStyle) -> bool:
    """Whether only its family, size, colour or small capitals set a name off from the text after it."""
    name, text = change
    is_marked = name != body and not _differ_only_in_stress(name, text) and LARGER * name.size > text.size
    return is_marked and not name.bold and not text.bold


def _as_name_and_tags(opening: _StyledStart) -> list[Passage]:
    passage = opening.passage
    parts = [
        replace(passage, lines=opening.name, role="name"),
        replace(passage, lines=opening.tags, role="tags", is_spaced=False),
    ]
    if opening.rest:
        parts.append(replace(passage, lines=opening.rest, is_spaced=False))
    return parts


def _with_bold_name(opening: _StyledStart) -> Passage:
    lines = []
    words_left = len(words_in(opening.name))
    for line in opening.passage.lines:
        if words_left > 0:
            bold = [word._replace(style=word.style._replace(bold=True)) for word in line.words[:words_left]]
            lines.append(line.with_words([*bold, *line.words[words_left:]]))
        else:
            lines.append(line)
        words_left -= len(line.words)
    return replace(opening.passage, lines=lines)


def _mark_tags_on_next_line(pieces: list[Piece], changes: set[StyleChange]) -> None:
    """Where a long name fills its line, its tags start the next, and were taken for another paragraph."""
    for before, first, second in zip(pieces, pieces[1:], pieces[2:], strict=False):
        if not (isinstance(first, Passage) and isinstance(second, Passage)) or first.role or second.role:
            continue
        # The line after a name's tags is that entry's own, unless it is set just as that entry is.
        follows_other_name = isinstance(before, Passage) and before.role == "tags" and before.style != second.style
        if follows_other_name or not first.is_spaced or MARKER.match(first.text):
            continue
        if len(set(first.word_styles)) != 1 or not second.word_styles:
            continue
        opening = _StyledStart(first, (first.word_styles[0], second.word_styles[0]), first.lines, second.lines, [])
        if opening.change in changes and opening.has_tags:
            first.role, second.role = "name", "tags"
