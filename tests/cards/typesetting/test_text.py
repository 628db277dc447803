"""Nothing is clipped, lost or read as code."""

import random
import re
from importlib import resources

import pytest

from rulebinder.cards.renderer import DeckRenderer
from rulebinder.model.decks import decks_of
from rulebinder.model.text.markup import plain_text
from rulebinder.store.load import open_game

INSIDE_FRAME = 3.7


def words(count, start=0):
    return " ".join(f"w{number}x" for number in range(start, start + count))


def numbers_on(cards):
    return [int(number) for card in cards for number in re.findall(r"w(\d+)x", card.letters)]


def is_in_order(wanted, found):
    rest = iter(found)
    return all(letter in rest for letter in wanted)


@pytest.mark.parametrize("typed", ["{{ 7*7 }}", "// note", "#let x = 1", "$x$", "<b>bold</b>", '"a" -- @b ~ /* c ]'])
def test_code_prints_as_typed_wherever_it_is(printed, spells, typed):
    entry = {"id": "a", "name": typed, "text": f"Say {typed} now.", "note": typed}
    deck = printed(spells(entry, kind={"fields": {"note": {}}, "notice": typed}, credit=typed))
    assert deck.cards[0].text.count(typed) == 4
    assert typed in deck.captions[0]


def test_terms_are_bold_and_the_name_is_largest(printed, spells):
    (card, _) = printed(
        spells({"name": "Ember", "cost": 2, "text": "Beats [[Frost]] *often*."}, {"name": "Frost"})
    ).cards
    assert all("Bold" in char["fontname"] for char in card.find("Frost"))
    assert all("Regular" in char["fontname"] for char in card.find("Beats"))
    assert all("Italic" in char["fontname"] for char in card.find("often"))
    assert card.chars[:5] == card.find("Ember")
    assert card.chars[0]["size"] > max(char["size"] for char in card.chars[5:])


def test_lists_are_numbered_as_on_the_site_and_a_tab_is_a_space(printed, spells):
    (card,) = printed(spells({"name": "Steps", "text": "3. draw\tone\n3. pick\n   - keep\n3. pass"})).cards
    assert "3. draw one 4. pick • keep 5. pass" in card.text


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("1. Miss\n3. Hit\n6. Critical", "1.Miss3.Hit6.Critical"),
        ("3) Hit\n2) Graze", "3.Hit2.Graze"),
        ("+ 2 Attack\n- 1 Defence", "•+2Attack•-1Defence"),
        ("- 2 coins\n- 1 gem", "•2coins•1gem"),
        ("[Action]: Draw.\n\n[Reaction]: Block (once)", "[Action]:Draw.[Reaction]:Block(once)"),
        ("See [the map][1].\n\n[1]: https://example.org/map", "Seethemap.roll"),
    ],
)
def test_markdown_changes_no_figure_and_swallows_no_line(printed, spells, text, seen):
    assert seen in printed(spells({"name": "Roll", "text": text})).cards[0].letters


def test_a_right_to_left_paragraph_starts_at_the_right(printed, spells):
    (card,) = printed(spells({"name": "אש", "text": "שלוף קלף!\n\nDraw"})).cards
    middle = (card.x + card.width / 2) * 72 / 25.4
    assert card.find("Draw")[0]["x0"] < middle < card.find("!")[0]["x0"] < card.find("ק")[0]["x0"]
    assert re.search(r"· [0-9a-f]{5}", card.text)


def test_a_tiny_number_has_no_exponent(printed, spells):
    game = spells({"name": "Dust", "mass": "0.00001"}, kind={"fields": {"mass": {"type": "number"}}})
    assert "0.00001" in printed(game).cards[0].text


def test_a_font_that_cannot_be_read_is_named(printed, spells):
    assert "x.ttf:1:1: warning [unreadable-file]" in printed(spells({"name": "A"}, files={"fonts/x.ttf": "no"})).run.err


def test_a_quotation_keeps_its_mark_and_its_bullet(printed, spells):
    [card] = printed(spells({"name": "Go", "text": "> 3 coal: go.\n\n- > Stop."})).cards
    assert ">3coal:go.•>Stop." in re.sub(r"[\s\u200b]", "", card.text)


def test_hidden_fields_stay_off_and_twenty_others_stay_on(printed, spells):
    fields = {f"field{number}": {} for number in range(20)} | {"secret": {"hidden": True}}
    values = {f"field{number}": words(1 + number % 7, 10 * number) for number in range(20)}
    cards = printed(spells({"name": "Busy", "secret": "hush", **values}, kind={"fields": fields})).cards
    assert numbers_on(cards) == [10 * number + more for number in range(20) for more in range(1 + number % 7)]
    assert not any("hush" in card.letters or card.strays(INSIDE_FRAME) for card in cards)


def test_text_shrinks_and_then_continues_on_marked_cards(printed, spells):
    short, longer, *continued = printed(spells(*({"name": f"N{n}", "text": words(n)} for n in (5, 140, 600)))).cards
    assert short.find("w0x")[0]["size"] > longer.find("w0x")[0]["size"] >= 6.49
    assert numbers_on([longer]) == list(range(140))
    assert numbers_on(continued) == list(range(600))
    for part, card in enumerate(continued, 1):
        assert card.text.startswith("N600")
        assert f"{part} of {len(continued)}" in card.text
        assert ("continued" in card.text) == (part > 1)


@pytest.mark.parametrize("size", ["poker", "mini"])
def test_any_mix_of_blocks_is_printed_whole_and_inside_the_frame(printed, spells, size):
    chance, count = random.Random(size), 0

    def some(most):
        nonlocal count
        length = chance.randint(1, most)
        count += length
        return words(length, count - length)

    def table():
        columns = chance.choice([2, 3, 12])
        rows = ["|".join(some(3) for _ in range(columns)) for _ in range(chance.randint(1, 30 // columns))]
        return "\n".join(f"|{row}|" for row in ["|".join("H" * columns), "|".join("-" * columns), *rows])

    makers = [
        lambda: some(120),
        lambda: f"**{some(9)}** `{some(3)}`",
        lambda: f"9. {some(20)}\n10. {some(20)}\n    - {some(20)}",
        lambda: f"## {some(4)}\n\n> {some(30)}\n\n---",
        lambda: f"|H|\n|-|\n|{some(150)}|",
        table,
    ]
    texts = ["\n\n".join(chance.choice(makers)() for _ in range(chance.randint(1, 4))) for _ in range(14)]
    cards = printed(spells(*({"name": f"N{n}", "text": text} for n, text in enumerate(texts))), "--size", size).cards
    assert numbers_on(cards) == list(range(count))
    for card in cards:
        assert not card.strays(2.5)
        assert min(char["size"] for char in card.chars) >= 6.49
        foot = card.find("·")[0]["top"]
        assert all(char["bottom"] < foot for char in card.chars if char["text"] == "w")


@pytest.mark.parametrize("entry", [{"text": words(3000)}, {"text": "x" * 200_000}, {"id": "a", "name": "Saga " * 99}])
def test_an_entry_that_cannot_fit_is_an_error_that_names_it(cli, spells, tmp_path, entry):
    game = spells({"name": "Fine"}, {"name": "Saga"} | entry)
    run = cli("cards", game, "--out", tmp_path / "deck.pdf")
    assert run.status == 1
    assert re.search(r"spells.yaml:\d+:\d+: error \[card-too-long\] .*Saga", run.err)
    assert not (tmp_path / "deck.pdf").exists()


def test_validate_runs_the_same_check_when_asked(cli, spells):
    game = spells({"name": "Saga", "text": words(3000)}, {"name": "Odd", "text": "火 " + "W" * 60})
    assert cli("validate", game).status == 0
    run = cli("validate", game, "--fit", "--format", "json")
    assert run.status == 1
    found = {(finding["code"], finding["line"]) for finding in run.json["diagnostics"]}
    assert found == {("card-too-long", 6), ("missing-glyph", 10), ("overlong-word", 10)}


def test_a_long_word_shrinks_and_an_overlong_one_is_split_and_named(printed, spells):
    long, overlong = "counter" * 6, "W" * 30 + "**" + "M" * 30 + "**"
    deck = printed(spells({"name": "A", "text": long}, {"name": "B", "text": overlong}, {"id": "c", "name": "Q" * 40}))
    assert long in deck.cards[0].text
    assert "W" * 30 + "M" * 30 in deck.cards[1].letters
    assert not any(card.strays(INSIDE_FRAME) for card in deck.cards)
    assert re.findall(r"\[overlong-word\] '(...)", deck.run.err) == ["WWW", "QQQ"]


def test_a_missing_glyph_is_named_and_a_present_one_is_not(printed, spells):
    deck = printed(spells({"name": "Fine", "text": "α β γ é Ж → ★"}, {"name": "Hot", "text": "Very 🔥 and 火"}))
    (warning,) = [line for line in deck.run.err.splitlines() if "missing-glyph" in line]
    assert "'火' (U+706B), '🔥' (U+1F525), so Hot " in warning


def test_a_font_in_the_game_folder_supplies_a_glyph(printed, spells):
    font = resources.files("mkdocs") / "themes/mkdocs/webfonts/fa-solid-900.ttf"
    deck = printed(spells({"name": "Hot", "text": "Very 🔥"}, files={"fonts/icons.ttf": font.read_bytes()}))
    assert "missing-glyph" not in deck.run.err
    assert "Awesome" in deck.cards[0].find("🔥")[0]["fontname"]
    assert "Libertinus" in deck.cards[0].find("Very")[0]["fontname"]


def test_other_peoples_spells_lose_no_text(cli, shared, tmp_path, texts_inside):
    source = shared / "outside" / "open5e-srd" / "spells.csv"
    assert cli("import", source, "--game", tmp_path / "srd", "--kind", "spell").status == 0
    game = open_game(tmp_path / "srd")
    renderer, (deck,) = DeckRenderer(game), decks_of(game)
    # Only what lies inside the frame and above the foot counts.
    found = texts_inside(renderer, deck, margins=(14, 20, 14, 12))
    assert len(found) == 339
    for entry, text in found.items():
        wanted = entry.name + entry.fields["duration"] + plain_text(game, entry.text)
        assert is_in_order("".join(wanted.split()), text), entry.name
