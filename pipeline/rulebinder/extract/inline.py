"""Clean up a line of converted text: LaTeX, stray HTML, broken bold and stray spaces."""

import html
import re

_MATH = re.compile(r"(?<![\\\w])\$(?=\S)([^$\n]*\\[a-zA-Z][^$\n]*)\$")
_TEX_TEXT = re.compile(r"\\(?:text|mathrm|textbf|textit)\{([^{}]*)\}")
_TEX_SYMBOLS = {"geq": "≥", "ge": "≥", "leq": "≤", "le": "≤", "dots": "…", "ldots": "…", "times": "×", "to": "→"}
_TEX_SYMBOL = re.compile(rf"\\({'|'.join(_TEX_SYMBOLS)})\b")
_TAGS = [
    (re.compile(r"<(i|em)>\s*([^<]*?)\s*</\1>", re.IGNORECASE), r"*\2*"),
    (re.compile(r"<(b|strong|u)>\s*([^<]*?)\s*</\1>", re.IGNORECASE), r"**\2**"),
    (re.compile(r"<li\b[^<>]*>", re.IGNORECASE), " • "),
    (re.compile(r"<br\s*/?>", re.IGNORECASE), "\n"),
    (re.compile(r"</?(?:p|ul|ol|li|span|div)\b[^<>]*>", re.IGNORECASE), " "),
]
_FOOTNOTE_IN_BOLD = re.compile(r"(?<!\*)\*\*(\w+)\*\*\*")
_STAR_AFTER_FIGURE = re.compile(r"(?<![*\w])(\d+)\*(?=[\s\]])")
_SPACE_BEFORE_PUNCTUATION = re.compile(r"(?<=[\w)*]) (?=[.,;](?:\s|$)|\)|['’]s\b)")
# An escaped punctuation mark, or stars.
_EMPHASIS = re.compile(r"\\([!-/:-@\[-`{-~])|\*+")


def clean_inline(text: str) -> str:
    """Inline Markdown that renders as the source meant it to."""
    text = _MATH.sub(lambda math: _TEX_TEXT.sub(r"\1", math[1]), text)
    text = _TEX_SYMBOL.sub(lambda symbol: _TEX_SYMBOLS[symbol[1]], text)
    for tag, replacement in _TAGS:
        text = tag.sub(replacement, text)
    text = re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), text)
    # These stars point to a footnote, and start no emphasis.
    text = _FOOTNOTE_IN_BOLD.sub(r"**\1**\\*", text)
    text = _STAR_AFTER_FIGURE.sub(r"\1\\*", text)
    text = re.sub(r"[^\S\n]+", " ", text).strip()
    # A book's own double brackets are not links.
    text = re.sub(r"(?<!\\)\[(?=\[)", r"\\[", text)
    return _balance_bold(_SPACE_BEFORE_PUNCTUATION.sub("", text))


def _balance_bold(text: str) -> str:
    """A converter that eats a bullet can eat the opening `**` with it."""
    before, _, after = text.partition("**")
    is_odd = text.count("**") % 2 == 1
    first_one_closes = before != "" and not before[-1].isspace() and after[:1] in ("", " ")
    return f"**{text}" if is_odd and first_one_closes else text


def plain(text: str) -> str:
    """Inline Markdown without its emphasis and escapes, on one line."""
    return " ".join(_EMPHASIS.sub(lambda mark: mark[1] or "", text).split())


def escaped(words: str) -> str:
    """Plain words as inline Markdown."""
    return re.sub(r"[\\*`]|\[(?=\[)", r"\\\g<0>", words)
