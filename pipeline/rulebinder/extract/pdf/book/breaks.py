"""Whether a line goes on with the paragraph above it, or starts another."""

from collections import Counter
from itertools import pairwise

from rulebinder.extract.pdf.book.columns import PageColumn
from rulebinder.extract.pdf.book.pieces import MARKER, Passage
from rulebinder.extract.pdf.drawing.letters import SOFT_HYPHEN
from rulebinder.extract.pdf.text.line import BULLETS, TextLine, on_one_baseline
from rulebinder.extract.pdf.text.wording import LABEL, ends_sentence

# The distance between baselines: the least in any text, the usual, the most in a list, and the most in any text.
TIGHTEST_PITCH, USUAL_PITCH, LOOSE_PITCH, WIDEST_PITCH = 0.8, 1.2, 1.5, 2.1
# A line that starts in mid-sentence tells the pitch as surely as this many others.
WEIGHT_OF_RUN_ON = 10
# More space than usual by this much parts paragraphs. In mid-sentence it takes more, as a tall symbol may cause it.
PARAGRAPH_SPACE, MID_SENTENCE_SPACE = 0.14, 0.42
# A smaller shift is an italic's overhang or a hanging quote.
INDENT = 0.45
# Lines of one paragraph are of one size, to within this share.
SIZE_CHANGE = 0.06
# The middles of centred lines agree to within this.
CENTRED = 0.15
# A ragged line may leave this much more room than the next word would have needed.
RAGGED = 0.8
# A line of more characters or words than these is running text, not a title or a short item.
LONG_LINE, MOST_TITLE_WORDS = 30, 4
# Shorter lines are in capitals, or end in a hyphen, for other reasons: they are abbreviations or figures.
SHORTEST_CAPITALS, SHORTEST_BROKEN_LINE = 9, 5
# A line that is narrower than this share of the paragraph above it does not go on below.
TITLE_WIDTH_SHARE = 0.7

Pitches = dict[float, float]


def usual_pitches(columns: list[PageColumn]) -> Pitches:
    """For each size of text, the distance between the baselines of a sentence that runs over two lines."""
    votes: dict[float, Counter[float]] = {}
    for column in columns:
        for upper, lower in pairwise(column.items):
            if not (isinstance(upper, TextLine) and isinstance(lower, TextLine) and upper.size == lower.size):
                continue
            pitch = round((lower.base - upper.base) / lower.size, 2)
            if lower.text[0].islower() and TIGHTEST_PITCH < pitch < WIDEST_PITCH:
                votes.setdefault(lower.size, Counter())[pitch] += WEIGHT_OF_RUN_ON
            elif TIGHTEST_PITCH < pitch < LOOSE_PITCH:
                votes.setdefault(lower.size, Counter())[pitch] += 1
    return {size: counts.most_common(1)[0][0] for size, counts in votes.items()}


def is_spaced(above: TextLine, line: TextLine, pitches: Pitches) -> bool:
    if above.size > (1 + 2 * SIZE_CHANGE) * line.size:
        return True
    is_mid_sentence = line.text[0].islower() and not ends_sentence(above.text)
    slack = MID_SENTENCE_SPACE if is_mid_sentence else PARAGRAPH_SPACE
    return (line.base - above.base) / line.size > pitches.get(line.size, USUAL_PITCH) + slack


def goes_on(passage: Passage, line: TextLine, room: float, *, is_under: bool) -> bool:
    """`room` is what the passage's last line left at its end. A line that is not under it heads the next column."""
    above = passage.lines[-1]
    if abs(above.size - line.size) > SIZE_CHANGE * line.size or (is_under and on_one_baseline(above, line)):
        return False
    is_open = not ends_sentence(above.text)
    is_full = room < _first_word_width(line) + RAGGED * line.size or _are_centred(above, line)
    if MARKER.match(line.text):
        return is_open and is_full and _only_looks_like_item(passage, line)
    if above.text.endswith(("-", SOFT_HYPHEN)) and len(above.text) >= SHORTEST_BROKEN_LINE and is_full:
        return True
    if line.text[0].islower():
        return is_full or (is_open and not _is_set_apart(above, line))
    if _is_set_apart(above, line) and (len(passage.lines) == 1 or not is_open or _starts_title(passage, line)):
        return False
    if not is_full or _opens_with_name(line, passage, is_open=is_open):
        return False
    if not is_under:
        return is_open and (len(passage.lines) > 1 or len(above.text.split()) > MOST_TITLE_WORDS)
    return is_open or _keeps_margin(passage, line)


def _only_looks_like_item(passage: Passage, line: TextLine) -> bool:
    """A dash or a number may fall at the start of a line in the middle of a sentence."""
    first = passage.lines[0]
    is_in_list = MARKER.match(first.text) and line.box.left < first.box.left + line.size
    return not is_in_list and line.text[0] not in BULLETS and len(passage.lines[-1].text) > LONG_LINE


def _are_centred(above: TextLine, line: TextLine) -> bool:
    is_inset = abs(above.box.left - line.box.left) > INDENT * line.size
    return is_inset and above.style == line.style and abs(above.box.x - line.box.x) < CENTRED * line.size


def _first_word_width(line: TextLine) -> float:
    for before, word in pairwise(line.words):
        if word.spaced:
            return before.right - line.box.left
    return line.box.width


def _faces(line: TextLine) -> set[tuple[str, bool, bool, bool]]:
    return {(word.style.family, word.style.bold, word.style.italic, word.style.small_caps) for word in line.words}


def _is_set_apart(above: TextLine, line: TextLine) -> bool:
    """Whether two lines have no face in common, as a title and its text have not."""
    are_long_enough = min(len(above.text), len(line.text)) >= SHORTEST_CAPITALS
    if are_long_enough and above.text.isupper() != line.text.isupper():
        return True
    return _faces(above).isdisjoint(_faces(line))


def _starts_title(passage: Passage, line: TextLine) -> bool:
    """Stress within a sentence may fill a line too, but it keeps to its family of type, and goes on or has a stop."""
    families = {style.family for style in passage.word_styles[-2:]}
    if families.isdisjoint(word.style.family for word in line.words):
        return True
    is_short = line.box.width < TITLE_WIDTH_SHARE * max(each.box.width for each in passage.lines)
    return is_short and line.text[-1].isalnum() and (line.style.bold or line.style.small_caps)


def _opens_with_name(line: TextLine, passage: Passage, *, is_open: bool) -> bool:
    """A label or a run-in name starts a line of its own, however full the line before it is."""
    above, first_style = passage.lines[-1], line.words[0].style
    turns_bold = first_style.bold and not above.words[-1].style.bold
    if LABEL.match(line.text):
        return turns_bold or not is_open or bool(LABEL.match(above.text))
    opens_alike = passage.lines[0].words[0].style == first_style
    return turns_bold and opens_alike and (not is_open or len(passage.lines) == 1)


def _keeps_margin(passage: Passage, line: TextLine) -> bool:
    """After a full stop, only a change of indent shows a new paragraph. A first line may differ from the rest."""
    shift = (line.box.left - passage.lines[-1].box.left) / line.size
    if len(passage.lines) > 1:
        return abs(shift) < INDENT
    return shift > INDENT or not MARKER.match(passage.lines[0].text)
