"""Serves a site on this computer alone, and tells its open pages when it has changed or has an error."""

import json
import re
import threading
import uuid
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from rulebinder.site.browser.scripts import link
from rulebinder.site.pages.page import TEMPLATES

HOST = "127.0.0.1"
_EVENTS = "/.rulebinder/events"
# The service worker's copies are for when this server has stopped, so they must not try to reach it.
_COPY_TO_KEEP = re.compile(r"\?[0-9a-f]+$")
# A stream to a page that has gone is noticed only when something is written to it.
_HEARTBEAT_SECONDS = 15
_BLANK_PAGE = b'<!doctype html><html lang="en"><meta charset="utf-8"><title>Rulebinder</title><body></body></html>'


class SiteServer(ThreadingHTTPServer):
    def __init__(self, site: Path, port: int) -> None:
        super().__init__((HOST, port), partial(_Handler, directory=str(site)))
        self.script = link(TEMPLATES / "js" / "live-reload.js")
        self.changed = threading.Condition()
        self.state = {"version": "", "error": ""}

    def announce(self, error: str = "") -> None:
        """A new version of the site; or an error, which leaves the last good version in place."""
        with self.changed:
            self.state = {"version": self.state["version"] if error else uuid.uuid4().hex, "error": error}
            self.changed.notify_all()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Browsers drop connections all the time, and that is no news."""


class _Handler(SimpleHTTPRequestHandler):
    server: SiteServer
    # Windows takes these from its registry, where they are often wrong.
    extensions_map = {".js": "text/javascript", ".css": "text/css", ".webmanifest": "application/manifest+json"}

    def do_GET(self) -> None:
        file = Path(self.translate_path(self.path))
        if self.path == _EVENTS:
            self._stream_changes()
        elif self.path.partition("?")[0].endswith("/"):
            self._send_page(file / "index.html")
        elif file.suffix == ".html" and not _COPY_TO_KEEP.search(self.path):
            self._send_page(file)
        else:
            # Two saves can fall within the one second that this header resolves.
            del self.headers["If-Modified-Since"]
            super().do_GET()

    def _send_page(self, file: Path) -> None:
        version = self.server.state["version"]
        try:
            status, html = HTTPStatus.OK, file.read_bytes()
        except OSError:
            status, html = HTTPStatus.NOT_FOUND, _BLANK_PAGE.replace(b"<body>", b"<body>There is no page here yet.")
        script = f'<script data-version="{version}" data-events="{_EVENTS}">{self.server.script}</script></body>'
        self._start(status, "text/html; charset=utf-8")
        self.wfile.write(html.replace(b"</body>", script.encode()))

    def _stream_changes(self) -> None:
        self._start(HTTPStatus.OK, "text/event-stream")
        while True:
            state = self.server.state
            self.wfile.write(f"data: {json.dumps(state)}\n\n".encode())
            with self.server.changed:
                if self.server.state is state:
                    self.server.changed.wait(_HEARTBEAT_SECONDS)

    def _start(self, status: HTTPStatus, content_type: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.end_headers()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is kept for the game's errors."""
