import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from rulebinder.cli.app import main
from support import write_files


def png(colour, size):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, "PNG")
    return file.getvalue()


GAME = {
    "game.yaml": """
        format: 1
        id: forge
        title: Forge
        symbols:
          F: {icon: fire, colour: "#ff0000", words: 'cinder "<hot>"'}
          act: {picture: art/act.png, words: bellows, typed: ["[action]"]}
          gem: {picture: art/gem.svg}
          cut: {picture: art/cut.png, words: broken}
          coin: {colour: "#ffcc00", words: ducats, typed: ["{#}"]}
          cost: {field: cost}
        kinds:
          ore:
            description: Melted by {F}.
            group_by: needs
            fields: {needs: {}}
          tool:
            fields:
              cost: {type: integer}
              fuel: {type: text}
              heat: {type: choice, values: [low, high], labels: {high: "{F}{F}"}}
    """,
    "authored/tools.yaml": """
        kind: tool
        entries:
          - {name: Tongs, cost: 3, heat: low, text: "[action], pay {2}: deal {cost} {F}. Keep {gem}, {cut} and {odd}."}
          - {name: Anvil, fuel: "{12} or {gem}", heat: high, text: "Needs [[Tongs]]."}
    """,
    "authored/ores.yaml": """
        kind: ore
        entries:
          - {name: Tin, needs: "{act}", text: "Pay ![an ingot](art/ingot.png) for [[Tin|more {F}]]."}
    """,
    "rules/heat.md": "# Heat\n\n## Stoking {F}\n\nGain {gem}.",
    "rules/ores.md": "# Ores\n\nPay ![small](art/ingot.png) now.\n\nSee the mine:\n![large](art/ingot.png)",
    "art/ingot.png": png("#808080", (200, 200)),
    "art/act.png": png("#0000ff", (2000, 1000)),
    "art/cut.png": png("#0000ff", (50, 50))[:40],
    "art/gem.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h2v2H0" fill="lime"/></svg>',
}


@pytest.fixture(scope="module")
def forge(tmp_path_factory):
    game = write_files(tmp_path_factory.mktemp("forge") / "game", GAME)
    with pytest.raises(SystemExit) as stop:
        main(["build", str(game), "--no-cards", "--out", str(game.parent / "site")])
    assert not stop.value.code
    return game.parent / "site"


def is_drawn_in(symbol, colour):
    pixels = Image.open(io.BytesIO(symbol.screenshot())).convert("RGB")
    return any(max(abs(a - b) for a, b in zip(seen, colour, strict=True)) < 12 for _, seen in pixels.getcolors(9999))


def check_tongs(view):
    colours = {"bellows": (0, 0, 255), "2 ducats": (255, 204, 0), 'cinder "<hot>"': (255, 0, 0), "gem": (0, 255, 0)}
    for words, colour in colours.items():
        assert is_drawn_in(view.get_by_role("img", name=words, exact=True), colour), words
    expect(view).to_contain_text("deal 3")
    expect(view).to_contain_text("and {odd}.")


def test_symbols_are_drawn_wherever_an_entry_is_shown(forge, open_page):
    page = open_page(forge / "forge/tool/tongs.html")
    check_tongs(page.locator(".rb-main"))
    page.get_by_role("button", name="Pin Tongs").click()
    page.get_by_role("link", name="My hand").click()
    check_tongs(page.locator(".rb-stack"))
    page.goto((forge / "forge/tool/anvil.html").as_uri())
    page.locator(".rb-rule .rb-term").hover()
    check_tongs(page.get_by_role("dialog"))
    page.get_by_role("combobox").fill("tongs")
    page.mouse.move(0, 0)
    expect(page.get_by_role("dialog")).to_be_hidden()
    check_tongs(page.get_by_role("option").first)


def test_fields_chips_and_chapters_have_them_too(forge, open_page):
    page = open_page(forge / "forge/tool/index.html")
    expect(page.locator("dd").get_by_role("img", name="12 ducats")).to_be_visible()
    page.get_by_role("group", name="Heat").get_by_role("button", name="cinder").click()
    expect(page.locator(".rb-rows h3")).to_have_text(["Anvil"])
    page.goto((forge / "forge/chapter/heat.html").as_uri())
    expect(page.get_by_role("heading", name="Stoking cinder").get_by_role("img")).to_be_visible()


def test_a_group_a_link_and_a_description_have_them_too(forge, open_page):
    page = open_page(forge / "forge/ore/index.html")
    page.get_by_role("combobox").fill("tin")
    expect(page.get_by_role("option").first.locator(".rb-label").get_by_role("img", name="bellows")).to_be_visible()
    for place in (".rb-lead", ".rb-rows h2", ".rb-rows .rb-label", ".rb-rows .rb-term"):
        expect(page.locator(place).get_by_role("img")).to_have_count(1)
    assert "{" not in page.locator("body").inner_text()


def test_a_picture_among_words_is_as_high_as_they_are(forge, open_page):
    page = open_page(forge / "forge/chapter/ores.html")
    page.wait_for_function("[...document.images].every((image) => image.complete)")
    assert [page.get_by_alt_text(name).bounding_box()["height"] < 24 for name in ("small", "large")] == [True, False]
    page.get_by_role("combobox").fill("tin")
    assert 10 < page.get_by_role("option").first.get_by_alt_text("an ingot").bounding_box()["height"] < 24


def test_their_words_are_searched(forge, open_page, search):
    found = search(open_page(forge / "index.html"), "bellows", "ducats", "gain gem")
    assert sorted(found["bellows"]) == ["Tin", "Tongs"]
    assert sorted(found["ducats"]) == ["Anvil", "Tongs"]
    assert found["gain gem"][0].startswith("Stoking")


def test_a_symbol_keeps_its_shape_and_its_punctuation(forge, open_page):
    page = open_page(forge / "forge/tool/tongs.html")
    picture = page.get_by_role("img", name="bellows").locator("> i").bounding_box()
    assert picture["width"] == pytest.approx(2 * picture["height"], abs=1)
    assert picture["height"] < 24
    assert page.get_by_role("img", name="broken").bounding_box()["width"] > 40

    page.add_style_tag(content=".rb-rule { width: 1px; overflow-wrap: normal }")
    tops = """(symbol) => {
      const stop = document.createRange();
      stop.setStart(symbol.nextSibling, 0);
      stop.setEnd(symbol.nextSibling, 1);
      return [symbol.getBoundingClientRect().top, stop.getBoundingClientRect().top];
    }"""
    symbol_top, stop_top = page.get_by_role("img", name="cinder").evaluate(tops)
    assert symbol_top == pytest.approx(stop_top, abs=4)
    assert (forge / "assets/site.css").read_text("utf-8").count("data:image/webp") == 1
