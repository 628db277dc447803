"""Serves a site on this computer alone, and tells its open pages when it has changed or has findings."""

import json
import os
import re
import sys
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote, urlsplit

from markupsafe import Markup

from rulebinder.model.findings import RulebinderError
from rulebinder.model.phrases import IN_ENGLISH
from rulebinder.site.browser.scripts import link
from rulebinder.site.live.designer_pages import OfferedPage
from rulebinder.site.pages.page import TEMPLATES, render

HOST = "127.0.0.1"
_EVENTS = "/.rulebinder/events"
# The service worker's copies are for when this server has stopped, so they must not try to reach it.
_COPY_TO_KEEP = re.compile(r"\?[0-9a-f]+$")
_TITLE = re.compile(r"<title>(?P<html>[^<]*)</title>")
# A stream to a page that has gone is noticed only when something is written to it.
_HEARTBEAT_SECONDS = 15


@dataclass(frozen=True, slots=True)
class SiteState:
    """An open page reloads when `version` changes. An error leaves the last good version in place."""

    version: str = ""
    error: str = ""
    warnings: tuple[str, ...] = ()
    moved: Mapping[str, str] = field(default_factory=dict)
    designer_pages: Mapping[str, OfferedPage] = field(default_factory=dict)

    def as_json(self) -> str:
        """What js/live-reload.js reads."""
        links = []
        for url, offered in self.designer_pages.items():
            links.append({"url": f"/{quote(url)}", "title": offered.page.title})
        return json.dumps({"version": self.version, "error": self.error, "warnings": self.warnings, "links": links})


class SiteServer(ThreadingHTTPServer):
    def __init__(self, site: Path, port: int) -> None:
        # Elsewhere this only lets a restart have its port at once. On Windows it would let two servers share a port.
        self.allow_reuse_address = sys.platform != "win32"
        super().__init__((HOST, port), partial(_Handler, directory=str(site)))
        self.script = link(TEMPLATES / "js" / "live-reload.js")
        self.style = (TEMPLATES / "css" / "live.css").read_text("utf-8")
        self.changed = threading.Condition()
        self.state = SiteState()

    def announce(self, state: SiteState) -> None:
        with self.changed:
            self.state = state
            self.changed.notify_all()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Browsers drop connections all the time, and that is no news."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(SimpleHTTPRequestHandler):
    server: SiteServer
    # Windows takes these from its registry, where they are often wrong.
    extensions_map = {
        ".js": "text/javascript",
        ".css": "text/css",
        ".webp": "image/webp",
        ".webmanifest": "application/manifest+json",
    }

    def do_GET(self) -> None:
        file = Path(self.translate_path(self.path))
        if self.path.partition("?")[0].endswith("/"):
            file = file / "index.html"
        # A folder is left to the base class, which adds its last slash.
        is_page = file.suffix in (".html", "") and not os.path.isdir(file)  # noqa: PTH112, as Path.is_dir can raise.
        if self.path == _EVENTS:
            self._stream_changes()
        elif is_page and not _COPY_TO_KEEP.search(self.path):
            self._send_page(file)
        else:
            # Two saves can fall within the one second that this header resolves.
            del self.headers["If-Modified-Since"]
            super().do_GET()

    def _send_page(self, file: Path) -> None:
        # Read before the file is, so that a page that is newer than its version reloads once too often, not too seldom.
        state = self.server.state
        url = file.relative_to(self.directory).as_posix()
        html = _read_page(file)
        if url in state.designer_pages:
            self._send_designer_page(state.designer_pages[url], state)
        elif html:
            self._send_html(HTTPStatus.OK, html, state)
        elif url in state.moved:
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", f"/{quote(state.moved[url])}")
            self.end_headers()
        else:
            message = "It may have been renamed or removed. If a save brings it back, it will appear here."
            self._send_notice(HTTPStatus.NOT_FOUND, "There is no page here", message, state)

    def _send_designer_page(self, offered: OfferedPage, state: SiteState) -> None:
        try:
            html = offered.html
        except RulebinderError as error:
            self._send_notice(HTTPStatus.CONFLICT, "This page cannot be made", str(error), state)
        else:
            self._send_html(HTTPStatus.OK, html, state)

    def _send_notice(self, status: HTTPStatus, title: str, message: str, state: SiteState) -> None:
        html = render("served-notice", IN_ENGLISH, title=title, message=message, links=self._pages_above())
        self._send_html(status, html, state)

    def _pages_above(self) -> dict[str, Markup]:
        """The address and the title of the page of each folder above, nearest first: a list, then a game's overview."""
        titles = {}
        for folder in PurePosixPath(urlsplit(self.path).path).parents[:-1]:
            title = _TITLE.search(_read_page(Path(self.translate_path(str(folder)), "index.html")))
            if title:
                titles[f"/{str(folder).strip('/')}/index.html"] = Markup(title["html"])
        return titles

    def _send_html(self, status: HTTPStatus, html: str, state: SiteState) -> None:
        style = f"<style>{self.server.style}</style>"
        script = f'<script data-version="{state.version}" data-events="{_EVENTS}">{self.server.script}</script>'
        body, closing_tag, rest = str(html).rpartition("</body>")
        self._start(status, "text/html; charset=utf-8")
        self.wfile.write("".join([body, style, script, closing_tag, rest]).encode())

    def _stream_changes(self) -> None:
        self._start(HTTPStatus.OK, "text/event-stream")
        while True:
            state = self.server.state
            self.wfile.write(f"data: {state.as_json()}\n\n".encode())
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
        """The terminal is kept for the game's findings."""


def _read_page(file: Path) -> str:
    """Empty if there is no such page, or the address could not even be a file's name."""
    try:
        return file.read_text("utf-8")
    except (OSError, ValueError):
        return ""
