"""A homebrew Power for Ghostfield, from the builder to the table."""

import pdfplumber
import pytest
from playwright.sync_api import expect

from extending_support import write_extension
from rulebinder.site.build import build_site, valid_games

FILES = {
    "authored/powers.yaml": """
        kind: power
        entries:
          - name: Cinder Cloud
            group: action
            activation: action
            cost: 3
            keywords: [individual]
            inflicts: [blinded]
            handling: turn-by-turn
            text: The target becomes [[Blinded]].
          - {id: poison, cost: 9}
    """,
    "encounters/smoke.yaml": """
        cast:
          ilsa: {build: ilsa-marrow, side: players, with: [power:cinder-cloud], state: {charge: 4}}
          thug: {entry: stat-block:average-opponent, side: foes}
        turns:
          - {who: ilsa, do: use-power, against: thug, inputs: {powers: [cinder-cloud]}}
    """,
}


@pytest.fixture(scope="module")
def homebrew(tmp_path_factory):
    """Its price for Poison makes a turn in one of Ghostfield's own encounters illegal."""
    folder = tmp_path_factory.mktemp("homebrew") / "brew"
    return write_extension(folder, "withdraws: {entries: [power:restore]}", FILES, extends="ghostfield")


def test_it_can_be_picked_in_the_builder(homebrew, open_page):
    games, warnings = valid_games([homebrew])
    assert "illegal-turn" in {warning.code for warning in warnings}
    build_site(games, homebrew.parent / "site")
    page = open_page(homebrew.parent / "site/brew/make-character.html", phone=True)
    page.get_by_role("button", name="Choose Powers", exact=True).click()
    expect(page.get_by_role("button", name="Add Quicken", exact=True)).to_have_count(1)
    expect(page.get_by_role("button", name="Add Restore", exact=True)).to_have_count(0)
    page.get_by_label("Find by name or").fill("cinder")
    page.get_by_role("button", name="Add Cinder Cloud", exact=True).click()
    page.get_by_role("button", name="Done", exact=True).click()
    expect(page.locator("[data-input=powers]")).to_contain_text("Cinder Cloud")


def test_it_can_be_used_in_play(cli, homebrew):
    cast = cli("play", homebrew, homebrew / "encounters/smoke.yaml", "--format", "json").json["cast"]
    assert (cast["ilsa"]["charge"], cast["thug"]["conditions"]) == (1, ["blinded"])


def test_it_can_be_printed_alone(cli, homebrew, tmp_path):
    assert ": 1 card on" in cli("cards", homebrew, "--filter", "from:new", "--out", tmp_path / "new.pdf").err
    with pdfplumber.open(tmp_path / "new.pdf") as pdf:
        text = pdf.pages[0].extract_text()
    assert all(words in text for words in ("Cinder Cloud", "From Brew", "Christian Griffen", "CC BY-SA 3.0"))
