"""The service worker, with the list of files that it saves for use with no signal."""

import hashlib
import json
from enum import IntEnum
from pathlib import Path

from rulebinder.site.browser.scripts import link
from rulebinder.site.pages.page import TEMPLATES
from rulebinder.site.phrases import SITE_SCRIPT

WORKER = "service-worker.js"
# What a first visit may cost someone's data plan. What does not fit is saved when it is first opened.
MOST_BYTES_ON_FIRST_VISIT = 25_000_000
# The page that is open has downloaded its own scripts and pictures besides.
_BYTES_FOR_THE_OPEN_PAGE = 3_000_000
# Each file is a request, and past this many a first visit takes too long on a slow connection.
MOST_FILES_KEPT = 3000
# Enough hexadecimal digits that two versions of one file never share a digest in practice.
_DIGEST_LENGTH = 10


class _Need(IntEnum):
    """How much a player with no signal needs a file, from most to least."""

    SEARCH = 1  # Scripts, styles and data, and the home page. With these, search shows every rule.
    MAIN_PAGE = 2
    ENTRY_PAGE = 3
    PICTURE = 4
    CARD_PICTURE = 5


def write_service_worker(site: Path, *, prefer_network: bool = False) -> None:
    """Each file has a digest, so a new build changes the worker, and a browser fetches again only what differs."""
    digests = {}
    sizes = {}
    for file in sorted(site.rglob("*")):
        path = file.relative_to(site).as_posix()
        if file.is_file() and path != WORKER and file.suffix != ".pdf":
            content = file.read_bytes()
            digests[path] = _digest(content)
            sizes[path] = len(content)
    first_visit = _saved_on_first_visit(sizes)
    settings = {
        "version": _digest(json.dumps(digests).encode()),
        "preferNetwork": prefer_network,
        "isWholeSite": len(first_visit) == len(digests),
        "files": {path: digests[path] for path in first_visit},
    }
    phrases = (site / SITE_SCRIPT).read_text("utf-8") if SITE_SCRIPT in digests else ""
    script = f"const OFFLINE = {json.dumps(settings, indent=0)};\n{phrases}{link(TEMPLATES / 'js' / WORKER)}"
    (site / WORKER).write_bytes(script.encode())


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:_DIGEST_LENGTH]


def _saved_on_first_visit(sizes: dict[str, int]) -> list[str]:
    """The files that are needed most, in that order, as far as the limits allow."""
    paths_by_need: dict[_Need, list[str]] = {need: [] for need in _Need}
    for path in sizes:
        paths_by_need[_need_for(path)].append(path)

    chosen: list[str] = []
    bytes_left = MOST_BYTES_ON_FIRST_VISIT - _BYTES_FOR_THE_OPEN_PAGE
    for need, paths in paths_by_need.items():
        if need >= _Need.ENTRY_PAGE and len(chosen) + len(paths) > MOST_FILES_KEPT:
            continue
        for path in paths:
            if sizes[path] <= bytes_left:
                chosen.append(path)
                bytes_left -= sizes[path]
    return chosen


def _need_for(path: str) -> _Need:
    if path.endswith(".html"):
        return _need_for_page(path.split("/"))
    if path.startswith(("assets/cards/", "assets/decks/")):
        return _Need.CARD_PICTURE
    if path.startswith("assets/pictures/"):
        return _Need.PICTURE
    return _Need.SEARCH


def _need_for_page(segments: list[str]) -> _Need:
    """A list's later pages count as entries' pages: what either shows is also in the search data."""
    match segments:
        case [_]:
            return _Need.SEARCH
        case [_, _] | [_, "chapter", _] | [_, _, "index.html"]:
            return _Need.MAIN_PAGE
        case _:
            return _Need.ENTRY_PAGE
