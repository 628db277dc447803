"""The service worker, with the list of files that it keeps for use with no signal."""

import hashlib
import json
from pathlib import Path

from rulebinder.site.browser.scripts import link
from rulebinder.site.pages.page import TEMPLATES

WORKER = "service-worker.js"
# Past this, a first visit would download too much: entry pages are then kept only once they have been opened.
MOST_FILES_KEPT = 3000
_ENTRY_DEPTH = 2


def write_service_worker(site: Path, *, prefer_network: bool = False) -> None:
    """Each file has a digest, so a new build changes the worker, and a browser fetches again only what differs."""
    paths = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    paths = [path for path in paths if path != WORKER and not path.endswith(".pdf")]
    digests = {path: hashlib.sha256((site / path).read_bytes()).hexdigest()[:10] for path in paths}
    version = hashlib.sha256(json.dumps(digests).encode()).hexdigest()[:10]
    if len(digests) > MOST_FILES_KEPT:
        digests = {path: digest for path, digest in digests.items() if not _can_wait(path)}
    settings = json.dumps({"version": version, "preferNetwork": prefer_network, "files": digests}, indent=0)
    script = f"const OFFLINE = {settings};\n{link(TEMPLATES / 'js' / 'service-worker.js')}"
    (site / WORKER).write_bytes(script.encode())


def _can_wait(path: str) -> bool:
    """An entry's page, or a list's later pages: what they show is also in the search data."""
    is_of_a_kind = path.endswith(".html") and path.count("/") == _ENTRY_DEPTH and path.split("/")[1] != "chapter"
    return is_of_a_kind and not path.endswith("/index.html")
