import io

import pdfplumber
import pytest
from playwright.sync_api import expect

from rulebinder.store.load import open_game
from support import SMALLEST_GAME, write_files


def test_links_back_by_meaning(site, open_page):
    page = open_page(site / "ghostfield" / "condition" / "poisoned.html", java_script_enabled=False)
    for heading, name in {"Inflicted by": "Poison Cloud", "Removed by": "Restore", "Immunity from": "Toxin"}.items():
        expect(page.locator(f"h2:text-is('{heading}') + div")).to_contain_text(name)


@pytest.mark.parametrize(("game", "kinds"), [("ghostfield", "action condition"), ("untold", "resolution notation")])
def test_the_quick_reference_prints_on_one_sheet(site, open_page, game, kinds):
    page = open_page(site / game / "quick-reference.html", color_scheme="dark")
    names = [entry.name for entry in open_game(game).entries if entry.kind in kinds.split()]
    for paper in ("A4", "Letter"):
        with pdfplumber.open(io.BytesIO(page.pdf(format=paper))) as pdf:
            (sheet,) = pdf.pages
            text = "".join(character["text"] for character in sheet.chars)
        assert [name for name in names if name not in text.replace("ﬁ", "fi")] == []


def test_many_facts_do_not_push_the_rule_off_a_phone(cli, tmp_path, open_page):
    traits = [f"Trait {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
    rows = [["Name", "Story", *traits, "Text"]]
    rows += [
        [name, "Told at length " * 4, *(f"{name} {n}" for n in range(20)), "See [[Gale]]."] for name in ("Fog", "Gale")
    ]
    (tmp_path / "wide.csv").write_text("\n".join(map(",".join, rows)), "utf-8")
    cli("import", tmp_path / "wide.csv", "--game", tmp_path / "wide", "--kind", "spell")
    cli("build", tmp_path / "wide", "--no-cards", "--out", tmp_path / "site")
    page = open_page(tmp_path / "site/wide/spell/fog.html", phone=True)

    def check(view):
        expect(view.locator("dt")).to_have_count(21)
        expect(view.locator("dt").first).to_have_text("Trait A")
        assert view.locator(".rb-rule").bounding_box()["y"] - view.bounding_box()["y"] < 250

    check(page.locator(".rb-main"))
    page.locator(".rb-term").tap()
    check(page.get_by_role("dialog"))
    page.get_by_role("combobox").fill("gale")
    check(page.get_by_role("option").first)
    expect(page.get_by_role("option").nth(1).get_by_text("Trait T")).to_be_hidden()


def test_a_chip_writes_a_small_number_as_the_entry_does(cli, tmp_path, open_page):
    game = {
        "game.yaml": "format: 1\nid: dust\ntitle: Dust\nkinds: {mote: {fields: {weight: {type: number}}}}",
        "authored/motes.yaml": "kind: mote\nentries: [{name: Speck, weight: 0.00001}, {name: Grain, weight: 2}]",
    }
    cli("build", write_files(tmp_path / "dust", game), "--no-cards", "--out", tmp_path / "site")
    page = open_page(tmp_path / "site/dust/mote/index.html")
    page.get_by_role("button", name="0.00001").click()
    expect(page.locator(".rb-rows h3")).to_have_text(["Speck"])


def test_the_diagram_has_a_cards_tags_under_its_name(site, open_page):
    figure = open_page(site / "untold" / "diagram.html").locator("figure:visible")
    parts = ["Punt Pole Wallop", "Damaging Power", "Instant"]
    tops = [figure.get_by_text(words).bounding_box()["y"] for words in parts]
    assert tops == sorted(tops)
    assert tops[-1] < figure.locator(".rb-zone-picture").bounding_box()["y"]


def test_errata_show_bold_type_and_never_its_marks(cli, make_game, tmp_path, site, open_page):
    page = open_page(site / "ghostfield" / "rulings.html")
    expect(page.locator(".rb-errata del strong")).to_have_text(["Action"])
    assert "**" not in page.locator(".rb-errata").inner_text()

    entry = "kind: condition\nentries: [{name: Burning, changed: 'It said Burn:** <b>twice</b>, or 2*3.'}]"
    cli(
        "build",
        make_game(SMALLEST_GAME | {"authored/conditions.yaml": entry}),
        "--no-cards",
        "--out",
        tmp_path / "site",
    )
    page.goto((tmp_path / "site/demo/condition/burning.html").as_uri())
    expect(page.get_by_text("It said Burn: <b>twice</b>, or 2*3.")).to_be_visible()


def test_as_written_must_name_something(cli, make_game):
    run = cli("validate", make_game(SMALLEST_GAME | {"site.yaml": "as_written:\n  - spell:ember\n  - ruling:gone"}))
    assert run.status == 1
    assert "site.yaml:3" in run.out
    assert "There is no ruling, chapter or entry 'ruling:gone'." in run.out
