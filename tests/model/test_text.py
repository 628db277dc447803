"""Links, filters, amounts and ids."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebinder.model.filters import FilterError, select
from rulebinder.model.formulas.amount import read_amount
from rulebinder.model.text.display import shown_fields
from rulebinder.model.text.links import find_links, without_links
from rulebinder.model.text.markup import plain_text, shared_parser
from rulebinder.model.text.names import is_id, slug
from rulebinder.store.load import open_game


@pytest.fixture(scope="module")
def game():
    return open_game("ghostfield")


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("[[Hexed]], [[condition:hexed]] or [[condition:hexed|cursed]]", "Hexed, Hexed or cursed"),
        ("two [[Swarm]]s", "two Swarms"),
        ("[[Open Bond: [Eidolon Name]]]", "[[Open Bond: [Eidolon Name]]]"),
        ("[[Power (Type: Action)]]", "Power (Type: Action)"),
        ("`[[Hexed]]` and \\[[Hexed]]", "`[[Hexed]]` and \\[[Hexed]]"),
    ],
)
def test_links_reduce_to_what_a_reader_sees(game, text, seen):
    assert without_links(game, text) == seen


def test_a_list_keeps_its_typed_numbers_as_html():
    assert shared_parser().render("1. a\n3. b").count("<li value=") == 2
    assert "value" not in shared_parser().render("1. a\n2. b\n\ntext\n\n1. a\n1. b")


def test_html_in_rules_text_is_text(game):
    assert plain_text(game, "**<b>** [[Hexed]] <script>x</script>") == "<b> Hexed <script>x</script>"


@given(st.lists(st.sampled_from(["[[Hexed]]", "[[a|b]]", "`", " ", "word", "\\", "*", "[[", "]]", "\n\n"]), max_size=9))
def test_every_link_that_renders_is_one_that_the_scan_checks(parts):
    text = "x" + "".join(parts)
    tokens = [token for block in shared_parser().parse(text) for token in block.children or ()]
    rendered = {token.meta["link"] for token in tokens if token.type == "term"}
    assert rendered <= {link for link, _ in find_links(text)}


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("kind:power cost>=6 -keyword:soul", {"spawn-critters"}),
        ("kind:Powers element:fire,frost group:adversity", {"inferno"}),
        ("slots=4", {"ultimate-weapon"}),
        ('name:"mass effect" cost<=1', {"mass-effect"}),
        ("removes:Darkness", {"brighten"}),
        ("kind:power phoenix", {"rise-of-the-phoenix"}),
    ],
)
def test_filters(game, query, ids):
    assert {entry.id for entry in select(game, query)} == ids


@pytest.mark.parametrize(("query", "advice"), [("kost<2", "'cost'"), ("kind:powr", "'power'"), ("cost<x", "number")])
def test_a_bad_filter_says_why(game, query, advice):
    with pytest.raises(FilterError, match=advice):
        select(game, query)


@given(st.lists(st.sampled_from(["kind", "cost", ":", "<=", "-", '"', ",", " ", "2", "power", "é"]), max_size=8))
def test_any_filter_selects_or_is_refused(game, parts):
    try:
        assert set(select(game, "".join(parts))) <= set(game.entries)
    except FilterError as error:
        assert str(error).endswith((".", "?"))


@pytest.mark.parametrize(
    ("printed", "amount"),
    [
        ("3", 3),
        ("1, 2, 3", 3),
        ("2 or 5", {"one_of": [2, 5]}),
        ("2 or more", {"at_least": 2}),
        ("(3 + Caster's rank)", {"formula": "3 + caster_rank"}),
        ("1 + (2 per extra foe)", {"formula": "1 + (2 * extra_foe)"}),
        ("a lot?", "a lot?"),
    ],
)
def test_printed_amounts(printed, amount):
    assert read_amount(printed) == amount


@pytest.mark.parametrize(
    ("power", "field", "words"),
    [
        ("leap-attack", "cost", "1 Charge die"),
        ("mass-effect", "cost", "1 or 2 Charge dice"),
        ("summoning", "cost", "(1 + Eidolon's level) Charge dice"),
        ("eidolon-skill-boost", "limit", "0 at Level 0–2, 1 at Level 3–4, 2 at Level 5+"),
    ],
)
def test_amounts_in_words(game, power, field, words):
    assert {shown.name: shown.words for shown in shown_fields(game, game.entry("power", power))}[field] == words


def test_names_that_differ_by_a_vowel_sign_get_different_ids():
    assert [slug("किला"), slug("कील का")] == ["किला", "कील-का"]


@given(st.text())
def test_any_name_gives_a_safe_id(name):
    assert is_id(slug(name))
    assert not set(slug(name)) & set("/\\.: ")


def test_a_links_bar_does_not_end_a_cell_and_a_times_sign_is_no_emphasis(game):
    table = "| a | b |\n|---|---|\n| [[condition:hexed|cursed]] | 2*3 and 4*5, *so* |"
    assert plain_text(game, table) == "a\nb\ncursed\n2*3 and 4*5, so"
