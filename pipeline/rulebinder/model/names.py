"""Ids, and how names become them."""

import hashlib
import re
import unicodedata
from functools import lru_cache

MAX_ID_LENGTH = 100
_APOSTROPHES = re.compile(r"['’]")
_LATIN_ACCENTS = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")
_NOT_WORD = re.compile(r"[\W_]+")
_ID = re.compile(r"[^\W_][\w-]*")


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """An id for a name: lower case, hyphenated, and safe as a file name. Other alphabets are kept."""
    bare = _APOSTROPHES.sub("", name.casefold())
    if not bare.isascii():
        bare = unicodedata.normalize("NFC", _LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", bare).casefold()))
    words = _NOT_WORD.sub("-", bare).encode()[:MAX_ID_LENGTH].decode(errors="ignore").strip("-")
    return words or fingerprint(name)


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text)) and text == text.casefold() and len(text.encode()) <= 2 * MAX_ID_LENGTH


def fingerprint(text: str) -> str:
    """A short digest. It starts with a letter, so that no YAML reader takes it for a number."""
    return "h" + hashlib.sha256(text.encode(errors="replace")).hexdigest()[:9]


def label_for(identifier: str) -> str:
    words = re.sub(r"[-_]+", " ", identifier)
    return words[:1].upper() + words[1:]


def plural_of(label: str) -> str:
    if re.search(r"(ss|x|ch|sh|us)$", label):
        return label + "es"
    if re.search(r"[^aeiou]y$", label):
        return label[:-1] + "ies"
    return label if label.endswith("s") else label + "s"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun if count == 1 else plural_of(noun)}"
