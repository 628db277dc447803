"""Ids, and how names become them."""

import hashlib
import re
import unicodedata
from functools import lru_cache
from itertools import filterfalse, takewhile

MAX_ID_LENGTH = 100
_APOSTROPHES = re.compile(r"['’]")
_LATIN_ACCENTS = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")
_NOT_WORD = re.compile(r"[\W_]+")
_SUFFIX = re.compile(r"(?<!\s)\s*+(?:\([^()]*\)|: \[[^\[\]]*\])$")
# English has no rule for these: a hero becomes heroes, but a combo becomes combos.
_TAKES_ES = re.compile(r"(hero|echo|domino|torpedo|volcano|tornado|cargo|veto|potato|tomato|mosquito)$", re.IGNORECASE)
_TAKES_VES = re.compile(r"(elf|wolf|dwarf|thief|half|leaf|knife|life)$", re.IGNORECASE)
_ID = re.compile(r"[^\W_][\w-]*")


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """An id for a name: lower case, hyphenated, and safe as a file name. Other alphabets are kept."""
    bare = _APOSTROPHES.sub("", name.casefold())
    if bare.isascii():
        words = _NOT_WORD.sub("-", bare)
    else:
        words = _NOT_WORD.sub(_hyphen_unless_mark, _without_latin_accents(bare))
    # File systems limit a name's bytes, not its letters.
    shortened = words.encode()[:MAX_ID_LENGTH].decode(errors="ignore")
    return shortened.strip("-") or fingerprint(name)


def _without_latin_accents(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text).casefold()
    return unicodedata.normalize("NFC", _LATIN_ACCENTS.sub("", decomposed))


def _is_vowel_sign(character: str) -> bool:
    """Many scripts spell with combining marks, which `\\w` does not match."""
    return unicodedata.category(character) in ("Mn", "Mc") and "\u0370" < character < "\u2000"


def _hyphen_unless_mark(gap: re.Match[str]) -> str:
    marks = "".join(takewhile(_is_vowel_sign, gap[0])) if gap.start() else ""
    return marks if marks == gap[0] else f"{marks}-"


def is_id(text: str) -> bool:
    letters = text
    if not text.isascii():
        letters = text[:1] + "".join(filterfalse(_is_vowel_sign, text[1:]))
    is_lower_case = text in (text.lower(), text.casefold())
    # Twice a slug's length, to leave room for what tells namesakes apart.
    is_short_enough = len(text.encode()) <= 2 * MAX_ID_LENGTH
    return bool(_ID.fullmatch(letters)) and is_lower_case and is_short_enough


def short_name(name: str) -> str:
    """A name without the bracketed part at its end, which is a placeholder or an abbreviation."""
    return _SUFFIX.sub("", name) or name


def fingerprint(text: str) -> str:
    """A short digest. It starts with a letter, so that no YAML reader takes it for a number."""
    return "h" + hashlib.sha256(text.encode(errors="replace")).hexdigest()[:9]


def label_for(identifier: str) -> str:
    words = re.sub(r"[-_]+", " ", identifier)
    return words[:1].upper() + words[1:]


def plural_of(label: str) -> str:
    if _TAKES_ES.search(label):
        return label + "es"
    if _TAKES_VES.search(label):
        return label.removesuffix("e").removesuffix("f") + "ves"
    if re.search(r"(ss|x|ch|sh|us)$", label):
        return label + "es"
    if re.search(r"[^aeiou]y$", label):
        return label[:-1] + "ies"
    return label if label.endswith("s") else label + "s"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun if count == 1 else plural_of(noun)}"
