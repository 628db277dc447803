import re

from playwright.sync_api import expect

from support import SMALLEST_GAME, edit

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
    example = page.locator(".rb-page > :last-child")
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
    page.get_by_role("combobox").fill("burn")
    expect(page.get_by_role("option").first).to_contain_text("Lose 9")
    assert page.evaluate(kept) == count


def test_a_very_large_site_keeps_search_at_once_and_entries_as_they_are_opened(
    cli, make_game, tmp_path, open_page, hosted, monkeypatch
):
    monkeypatch.setattr("rulebinder.site.browser.offline.MOST_FILES_KEPT", 5)
    cli("build", make_game(SMALLEST_GAME), "--no-cards", "--out", tmp_path / "site")
    assert "ember.html" not in (tmp_path / "site" / "service-worker.js").read_text("utf-8")
    with hosted(tmp_path / "site") as root:
        page = open_page(root)
        wait_until_kept(page)
        page.goto(f"{root}demo/spell/ember.html")
    page.reload()
    page.locator(".rb-rule .rb-term").hover()
    expect(page.get_by_role("dialog")).to_contain_text("Lose 1 health")
