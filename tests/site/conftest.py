"""Built sites, and browser pages that fail their test on any console error or outside request."""

import socket
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from rulebinder.cli.app import main
from support import write_files

# A busy machine can take longer than Playwright's usual 5 seconds to open a long chapter.
expect.set_options(timeout=30_000)

NASTY = """<script>alert(1)</script> {{ x }} {% y %} "a" 'b' | & </div>"""

# A game with no aliases or search terms, in several alphabets, whose ids and text try to break things.
ODD_GAME = {
    "game.yaml": f"""
        format: 1
        id: templates
        title: >-
          Odd {NASTY}
        credit: >-
          By {NASTY}
        licence: Free for all
        kinds:
          index: {{}}
          rulings: {{}}
          spell:
            notice: Home-made
            group_by: school
            fields:
              cost: {{type: amount}}
              weight: {{type: number}}
              school: {{type: choice, values: [fire, Großes Eis, "★", "a|b <i>"]}}
              tags: {{type: text, many: true}}
              grade: {{type: choice, values: [A+, A, A-, किला, कील]}}
              loud: {{type: boolean}}
              inflicts: {{type: ref, kind: index, many: true, reverse: Inflicted by}}
    """,
    "authored/index.yaml": """
        kind: index
        entries:
          - {name: Index, text: The first.}
          - {name: Readme, text: The second., former_ids: [assets]}
          - {name: Con, text: The third.}
    """,
    "authored/rulings.yaml": "kind: rulings\nentries: [{name: Verdict, text: Final.}]",
    "authored/spells.yaml": f"""
        kind: spell
        entries:
          - id: nasty
            name: >-
              {NASTY}
            school: "a|b <i>"
            grade: किला
            tags: ["<b>bold</b>"]
            text: |
              {NASTY} href="~/x"

              ![far](https://example.invalid/a.png) ![near](art/dot.png) ![secret](../secret.png) [gone](gone.md)
              [run](javascript:alert(1)) ![drawn](art/a.svg)

              ~~~~
              ```
              <img src=x>
              ```
              ~~~~
          - {{name: Ember, cost: 2, weight: 0.5, school: fire, inflicts: [index],
             grade: A+, loud: true, text: "Burns the [[Readme]]."}}
          - {{name: Éclair glacé, cost: {{one_of: [3, 5]}}, weight: -1, school: Großes Eis, tags: [Cold, Très vite]}}
          - {{name: Огненный шар, cost: {{formula: 1 + level}}, school: fire, loud: false,
             grade: A, text: Взрыв поджигает врагов.}}
          - {{name: 火の玉, cost: {{at_least: 1}}, school: ★, tags: [cold],
             grade: कील, text: "敵を燃やす。[[spell:nasty]]"}}
          - {{name: Θύελλα, cost: 7, grade: A-, inflicts: [index, con], text: Ο ΑΝΕΜΟΣ φυσάει.}}
    """,
    "authored/tables.yaml": "tables: [{id: loot, title: Loot, rows: [[Roll, Prize], ['1', <b>Gold</b>]]}]",
    "rules/index.md": """
        # Start

        See [[spell:nasty]], [the end](#the-end), [nowhere](#nowhere) and [this chapter](index.md#the-end).

        ## The end

        ```entries
        id:nasty
        ```

        > ```entries
        > quoted:code
        > ```
    """,
    "site.yaml": "quick_reference: [{title: Spells, entries: 'kind:spell'}]\ndiagram: spell:nasty",
    "art/dot.png": bytes.fromhex(
        "89504e470d0a1a0a0000000d4948445200000001000000010802000000907753de"
        "0000000c49444154789c63f8cfc0000003010100c9fe92ef0000000049454e44ae426082"
    ),
    "art/a.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"><script>alert(1)</script></svg>',
    "../secret.png": b"not for the site",
}


def build(*arguments):
    with pytest.raises(SystemExit) as stop:
        main(["build", *map(str, arguments)])
    assert not stop.value.code
    return arguments[-1]


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The bundled games, with their decks."""
    return build("ghostfield", "untold", "--out", tmp_path_factory.mktemp("bundled") / "a sub-pâth")


@pytest.fixture(scope="session")
def odd_game(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("odd") / "game", ODD_GAME)


@pytest.fixture(scope="session")
def odd_site(odd_game):
    return build(odd_game, "--out", odd_game.parent / "site")


@pytest.fixture
def nasty():
    return NASTY


@pytest.fixture
def open_page(browser):
    """Opens a file or an address in a fresh profile. A phone is 360 px wide and has a touch screen."""
    contexts, complaints = [], []

    def note_request(request):
        if not request.url.startswith(("file:", "data:", "http://127.0.0.1:")):
            complaints.append(f"outside request: {request.url}")

    def opened(target, *, phone=False, expected_errors=None, **options):
        def note_message(message):
            if not (expected_errors and expected_errors in message.text):
                complaints.append(message.text)

        screen = {"viewport": {"width": 360, "height": 740}, "has_touch": True} if phone else {}
        contexts.append(browser.new_context(**screen, **options))
        contexts[-1].on("request", note_request)
        page = contexts[-1].new_page()
        page.on("console", note_message)
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.on("dialog", lambda dialog: (complaints.append("a dialog opened"), dialog.dismiss()))
        page.goto(target if isinstance(target, str) else target.as_uri())
        return page

    yield opened
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture
def search():
    """The first lines of the first three results of each query."""

    def results(page, *queries):
        page.get_by_role("combobox").first.fill("e")
        page.wait_for_selector("[role=option]")
        script = """(queries) => queries.map((query) => {
          const box = document.querySelector("[role=combobox]");
          box.value = query;
          box.dispatchEvent(new Event("input"));
          return [...document.querySelectorAll("[role=option]")].slice(0, 3).map((o) => o.innerText.split("\\n")[0]);
        })"""
        return dict(zip(queries, page.evaluate(script, list(queries)), strict=True))

    return results


class _HostHandler(SimpleHTTPRequestHandler):
    def send_head(self):
        # Two builds can fall within the one second that this header resolves.
        del self.headers["If-Modified-Since"]
        status = self.server.before_answer(self.path)
        if status:
            self.send_error(status)
            return None
        return super().send_head()

    def log_message(self, *_):
        pass


class _Host(ThreadingHTTPServer):
    """Once it has stopped it answers nothing, even on a connection that a browser opened ahead of need."""

    # A worker asks for several files at once, and the usual backlog of 5 makes some wait a second.
    request_queue_size = 64

    def __init__(self, folder, port, before_answer):
        super().__init__(("127.0.0.1", port), partial(_HostHandler, directory=folder))
        self.before_answer = before_answer
        self.connections = []

    def process_request(self, request, address):
        self.connections.append(request)
        super().process_request(request, address)

    def server_close(self):
        for connection in self.connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        super().server_close()

    def handle_error(self, *_):
        """A browser has dropped a connection."""


@pytest.fixture
def hosted():
    """Serves a site's parent folder while a block runs, so that the site is under a sub-path.

    `before_answer` is given each path that is asked for. It may wait, or give an error status to answer with.
    """

    @contextmanager
    def host(folder, port=0, before_answer=lambda path: None):
        with _Host(folder.parent, port, before_answer) as server:
            threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
            try:
                yield f"http://127.0.0.1:{server.server_port}/{folder.name}/"
            finally:
                server.shutdown()

    return host
