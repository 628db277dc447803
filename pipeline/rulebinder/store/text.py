"""Bytes as text, and what can be wrong with a text file whatever it holds."""

import codecs
import math
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from charset_normalizer import from_bytes

from rulebinder.model.findings import InputError, Place, RawFinding, UsageError

WINDOWS_1252 = "cp1252"
_USUAL_ENCODINGS = ["utf_16", "utf_8", WINDOWS_1252]
# Accented Latin letters and punctuation in UTF-8. Read as Windows-1252, they spell nothing that anyone writes.
_SURELY_UTF_8 = re.compile(rb"[\xc2\xc3][\x80-\xbf]|\xe2[\x80-\xbf]{2}|\A\xef\xbb\xbf")
# What the `surrogateescape` handler leaves of bytes that are not UTF-8.
_STRAY_BYTES = re.compile("[\udc80-\udcff]+")
# Git follows the marks with a branch's name. A spreadsheet program that saved the file may have added delimiters.
_MERGE_START = re.compile(r"^<{7}(?:[ ,;\t].*)?$", re.MULTILINE)
_MERGE_END = re.compile(r"^>{7}(?:[ ,;\t].*)?$", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class DecodedText:
    """`text` has Unix line ends and composed accents. `findings` did not stop the decoding."""

    text: str
    encoding: str
    findings: list[RawFinding]


def decode_text(data: bytes, path: Path, encoding: str = "") -> DecodedText:
    """Without `encoding`, the bytes may be UTF-8, UTF-16 or Windows-1252. No other code page is ever guessed."""
    findings = []
    if encoding:
        text = _as_stated(data, path, encoding)
    else:
        text, encoding = _as_usual(data)
        if encoding in (WINDOWS_1252, "") and _is_partly_utf_8(data):
            (text, warning), encoding = _as_mixed(data, path), "utf_8"
            findings.append(warning)
    if not encoding or "\0" in text:
        message = "This is not text in a known encoding. Save it as UTF-8, or give `import` its --encoding."
        raise InputError(RawFinding("unreadable-file", message, Place(path)))
    text = _tidied(text)
    return DecodedText(text, encoding, findings + _merge_markers(text, path))


def _as_usual(data: bytes) -> tuple[str, str]:
    """The text and its encoding; both are empty if none fits."""
    # The first encoding that fits wins: left to judge by looks, the library takes some valid UTF-8 for Windows-1252.
    matches = from_bytes(data, cp_isolation=_USUAL_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    match = min(matches, key=lambda fitting: _USUAL_ENCODINGS.index(fitting.encoding), default=None)
    return ("", "") if match is None else (str(match), match.encoding)


def _as_stated(data: bytes, path: Path, encoding: str) -> str:
    if data.startswith(codecs.BOM_UTF8):
        encoding = "utf-8"  # The file says so itself, as when it was saved again after an earlier import.
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        place = _place_after(data[: error.start].decode("latin-1"), path)
        message = f"This is not text in the encoding {encoding}. Check --encoding, or save the file as UTF-8."
        raise InputError(RawFinding("unreadable-file", message, place)) from None
    except (LookupError, ValueError):
        raise UsageError(f"There is no encoding '{encoding}'. Try a name such as cp1251 or shift_jis.") from None


def _is_partly_utf_8(data: bytes) -> bool:
    """A few pairs of Windows-1252 characters, such as `ß“`, are valid UTF-8 by chance, so one alone shows nothing."""
    escaped = data.decode(errors="surrogateescape")
    strays = "".join(_STRAY_BYTES.findall(escaped))
    if _SURELY_UTF_8.search(data) and "\ufffd" not in _as_windows_1252(strays):
        return True
    not_ascii = len(escaped) - len(escaped.encode("ascii", errors="ignore"))
    return not_ascii - len(strays) > 2 * len(strays)  # Asian code pages, too, are valid UTF-8 here and there.


def _as_windows_1252(strays: str) -> str:
    return strays.encode(errors="surrogateescape").decode(WINDOWS_1252, errors="replace")


def _as_mixed(data: bytes, path: Path) -> tuple[str, RawFinding]:
    escaped = data.decode(errors="surrogateescape")
    before_first = _STRAY_BYTES.split(escaped, maxsplit=1)[0]
    text = _STRAY_BYTES.sub(lambda strays: _as_windows_1252(strays[0]), escaped)
    message = (
        f"The file is UTF-8, but not here. This was read as '{text[len(before_first)]}', and there may be more like "
        "it. Type it again, and save the file as UTF-8."
    )
    return text, RawFinding("mixed-encoding", message, _place_after(before_first, path), "warning")


def _tidied(text: str) -> str:
    return unicodedata.normalize("NFC", text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))


def _place_after(start_of_file: str, path: Path) -> Place:
    lines = _tidied(start_of_file).split("\n")
    return Place(path, line=len(lines), column=len(lines[-1]) + 1)


def _merge_markers(text: str, path: Path) -> list[RawFinding]:
    """One mark without the other may be a decoration, so it is only a warning."""
    start = _MERGE_START.search(text) if "<" * 7 in text else None
    end = _MERGE_END.search(text) if ">" * 7 in text else None
    if start and end:
        message = (
            "An unresolved merge conflict starts here. Keep one version of the lines down to >>>>>>>, and delete the "
            "three lines of markers."
        )
        return [RawFinding("merge-conflict", message, _place_after(text[: start.start()], path))]
    lone = start or end
    if lone:
        message = "This looks like a marker that is left from an unresolved merge conflict. Delete the line."
        return [RawFinding("merge-conflict", message, _place_after(text[: lone.start()], path), "warning")]
    return []
