"""The examples and tables as a reader uses them."""

import pytest
from playwright.sync_api import expect

from rulebinder.cli.app import main
from rulebinder.site.content.examples import entry_html
from rulebinder.store.load import open_game
from support import ROOT

HOSTILE = "<img src=x onerror=alert(1)></script>"


@pytest.fixture(scope="module")
def demo():
    return open_game(ROOT / "tests/engine/odd-dice")


@pytest.fixture(scope="module")
def site(tmp_path_factory, demo):
    out = tmp_path_factory.mktemp("built") / "site"
    with pytest.raises(SystemExit) as stop:
        main(["build", "ghostfield", "untold", str(demo.root), "--no-cards", "--out", str(out)])
    assert not stop.value.code
    return out


@pytest.fixture
def visit(browser, site):
    contexts, errors = [], []

    def open_page(path, query="", **options):
        contexts.append(browser.new_context(viewport={"width": 360, "height": 800}, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto((site / path).as_uri() + query)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


FIRESTORM = "ghostfield/power/firestorm.html"


def test_a_reader_changes_rolls_and_shares_an_example(visit):
    page = visit(FIRESTORM)
    example = page.locator(".rb-example")
    example.get_by_role("button", name="Increase Strike dice").click()
    example.get_by_role("button", name="Squad").click()
    example.get_by_role("button", name="Add").first.click()
    example.get_by_label("Find by name").fill("surge")
    example.get_by_role("button", name="Elemental Surge").click()
    example.get_by_role("button", name="Roll", exact=True).click()
    assert example.locator(".rb-ex-die").count() == 5 + 1 + 3 + 2
    assert "With Firestorm" in example.inner_text()
    shared = visit(FIRESTORM, "?" + page.url.partition("?")[2])
    assert shared.locator(".rb-example-result").text_content() == example.locator(".rb-example-result").text_content()
    example.get_by_role("spinbutton", name="Strike dice").fill("7")
    assert "at most 6 Strike dice" in example.get_by_role("alert").inner_text()
    example.get_by_role("button", name="Reset").click()
    assert "?" not in page.url
    example.locator(".rb-ex-account").get_by_role("link", name="Defense").evaluate("link => location = link.href")
    page.wait_for_url("**/term/defense.html")


@pytest.mark.parametrize("path", [FIRESTORM, "ghostfield/condition/hexed.html", "ghostfield/power/strike-boost.html"])
def test_without_javascript_the_same_case_is_worked_out(visit, path):
    def told(page):
        for fold in page.locator(".rb-ex-odds summary").all():
            fold.click()
            page.locator(".rb-example td").first.wait_for()
        parts = ".rb-ex-bars, .rb-ex-outcome, .rb-ex-account, .rb-ex-aside, .rb-example th, .rb-example td, .rb-ex-die"
        return ["".join(text.split()) for text in page.locator(parts).all_text_contents()]

    still = told(visit(path, java_script_enabled=False))
    assert len(still) > 2
    assert still == told(visit(path))


def test_an_open_table_follows_the_controls(visit):
    page = visit(FIRESTORM)
    page.locator("summary", has_text="Table").click()
    chances = page.locator(".rb-example td:nth-of-type(3)")
    chances.first.wait_for()
    before = chances.all_inner_texts()
    page.get_by_role("button", name="Increase Strike dice").click()
    assert before != chances.all_inner_texts() == page.locator(".rb-ex-bar:nth-child(2)").all_inner_texts()


def test_a_mangled_address_keeps_the_starting_values(visit):
    query = "?strike=9,x,&strike.strike=lots&strike.target=moon&strike.powers=constructor,power:firestorm"
    assert visit(FIRESTORM, query).locator(".rb-ex-die").count() == 9


def test_a_games_words_stay_text(visit, demo):
    assert "<img" not in entry_html(demo, demo.entry("spell", "ember"))
    example = visit("demo/spell/ember.html", f"?pick.notes={HOSTILE}").locator(".rb-example")
    assert example.locator(".rb-ex-account").inner_text().count(HOSTILE) == 2
    assert example.locator("img").count() == 0


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_an_unfolded_example_is_accessible_and_fits_a_phone(visit, theme):
    axe = ROOT / "node_modules/axe-core/axe.min.js"
    if not axe.is_file():
        pytest.skip("run `npm install` for axe-core")
    page = visit(FIRESTORM, "?strike.bonus=21&strike.reroll=true", color_scheme=theme)
    for opener in (*page.locator(".rb-example summary").all(), page.locator(".rb-ex-add").first):
        opener.click()
    page.evaluate(axe.read_text("utf-8"))
    assert page.evaluate("axe.run('.rb-example').then(({violations}) => violations.map(({id}) => id))") == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


STRIKE = "ghostfield/action/strike.html"
CHANCE = "demo/chapter/chance.html"


def is_on_screen(locator):
    box = locator.bounding_box()
    return box["y"] >= 0 and box["y"] + box["height"] <= locator.page.viewport_size["height"] + 1


def test_the_chance_of_at_least_one_leads_and_is_announced(visit):
    page = visit(STRIKE, "?strike.strike=2&strike.defense=2")
    lead = page.get_by_role("status").filter(has_text="at least 1")
    assert lead.inner_text().split()[0] == "74.1%"
    page.get_by_role("button", name="Increase Foe's Defense").click()
    assert lead.inner_text().split()[0] == "29.6%"
    page = visit("untold/resolution/standard-attack-roll.html")
    page.get_by_role("button", name="Increase ATK").click()
    assert page.get_by_role("status").filter(has_text="Hit 66.0%, Miss 34.0%").count() == 1


def test_an_entrys_example_comes_before_its_links_and_rulings(visit):
    assert visit(STRIKE).locator(".rb-content h2").first.inner_text() == "Try it"


def test_a_shared_address_lands_on_its_example(visit):
    page = visit(CHANCE, "?burst.count=1")
    assert is_on_screen(page.locator(".rb-example-title", has_text="Burst"))
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.textContent") == "Reset"
    assert visit(CHANCE).evaluate("scrollY") == 0


def test_after_back_the_example_follows_the_address(visit):
    page = visit(STRIKE)
    box = page.get_by_role("spinbutton", name="Strike dice")
    box.fill("2")
    account = page.locator(".rb-ex-account").inner_text()
    page.evaluate("location.hash = 'rb_content'")
    box.fill("5")
    page.go_back()
    expect(box).to_have_value("2")
    assert "strike.strike=2" in page.url
    assert page.locator(".rb-ex-account").inner_text() == account


@pytest.mark.parametrize("typed", ["", "e", "2.5"])
def test_a_box_without_a_whole_number_gives_no_odds(visit, typed):
    page = visit(STRIKE)
    page.get_by_role("spinbutton", name="Strike dice").clear()
    page.keyboard.type(typed)
    page.keyboard.press("Tab")
    assert "Strike dice: type a whole number" in page.locator(".rb-example").get_by_role("alert").inner_text()
    assert "%" not in page.locator(".rb-example").inner_text()
    page.get_by_role("button", name="Increase Strike dice").click()
    assert "%" in page.locator(".rb-example").inner_text()


@pytest.mark.parametrize("height_on_screen", [100, 740])
def test_a_refusal_is_in_view_and_leaves_the_button_where_it_was(visit, height_on_screen):
    page = visit(FIRESTORM, "?strike.strike=6")
    more = page.get_by_role("button", name="Increase Strike dice")
    more.evaluate("(button, y) => scrollBy(0, button.getBoundingClientRect().top - y)", height_on_screen)
    page.evaluate("new Promise(requestAnimationFrame)")
    before = more.bounding_box()
    finger = [before["x"] + before["width"] / 2, before["y"] + before["height"] / 2]
    page.mouse.click(*finger)
    assert is_on_screen(page.locator(".rb-ex-refusal"))
    assert more.bounding_box() == before
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).ariaLabel", finger) == "Increase Strike dice"


def test_a_negative_count_is_not_answered_with_the_rule_for_too_many(visit):
    refusal = visit("ghostfield/action/maneuver.html", "?maneuver.skill=-1").locator(".rb-ex-refusal")
    assert "Skill rating must be at least 0, not −1." in refusal.inner_text()


def test_a_showcased_entry_can_be_added(visit):
    page = visit(STRIKE)
    page.locator(".rb-ex-add").first.click()
    page.get_by_role("button", name="Poisonous").click()
    assert "Poisonous" in page.locator(".rb-ex-account").inner_text()


def test_an_example_follows_the_notation_switch(visit):
    page = visit("untold/power-type/damaging-power.html")
    example = page.locator(".rb-example")
    assert "MAG 5 less VIT 2" in example.inner_text()
    page.get_by_role("button", name="Playtest").click()
    example.get_by_role("button", name="Increase Power's MG").click()
    assert "MG 6 less V 2" in example.inner_text()
    assert "MAG" not in example.inner_text()


def test_a_draw_shows_its_cards_and_can_be_shared(visit):
    page = visit(CHANCE)
    assert page.locator(".rb-ex-card").all_inner_texts() == ["Ember", "Pyre", "Rime", "Floe"]
    page.get_by_role("spinbutton", name="Size").fill("6")
    page.get_by_role("button", name="Draw").click()
    cards = page.locator(".rb-ex-card").all_inner_texts()
    assert len(cards) == 7
    assert cards[:6].count("Pyre") <= 1
    assert visit(CHANCE, "?" + page.url.partition("?")[2]).locator(".rb-ex-card").all_inner_texts() == cards


def test_a_dies_own_faces_show_their_words_and_symbols(visit):
    page = visit(CHANCE, "?words=hit,{flame},{flame}")
    dice = page.get_by_role("group", name="Words").locator(".rb-ex-die")
    assert [die.get_attribute("aria-label") for die in dice.all()] == ["hit", "flame", "flame"]
    assert dice.locator(".rb-symbol").count() == 2
    assert "{" not in "".join(dice.all_inner_texts())


def test_a_hidden_input_counts_in_the_page_as_it_does_in_validate(visit):
    stated, left_out = visit(CHANCE).get_by_role("group", name="Hidden").all()
    assert stated.get_by_role("spinbutton", name="Extra").input_value() == "3"
    assert stated.locator(".rb-ex-bar").first.inner_text() == "100%"
    assert left_out.get_by_role("spinbutton").count() == 0
    assert left_out.locator(".rb-ex-bar").first.inner_text() == "25.0%"


def test_tables_of_a_dies_ranges_can_be_rolled(visit):
    page = visit(CHANCE)
    assert page.locator(".rb-table-roll button").all_inner_texts() == ["Roll 2d6", "Roll d4"]
    for fraction, sky, omen in ((0, "2 (1, 1) Storm 3", "1 Nothing"), (0.99, "12 (6, 6) Clear 0", "4 A comet")):
        page.evaluate("(fraction) => void (Math.random = () => fraction)", fraction)
        for roller in page.locator(".rb-table-roll button").all():
            roller.click()
        assert page.locator(".rb-table-roll [role=status]").all_inner_texts() == [sky, omen]
    assert page.locator(".rb-rolled td:first-child").all_inner_texts() == ["10+", "4"]


def test_a_refusal_stays_off_the_box_being_typed_in_when_the_page_scrolls(visit):
    page = visit("ghostfield/action/strike.html")
    box = page.get_by_role("spinbutton", name="Strike dice")
    box.fill("9")
    expect(page.get_by_text("Not allowed")).to_be_visible()
    # As a phone does when its keyboard opens.
    box.evaluate("box => scrollBy({top: box.getBoundingClientRect().bottom - innerHeight, behavior: 'instant'})")
    is_uncovered = """box => {
      const { x, y, width, height } = box.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === box;
    }"""
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert box.evaluate(is_uncovered)
