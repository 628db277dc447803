"""The examples and tables as a reader uses them."""

import pytest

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
