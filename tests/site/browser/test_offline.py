import json
import random
import re
import threading
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from rulebinder.site.browser.offline import write_service_worker
from rulebinder.site.build import build_site, valid_games
from rulebinder.site.decks.process import printing_decks
from support import SMALLEST_GAME, edit, write_files

PATIENCE_MS = 60_000


def use_everything(page, root):
    page.goto(f"{root}ghostfield/power/index.html?q=cost%3D3+keyword:elemental")
    expect(page.locator(".rb-rows")).to_contain_text("Blaze")
    expect(page.locator(".rb-sort p")).to_have_text(re.compile(r"\d of 96"))
    page.get_by_role("combobox").fill("blaez")
    page.keyboard.press("Enter")
    page.locator(".rb-main").get_by_role("link", name="Swarm").hover()
    expect(page.get_by_role("dialog", name="Swarm")).to_be_visible()
    page.keyboard.press("Escape")
    example = page.locator(".rb-example").first
    before = example.inner_text()
    example.get_by_role("button", name=re.compile("more|increase|raise", re.IGNORECASE)).first.click()
    expect(example).not_to_have_text(before, use_inner_text=True)


def wait_until_kept(page):
    page.wait_for_function("navigator.serviceWorker.controller !== null", timeout=PATIENCE_MS)


def test_everything_works_from_disk(site, open_page):
    use_everything(open_page(site / "index.html"), f"{site.as_uri()}/")


def test_everything_works_under_a_sub_path_with_the_server_stopped_after_one_visit(site, open_page, hosted):
    with hosted(site) as root:
        page = open_page(root)
        wait_until_kept(page)
        manifest = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert {error["errorId"] for error in manifest["installabilityErrors"]} <= {"in-incognito"}
    use_everything(page, root)


def test_a_new_build_replaces_the_kept_one(cli, make_game, tmp_path, open_page, hosted):
    game, site = make_game(SMALLEST_GAME), tmp_path / "site"
    cli("build", game, "--no-cards", "--out", site)
    with hosted(site) as root:
        page = open_page(f"{root}demo/condition/burning.html")
        wait_until_kept(page)
        kept = "async () => (await (await caches.open((await caches.keys())[0])).keys()).length"
        count = page.evaluate(kept)
        edit(game / "authored/conditions.yaml", "Lose 1", "Lose 9")
        cli("build", game, "--no-cards", "--out", site)
        page.reload()
        expect(page.locator(".rb-main")).to_contain_text("Lose 9", timeout=PATIENCE_MS)
        expect(page.get_by_role("alert")).to_contain_text("The rules have been updated. This is the new page.")
    page.get_by_role("combobox").fill("burn")
    expect(page.get_by_role("option").first).to_contain_text("Lose 9")
    assert page.evaluate(kept) == count


def test_a_very_large_site_keeps_search_at_once_and_entries_as_they_are_opened(
    cli, make_game, tmp_path, open_page, hosted, monkeypatch
):
    monkeypatch.setattr("rulebinder.site.browser.offline.MOST_FILES_KEPT", 5)
    game = make_game(SMALLEST_GAME | {"authored/more.yaml": "kind: condition\nentries: [{name: Wet}]"})
    cli("build", game, "--no-cards", "--out", tmp_path / "site")
    assert "ember.html" not in (tmp_path / "site" / "service-worker.js").read_text("utf-8")
    with hosted(tmp_path / "site") as root:
        page = open_page(f"{root}demo/condition/wet.html")
        expect(page.locator(".rb-offline")).to_contain_text("saved as you open them", timeout=PATIENCE_MS)
        wait_until_kept(page)
        page.goto(f"{root}demo/spell/ember.html")
    page.reload()
    page.locator(".rb-rule .rb-term").hover()
    expect(page.get_by_role("dialog")).to_contain_text("Lose 1 health")
    page.goto(f"{root}demo/condition/wet.html")
    expect(page.locator("h1")).to_have_text("Wet")
    page.goto(f"{root}demo/condition/burning.html")
    expect(page.locator("h1")).to_have_text("This page needs a signal")
    page.get_by_role("link", name="Search the rules").click()
    expect(page.get_by_role("combobox")).to_be_visible()


@pytest.fixture(scope="module")
def small_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("offline")
    game = write_files(folder / "game", SMALLEST_GAME)
    with printing_decks([game]) as decks:
        build_site(valid_games([game])[0], folder / "site", decks)
    return folder / "site"


def wait_until_ready(page):
    expect(page.locator(".rb-offline")).to_have_text("Ready. It works with no signal.", timeout=PATIENCE_MS)


def test_the_home_page_says_saving_until_the_last_file_and_then_asks_to_keep_it(small_site, open_page, hosted):
    last_file_may_come = threading.Event()

    def hold_back(path):
        if "ember.html?" in path:
            last_file_may_come.wait(PATIENCE_MS / 1000)

    with hosted(small_site, before_answer=hold_back) as root:
        page = open_page(root)
        page.evaluate("() => { navigator.storage.persist = async () => (self.wasAsked = true); }")
        expect(page.locator(".rb-offline")).to_have_text(re.compile(r"Saving .* 9\d%"), timeout=PATIENCE_MS)
        expect(page.locator("body")).not_to_contain_text("works with no signal")
        last_file_may_come.set()
        wait_until_ready(page)
        assert page.evaluate("self.wasAsked")


def test_saving_that_was_cut_off_says_so_and_resumes_with_the_signal(small_site, open_page, hosted):
    broken = {"ember.html?"}
    requests = []

    def fail(path):
        requests.append(path)
        return 503 if any(name in path for name in broken) else None

    with hosted(small_site, before_answer=fail) as root:
        page = open_page(root)
        expect(page.locator(".rb-offline")).to_contain_text("Not saved yet", timeout=PATIENCE_MS)
        page.wait_for_function("navigator.serviceWorker.getRegistration().then((found) => !found?.installing)")
        broken.clear()
        page.context.set_offline(True)
        page.context.set_offline(False)
        wait_until_ready(page)
    assert len([path for path in requests if "site.css?" in path]) == 1


def test_a_copy_that_something_else_has_deleted_is_saved_again(small_site, open_page, hosted):
    with hosted(small_site) as root:
        page = open_page(root)
        wait_until_ready(page)
        page.evaluate("async () => caches.delete((await caches.keys())[0])")
        page.reload()
        wait_until_ready(page)
    page.goto(f"{root}demo/spell/ember.html")
    expect(page.locator("h1")).to_have_text("Ember")


def test_no_promise_is_made_where_the_site_cannot_be_saved(small_site, open_page, hosted):
    expect(open_page(small_site / "index.html").locator(".rb-offline")).to_contain_text("on this device")
    with hosted(small_site) as root:
        page = open_page(root, service_workers="block", expected_errors="Service Worker registration blocked")
        expect(page.locator(".rb-offline")).to_contain_text("cannot save the site")


def test_with_no_signal_addresses_need_no_last_slash_and_a_pdf_button_says_why_it_cannot(small_site, open_page, hosted):
    with hosted(small_site) as root:
        page = open_page(f"{root}demo/decks.html", expected_errors="net::ERR_")
        wait_until_ready(page)
        with page.expect_download() as download:
            page.get_by_role("link", name="A4 PDF").click()
        assert download.value.suggested_filename == "demo-all-a4.pdf"
    page.get_by_role("link", name="US Letter PDF").click()
    expect(page.get_by_role("alert")).to_contain_text("This PDF needs a signal")
    for address, heading in {"demo": "Demo", "demo/spell?q=cost:2": "Spells", "demo/spell/ember": "Ember"}.items():
        page.goto(root + address)
        expect(page.locator("h1")).to_have_text(heading)
        expect(page.locator(".rb-offline")).to_contain_text("Ready")
        assert urlsplit(page.url).query.replace("%3A", ":") == urlsplit(address).query
    page.goto(root.removesuffix("/"))
    expect(page.locator("h1")).to_have_text("Demo")


def test_a_page_in_use_is_told_of_new_rules_and_left_alone(cli, make_game, tmp_path, open_page, hosted):
    game, site = make_game(SMALLEST_GAME), tmp_path / "site"
    cli("build", game, "--no-cards", "--out", site)
    with hosted(site) as root:
        page = open_page(f"{root}demo/condition/burning.html", phone=True)
        wait_until_ready(page)
        page.locator("h1").tap()
        edit(game / "authored/conditions.yaml", "Lose 1", "Lose 9")
        cli("build", game, "--no-cards", "--out", site)
        # As when the phone is picked up again.
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.get_by_role("alert")).to_contain_text("The rules have been updated.", timeout=PATIENCE_MS)
    expect(page.locator(".rb-main")).to_contain_text("Lose 1")
    page.get_by_role("button", name="Reload").tap()
    expect(page.locator(".rb-main")).to_contain_text("Lose 9")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_first_visit_saves_every_rule_before_any_picture_and_stops_short_of_25_mb(tmp_path):
    sizes = {"index.html": 1, "assets/search/g.data.js": 4, "g/spell/ember.html": 1, "g/g-all-a4.pdf": 1}
    sizes |= {f"assets/pictures/{number}.webp": 3 for number in range(8)}
    sizes |= {f"assets/cards/g.0/{number}.png": 2 for number in range(3)}
    megabyte = random.Random(0).randbytes(1_000_000)
    write_service_worker(write_files(tmp_path, {path: megabyte * size for path, size in sizes.items()}))
    settings = json.loads((tmp_path / "service-worker.js").read_text("utf-8").partition(" = ")[2].partition(";")[0])
    saved = list(settings["files"])
    assert saved[:3] == ["assets/search/g.data.js", "index.html", "g/spell/ember.html"]
    assert all(path.startswith("assets/pictures/") for path in saved[3:])
    assert 20 < sum(sizes[path] for path in saved) < 25
    assert not settings["isWholeSite"]
