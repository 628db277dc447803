"""Builds in the browser's store, and as links, files and YAML."""

import json
import shutil

import pdfplumber
import pytest
from playwright.sync_api import expect

from rulebinder.store.load import open_game
from support import findings

PARTY = "expedition/party"
NOTES = "1. *Not* a [[link]], {sun} or <b>\\\n# nor a heading"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def name_box(page):
    return page.get_by_label("Name", exact=True)


def stored(page):
    return page.evaluate("Object.entries(localStorage).filter(([key, value]) => key.includes('build:') && value)")


def downloaded(page, button, folder):
    with page.expect_download() as download:
        press(page, button)
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def test_builds_are_listed_copied_deleted_and_put_back(open_builder):
    page = open_builder(PARTY)
    assert stored(page) == []
    name_box(page).fill("North")
    page.get_by_label("Motto").fill("")
    page.goto(page.url.partition("#")[0])
    rows = page.locator(".rb-bd-saved li > span")
    expect(rows).to_have_text(["North unfinished"])
    press(page, "Copy North")
    press(page, "Delete North")
    expect(rows).to_have_text(["North deleted", "North (copy) unfinished"])
    assert len(stored(page)) == 1
    press(page, "Put back North")
    page.get_by_role("link", name="North", exact=True).click()
    expect(name_box(page)).to_have_value("North")
    expect(page.get_by_label("Motto")).to_have_value("")


def test_a_second_tab_follows_the_first(open_builder):
    page = open_builder(PARTY)
    name_box(page).fill("North")
    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_label("Motto").fill("Upward")
    expect(page.get_by_label("Motto")).to_have_value("Upward")
    name_box(page).fill("South")
    expect(name_box(other)).to_have_value("South")
    assert len(stored(page)) == 1


def test_the_first_version_of_the_store_opens_beside_what_cannot_be_read(open_builder):
    page = open_builder(PARTY)
    build = {"name": "Old", "rules": "party", "text": "", "choices": {"porters": 3, "load": ["gear:cord"]}}
    first_version = {"version": 1, "savedAt": 1, "isLegal": True, "build": build}
    values = {"a": json.dumps(first_version), "b": "{", "c": json.dumps(first_version | {"version": 2})}
    page.evaluate(
        """(values) => {
          const site = new URL(document.documentElement.dataset.root).pathname;
          for (const id in values) localStorage.setItem(`rulebinder:${site}:build:expedition:${id}`, values[id]);
        }""",
        values,
    )
    page.reload()
    page.locator(".rb-bd-saved a").click()
    expect(page.locator(".rb-bd-spending").last).to_have_text("Weight: 2 of 18, 16 left")
    assert sorted(value for _, value in stored(page)) == sorted(values.values())


def test_with_storage_blocked_the_address_keeps_the_build(open_builder):
    page = open_builder(PARTY)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    press(page, "Choose Load")
    press(page, "Add Rope")
    expect(page.get_by_role("alert")).to_contain_text("not letting the site save")
    press(page, "Done")
    expect(page.get_by_role("button", name="Choose Load")).to_be_focused()
    page.reload()
    expect(page.get_by_role("list", name="Load").get_by_role("link")).to_have_text(["Map", "Rope"])


def test_typed_text_stays_text_through_a_link_a_file_and_yaml(open_builder, nasty, games, cli, tmp_path):
    page = open_builder(PARTY)
    name_box(page).fill(nasty)
    page.get_by_label("Motto").fill("no: [x] # y")
    page.get_by_label("Notes").fill(NOTES)
    sheet = page.locator(".rb-bd-sheet").inner_text()
    assert nasty in sheet
    press(page, "Share as a link")
    link = page.get_by_label("Link to this build").input_value()
    file = downloaded(page, "Download a file", tmp_path)
    press(page, "Show as YAML")
    yaml = downloaded(page, "Download the YAML", tmp_path)
    windows_yaml = tmp_path / "windows.yaml"
    windows_yaml.write_bytes(b"\xef\xbb\xbf---\r\n" + yaml.read_bytes().replace(b"\n", b" # checked\r\n"))

    friend = open_builder(PARTY, link[link.index("#") :])
    expect(friend.locator(".rb-bd-sheet")).to_have_text(sheet, use_inner_text=True)
    assert stored(friend) == []
    press(friend, "Save")
    assert len(stored(friend)) == 1
    for source in (file, yaml, windows_yaml, f"Try mine: https://elsewhere.invalid/{link.rpartition('/')[2]}."):
        friend.get_by_text("Your builds, samples and files").click()
        friend.get_by_role("link", name="Start a new one").click()
        expect(name_box(friend)).to_have_value("")
        friend.get_by_text("Your builds, samples and files").click()
        if isinstance(source, str):
            friend.get_by_label("A friend’s link").fill(source)
        else:
            friend.get_by_label("Open a file").set_input_files(source)
        expect(friend.locator(".rb-bd-sheet")).to_have_text(sheet, use_inner_text=True)

    folder = shutil.copytree(games["expedition"], tmp_path / "game")
    (folder / "builds").mkdir()
    shutil.copy(yaml, folder / "builds")
    assert findings(cli, folder) == []
    [build] = open_game(folder).builds
    assert (build.value.name, build.value.choices) == (nasty, {"motto": "no: [x] # y"})


def test_cards_prints_the_yaml(open_builder, link_to, games, cli, tmp_path):
    choices = {"load": ["beast:crane", "gear:rope", "gear:rope"]}
    page = open_builder(PARTY, link_to("expedition", "party", choices, name="Far North", text="*Not* {sun} [[x]]"))
    folder = shutil.copytree(games["expedition"], tmp_path / "game")
    press(page, "Show as YAML")
    downloaded(page, "Download the YAML", folder / "builds")
    assert cli("cards", folder, "--build", "far-north", "--out", tmp_path / "party.pdf").status == 0
    with pdfplumber.open(tmp_path / "party.pdf") as pdf:
        text = " ".join(each.extract_text() for each in pdf.pages)
    assert (text.count("Climb any cliff."), text.count("It scouts ahead."), text.count("Lift a")) == (2, 1, 0)
    assert "*Not* {sun} [[x]]" in text


def test_a_link_from_before_the_game_changed_opens(open_builder, link_to):
    choices = {"load": ["gear:cord", "gear:big-shelter", "gear:sled"], "dogs": 4, "season": "foggy", "porters": 3}
    page = open_builder(PARTY, link_to("expedition", "party", choices))
    expect(page.get_by_role("list", name="Load").get_by_role("link")).to_have_text(["Rope", "Tent"])
    expect(page.get_by_role("alert")).to_contain_text("left out. Load: gear:sled; dogs: 4; Season: foggy.")


def test_a_link_for_other_rules_goes_to_their_page(open_builder, link_to):
    page = open_builder("ghostfield/enemy", link_to("ghostfield", "eidolon", {"level": 2}, name="Wisp"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Eidolon builder")
    expect(name_box(page)).to_have_value("Wisp")


def test_a_bad_link_or_file_is_explained_and_harms_nothing(open_builder, link_to):
    page = open_builder(PARTY)
    name_box(page).fill("Mine")
    before, address = stored(page), page.url
    bad_links = {
        link_to("expedition", "party", {"porters": 3})[:-9]: "cut short",
        link_to("chess", "party", {}): "another game",
        "#build=%%%": "damaged",
        link_to("expedition", "constructor", {}): "rules that the game does not have",
        link_to("expedition", "party", {"load": [{"a": 1}]}): "damaged",
        link_to("expedition", "party", {}, version=2): "newer version",
        "#saved=nobody": "not in this browser",
        "#sample=%": "no longer has that sample",
    }
    for fragment, message in bad_links.items():
        page.evaluate("(fragment) => { location.hash = fragment; }", fragment)
        expect(page.get_by_role("alert")).to_contain_text(message)
    bad_files = [b"", b"\x89PNG\x00", b"{}", b"null", b"[" * 100_000, b" " * 300_000, b"name: Typed\nrules: party\n"]
    for number, content in enumerate(bad_files):
        file = {"name": f"{number}.json", "mimeType": "text/plain", "buffer": content}
        page.get_by_label("Open a file").set_input_files(file)
        expect(page.get_by_role("alert")).to_contain_text(f"“{number}.json” is not a build")
    expect(name_box(page)).to_have_value("Mine")
    assert (stored(page), page.url) == (before, address)


@pytest.mark.parametrize("taps", [1, 2])
def test_one_tap_pins_every_entry(open_builder, link_to, taps):
    page = open_builder(PARTY, link_to("expedition", "party", {"load": ["beast:crane", "gear:rope", "gear:rope"]}))
    for _ in range(taps):
        press(page, "Pin its entries")
    page.get_by_role("link", name="My hand").click()
    expect(page.locator(".rb-hand .rb-stack h3")).to_have_text(["Crane", "Rope"])


def test_a_builder_that_was_never_visited_works_with_no_signal(games, hosted, open_page, cli, tmp_path):
    assert cli("build", games["expedition"], "--no-cards", "--out", tmp_path / "site").status == 0
    with hosted(tmp_path / "site") as root:
        page = open_page(root, phone=True)
        page.wait_for_function("navigator.serviceWorker.controller")
    page.goto(f"{root}expedition/make-party.html")
    press(page, "Choose Load")
    page.get_by_label("Find by name or").fill("cliff")
    press(page, "Add Rope")
    expect(page.locator(".rb-bd-bar")).to_contain_text("Weight: 2 of 12")
