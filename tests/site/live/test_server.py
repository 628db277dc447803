import socket
import threading
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from rulebinder.model.findings import RulebinderError
from rulebinder.site.live import designer_pages
from rulebinder.site.live.designer_pages import DesignerPage, offered_pages
from rulebinder.site.live.server import SiteServer, SiteState
from rulebinder.store.load import open_game
from support import SMALLEST_GAME, write_files


@pytest.mark.parametrize(("platform", "is_reusable"), [("win32", False), ("linux", True)])
def test_the_port_is_not_shared_on_windows(tmp_path, monkeypatch, platform, is_reusable):
    monkeypatch.setattr("sys.platform", platform)
    with SiteServer(tmp_path, 0) as server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == is_reusable


def test_a_second_server_is_told_that_the_port_is_taken(cli, make_game, tmp_path):
    with SiteServer(tmp_path, 0) as server:
        run = cli("serve", make_game(SMALLEST_GAME), "--port", server.server_port)
    assert run.status == 1
    assert "Choose another with --port" in run.err


def test_a_designers_page_is_linked_from_its_game_and_shows_its_own_error(make_game, tmp_path, monkeypatch, open_page):
    def refuse(game):
        raise RulebinderError("No <cards> yet.")

    pages = (
        DesignerPage("count", "Count", bool, lambda game: f"<body><h1>{len(game.entries)} entries</h1></body>"),
        DesignerPage("never", "Never", lambda game: False, refuse),
        DesignerPage("broken", "Broken", bool, refuse),
    )
    monkeypatch.setattr(designer_pages, "PAGES", pages)
    site = write_files(tmp_path / "site", {"demo/index.html": "<title>Demo</title><body></body>"})
    with SiteServer(site, 0) as server:
        server.announce(SiteState(designer_pages=offered_pages([open_game(make_game(SMALLEST_GAME))])))
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        root = f"http://127.0.0.1:{server.server_port}/"
        try:
            page = open_page(f"{root}demo/", expected_errors="Failed to load")
            page.get_by_role("link", name="Count").click()
            assert page.locator("h1").inner_text() == "2 entries"
            page.get_by_role("link", name="Broken").click()
            assert "No <cards> yet." in page.locator("main").inner_text()
            for address in ("demo/never.html", "demo/nowhere", "demo/%00.html", f"demo/{'long' * 99}/page"):
                with pytest.raises(HTTPError, match="404") as missing:
                    urlopen(root + address)
                assert 'href="/demo/index.html"' in missing.value.read().decode()
        finally:
            server.shutdown()
