"""What `validate` says about symbols."""

import json

import pytest

GAME = """
    format: 1
    id: demo
    title: Demo
    kinds:
      spell:
        fields: {cost: {type: integer}, note: {}, sort: {type: choice, values: ['{fier}']}}
    symbols:
      fire: {icon: fire}
      G: {typed: ["[growth]"]}
      cost: {field: cost}
"""


@pytest.fixture
def findings(cli, make_game):
    def run(more_symbols="", **entry):
        spells = json.dumps({"kind": "spell", "entries": [{"name": "Ember"} | entry]}, indent=1)
        game = make_game({"game.yaml": f"{GAME}      {more_symbols}\n", "authored/spells.yaml": spells})
        return cli("validate", game, "--format", "json").json["diagnostics"]

    return run


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("{fier}", "{fire}"), ("{Fire}", "{fire}"), ("{ fire }", "{fire}"), ("{fire", "{fire}"), ("{g}", "{G}"),
     ("[Growth]", "[growth]")],
)  # fmt: skip
@pytest.mark.parametrize("where", ["text", "note"])
def test_a_near_miss_is_a_warning_at_its_line(findings, typed, meant, where):
    (finding,) = findings(**{where: f"Deal {typed} now."})
    assert (finding["code"], finding["severity"], finding["line"]) == ("unknown-symbol", "warning", 6)
    assert f"Did you mean '{meant}'?" in finding["message"]


def test_a_near_miss_among_choices_and_a_symbol_in_a_name_are_warnings(findings):
    found = findings(name="Ember {fire}", sort="{fier}")
    assert [(each["code"], each["line"]) for each in found] == [("unknown-symbol", 5), ("unknown-symbol", 6)]
    assert "A name cannot hold a symbol" in found[0]["message"]


def test_a_symbol_may_be_declared_before_its_field_is_imported(findings):
    (finding,) = findings("range: {field: range}")
    assert (finding["code"], finding["severity"]) == ("bad-symbol", "warning")


def test_other_braces_are_left_alone(findings):
    assert findings(text=r"{fire} {W} {2} {fireball} {target} [fire] `{fier}` \{fier} [growth] [[Ember]]") == []


def test_a_symbol_for_a_field_that_the_entry_lacks_is_a_warning(findings):
    assert [finding["code"] for finding in findings(text="Pay {cost}.")] == ["empty-symbol"]
    assert findings(text="Pay {cost}.", cost=0) == []


@pytest.mark.parametrize(
    ("declared", "words"),
    [
        ("ice: {icon: snowflak}", "Did you mean 'snowflake'?"),
        ("ice: {picture: ../ice.svg}", "no picture in the game folder"),
        ("ice: {field: cots}", "Did you mean 'cost'?"),
        ("ice: {typed: '{fire}'}", "already stands for the symbol 'fire'"),
        ("ice: {icon: fire, picture: a.png}", "either 'icon' or 'picture'"),
        ("'{ice}': {}", "without braces, as 'ice'"),
    ],
)
def test_a_symbol_that_cannot_be_drawn_is_an_error_at_its_line(findings, declared, words):
    (finding,) = findings(declared)
    assert (finding["severity"], finding["line"]) == ("error", 11)
    assert words in finding["message"]
