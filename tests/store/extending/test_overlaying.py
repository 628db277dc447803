"""Adding to a base, changing it and withdrawing from it."""

import pytest

from extending_support import DOT, spells
from rulebinder import open_game
from rulebinder.model.decks import decks_of
from rulebinder.model.filters import select
from rulebinder.model.text.links import resolve
from rulebinder.store.extending.merging import as_written
from rulebinder.store.files import find_picture
from support import CONTENT, edit

GALE = "{name: Gale, cost: 1, inflicts: [Burning], text: 'It fans [[Ember]] {spark}.'}"


def ids(entries):
    return [entry.id for entry in entries]


def test_new_and_changed_entries(cli, found, base, extend):
    folder = extend("", spells(GALE, "{id: ember, cost: 3, aliases: Coal}", "{id: frost, search_terms: ice}"))
    assert found(folder)[0] == []
    assert cli("diff", base, folder).out == "Spells\n  Ember: cost 2 → 3\n  Ember: aliases none → Coal\n  Gale: added\n"
    game = open_game(folder, [base])
    assert game.entry("spell", "gale").fields["inflicts"] == ("burning",)
    assert ids(select(game, "from:new")) == ["gale"]
    assert ids(select(game, "from:brew")) == ["ember", "gale"]
    assert ids(select(game, "from:demo")) == ["burning", "frost"]
    assert {deck.id: ids(deck.entries) for deck in decks_of(game)}["new"] == ["ember", "gale"]


@pytest.mark.parametrize(
    ("entries", "code", "advice"),
    [
        (["{name: Ember, cost: 1}"], "duplicate-id", "write 'id: ember'"),
        (["{id: embr, cost: 1}"], "orphan-overlay", "Did you mean 'ember'?"),
        (["{id: gone, name: Fort, written_from: h1}"], "orphan-overlay", "Demo does not have"),
        (["{id: ember, cost: 1}", "{id: ember, cost: 2}"], "duplicate-id", "already sets 'cost'"),
        (["{id: ember, cost: many}"], "wrong-type", "whole number"),
    ],
)
def test_mistakes_in_entries(found, extend, entries, code, advice):
    places, messages = found(extend("", spells(*entries)))
    assert places == [("error", code, "brew/authored/spells.yaml", 2 + len(entries))]
    assert advice in messages


def test_a_kind_gains_fields_and_choices(found, base, extend):
    config = """
        kinds:
          relic: {card: true}
          spell:
            label: Charm
            fields:
              school: {values: [wind]}
              range: {type: integer, required: true}
    """
    folder = extend(config, spells("{name: Gale, cost: 1, school: wind, range: 2}"))
    assert found(folder)[0] == []
    kinds = open_game(folder, [base]).kinds
    assert list(kinds) == ["condition", "spell", "relic"]
    assert (kinds["spell"].plural, kinds["spell"].fields["school"].values) == ("Charms", ("fire", "frost", "wind"))


@pytest.mark.parametrize("field", ["cost: {type: text}", "inflicts: {many: false}", "notes: {private: false}"])
def test_what_a_field_must_keep(found, extend, field):
    folder = extend(f"kinds:\n  spell:\n    fields:\n      {field}\n")
    assert found(folder)[0] == [("error", "base-conflict", "brew/game.yaml", 8)]


def test_each_finding_is_in_the_file_that_holds_the_mistake(found, base, extend):
    lines = [
        edit(base / "authored/spells.yaml", "[burning]", "[burnin]"),
        edit(base / "game.yaml", "[ember, frost]", "[ember, frots]"),
        edit(base / "procedures/cast.yaml", "die + bonus", "dye + bonus"),
    ]
    own = {"procedures/mine.yaml": "procedures:\n  cast:\n    explains: ['spell:none']"}
    places, messages = found(extend("decks:\n  starter: {title: First, size: vast}", own))
    assert [place[2:] for place in places] == [
        ("base/authored/spells.yaml", lines[0]),
        ("base/game.yaml", lines[1]),
        ("base/procedures/cast.yaml", lines[2]),
        ("brew/game.yaml", 6),
        ("brew/procedures/mine.yaml", 3),
    ]
    assert "alone" not in messages


def test_a_house_rule_only_warns_of_the_bases_expectations(cli, found, base, extend):
    files = spells(GALE, "{name: Hail, cost: 1}") | {
        "procedures/mine.yaml": "procedures: {cast: {outcomes: {hit: {when: die + bonus > target}}}}"
    }
    places, messages = found(extend("", files))
    assert [place[:3] for place in places] == [
        ("warning", "out-of-bounds", "base/balance.yaml"),
        ("warning", "wrong-example", "base/rules/01-casting.md"),
    ]
    assert "`balance: [few]`" in messages and "`examples: [casting]`" in messages
    folder = extend("withdraws: {balance: [few], examples: [casting]}", files)
    assert found(folder)[0] == []
    assert "33.3%" in cli("odds", folder, "cast", "--base", base).out


def test_the_bases_own_wrong_expectation_is_still_an_error(found, base, extend):
    line = edit(base / "rules/01-casting.md", "1/2", "1/3")
    assert found(extend())[0] == [("error", "wrong-example", "base/rules/01-casting.md", line)]


def test_a_bases_waiver_does_not_hide_the_same_mistake_in_another_game(found, base, extend):
    edit(base / "authored/spells.yaml", "[[Burning]]", "[[Nothing]]")
    edit(base / "game.yaml", "kinds:", "waivers: [{code: dead-reference, reason: To come.}]\nkinds:")
    folder = extend("", spells("{name: Gale, cost: 1, text: '[[Nothing]]'}"))
    assert found(folder)[0] == [("error", "dead-reference", "brew/authored/spells.yaml", 3)]


def test_withdrawing_an_entry(found, base, extend):
    places, messages = found(extend("withdraws: {entries: ['spell:frost']}"))
    assert [place[:3] for place in places] == [("error", "bad-input", "base/builds/mira.yaml")]
    assert "is withdrawn from Brew" in messages and "`builds: [mira]`" in messages
    folder = extend("withdraws: {entries: ['spell:frost'], builds: mira}")
    assert found(folder)[0] == []
    game = open_game(folder, [base])
    assert ids(game.entries) == ["burning", "ember"]
    assert [ids(deck.entries) for deck in decks_of(game)] == [["ember"], ["ember"]]


def test_withdrawing_other_parts(cli, found, base, extend):
    folder = extend("withdraws: {chapters: casting, rulings: twice, decks: starter, procedures: wizard, builds: mira}")
    assert found(folder)[0] == []
    removed = [line.strip() for line in cli("diff", base, folder).out.splitlines() if line.startswith(" ")]
    assert removed == [f"{name}: removed" for name in ("Casting", "Casting twice", "Wizard", "Mira", "Starter")]


def test_a_withdrawn_entry_can_be_written_afresh(found, base, extend):
    folder = extend("withdraws: {entries: ['spell:ember']}", spells("{name: Ember, cost: 7}"))
    assert found(folder)[0] == []
    game = open_game(folder, [base])
    assert (game.entry("spell", "ember").fields, game.withdrawn) == ({"cost": 7}, ())


def test_withdrawing_what_the_base_lacks(found, extend):
    places, messages = found(extend("withdraws:\n  entries: [Ember]\n  chapters: [castng]"))
    assert places == [("error", "dead-reference", "brew/game.yaml", line) for line in (6, 7)]
    assert "'spell:ember'" in messages and "'casting'" in messages


def test_the_bases_links_keep_their_meaning(found, base, extend):
    files = spells("{id: ember, name: Cinder}", "{id: fiery, name: Burning, cost: 1}")
    folder = extend("", files)
    assert found(folder)[0] == []
    game = open_game(folder, [base])
    assert (resolve(game, "Ember").name, resolve(game, "Burning").key) == ("Cinder", "condition:burning")
    places, messages = found(extend("", files | {"rules/mine.md": "# Mine\n\n[[Burning]] [[Cinder]] [[spell:fiery]]"}))
    assert places == [("error", "ambiguous-reference", "brew/rules/mine.md", 3)]
    assert "'condition:burning' or 'spell:fiery'" in messages


def test_chapters_and_files_take_the_place_of_the_bases(found, base, extend):
    files = {"rules/a.md": "# Added", "rules/casting.md": "# Spellwork\n\nNew.", "art/spark.svg": DOT.format("blue")}
    folder = extend("", files)
    assert found(folder)[0] == []
    game = open_game(folder, [base])
    assert [chapter.name for chapter in game.chapters] == ["Spellwork", "Resting", "Added"]
    assert find_picture(game, "art/spark.svg") == folder / "art/spark.svg"


@pytest.mark.parametrize("name", ["ghostfield", "untold", "starter"])
def test_whatever_can_be_overlaid_reads_back_the_same(name):
    game = open_game(CONTENT / name)
    files = [*game.mechanics, game.site, game.balance, game.notation]
    for record in (game.config, *(file.value for file in files if file)):
        assert type(record).model_validate(as_written(record)) == record
