"""Decks, filters, ids, builds, and what has changed."""

import re
import subprocess

import pytest

from support import SMALLEST_GAME, edit

EMBER = {"name": "Ember", "cost": 1, "quantity": 2, "text": "Burn."}
FROST = {"name": "Frost", "cost": 3, "text": "Chill."}
GALE = {"name": "Gale", "cost": 2}
DECKS = {"cheap": {"filter": "cost<=2"}, "mixed": {"filter": "cost>=2", "cards": ["ember=1", "gale=0"]}}


def names(deck):
    return " ".join(card.text.split()[0] for card in deck.cards)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ([], "Ember Ember Frost Gale"),
        (["--deck", "cheap"], "Ember Ember Gale"),
        (["--deck", "mixed"], "Frost Ember"),
        (["--deck", "cheap", "--filter", "-burn"], "Gale"),
        (["--filter", "cost>1"], "Frost Gale"),
        (["--ids", "gale=2, spell:frost,", "--ids", "Ember"], "Gale Gale Frost Ember Ember"),
        (["--copies", "1"], "Ember Frost Gale"),
    ],
)
def test_cards_are_chosen(printed, spells, options, expected):
    assert names(printed(spells(EMBER, FROST, GALE, decks=DECKS), *options)) == expected


def test_a_kind_that_is_not_a_card_is_printed_only_when_named(printed, make_game):
    game = make_game(SMALLEST_GAME)
    assert names(printed(game, "--filter", "burning")) == "Ember Ember Ember"
    assert names(printed(game, "--filter", "kind:condition")) == "Burning"


@pytest.mark.parametrize(
    ("entry", "kind", "options", "words"),
    [
        (EMBER, {"card": False}, [], "card: true"),
        (EMBER, {}, ["--filter", "cost>9"], "No card matches"),
        (EMBER, {}, ["--ids", "ember=999999"], "the limit is 20,000"),
        (EMBER | {"text": "See [[Nowhere]]."}, {}, [], "dead-reference"),
    ],
)
def test_no_pdf_is_made_of_nothing_or_of_broken_cards(cli, spells, tmp_path, entry, kind, options, words):
    run = cli("cards", spells(entry, kind=kind), "--out", tmp_path / "deck.pdf", *options)
    assert run.status == 1
    assert words in run.err
    assert not (tmp_path / "deck.pdf").exists()


@pytest.mark.parametrize("mistake", [{"text": "See [[Nowhere]]."}, {"cost": "nine"}])
def test_an_error_in_another_card_does_not_stop_the_printing(printed, spells, mistake):
    deck = printed(spells(FROST, GALE | mistake), "--ids", "frost")
    assert names(deck) == "Frost"
    assert "1 error outside these cards" in deck.run.err


def test_since_prints_what_changed_and_lists_what_to_pull(printed, spells):
    hail, mist = {"name": "Hail", "quantity": 3}, {"name": "Mist"}
    old = spells(EMBER, FROST, GALE, hail, mist, name="old")
    stamp = re.search(r"ember · (\w{5})", printed(old).cards[0].text)[1]
    unseen = {"aliases": ["Rime"], "text": "Chill.\n"}
    new = spells({"name": "Ash"}, EMBER | {"cost": 2}, FROST | unseen, hail | {"quantity": 1}, mist | {"quantity": 2})
    deck = printed(new, "--since", old)
    assert names(deck) == "Ash Ember Ember Mist"
    assert stamp not in deck.cards[1].text
    assert f"2 × Ember (ember · {stamp}): changed" in deck.run.out
    assert re.findall(r"(\d) × (\w+).*: (.*)", deck.run.out)[1:] == [
        ("1", "Gale", "removed"),
        ("2", "Hail", "fewer copies"),
    ]


def test_text_that_a_chosen_card_loses_is_warned_of(printed, spells):
    game = spells(FROST, files={"authored/more.yaml": "kind: spell\nentries:\n- name: Hash\n  text: Take card #3 now."})
    assert "more.yaml:4:19: warning [text-cut-short]" in printed(game).run.err
    assert "warning" not in printed(game, "--ids", "frost").run.err


def test_since_notices_that_a_new_kind_moved_the_default_look(printed, spells):
    new = spells(
        FROST, kinds={"token": {"card": True}, "spell": {"card": True, "fields": {"cost": {"type": "integer"}}}}
    )
    deck = printed(new, "--since", spells(FROST, name="old"))
    assert (names(deck), deck.run.out.endswith(": new colour, icon or border\n")) == ("Frost", True)


def test_since_a_git_revision(cli, printed, spells, tmp_path):
    game = spells(EMBER, FROST)
    for command in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=A", "-c", "user.email=a@example.org", "commit", "-m", "A"],
    ):
        subprocess.run(["git", *command], cwd=game, check=True, capture_output=True)
    run = cli("cards", game, "--since", "HEAD", "--out", tmp_path / "deck.pdf")
    assert (run.status, run.out, (tmp_path / "deck.pdf").exists()) == (0, "", False)
    edit(game / "authored/spells.yaml", "Chill.", "Freeze.")
    assert names(printed(game, "--since", "HEAD")) == "Frost"


def test_since_copes_with_ids_that_the_old_game_lacks(printed, spells):
    deck = printed(spells(EMBER, FROST, GALE), "--ids", "ember,gale", "--since", spells(EMBER, FROST, name="old"))
    assert (names(deck), deck.run.out) == ("Gale", "")


def test_a_card_changes_when_its_reminder_does(printed, make_game):
    files = SMALLEST_GAME | {
        "game.yaml": SMALLEST_GAME["game.yaml"].replace(
            "card: true", "card: true\n" + " " * 12 + "layout: {reminders: [inflicts]}"
        )
    }
    old, new = make_game(files, "old"), make_game(files)
    edit(new / "authored/conditions.yaml", "Lose 1", "Lose 2")
    assert "Burning: Lose 2 health" in printed(new, "--since", old).cards[0].text


@pytest.mark.parametrize(
    ("config", "code", "words"),
    [
        ({"decks": {"a": {"filter": "cots:1"}}}, "bad-deck", "Did you mean 'cost'"),
        ({"decks": {"a": {"cards": ["embre"]}}}, "bad-deck", "Did you mean 'ember'"),
        ({"decks": {"a": {"notation": "short"}}}, "bad-deck", "no notation"),
        ({"decks": {"a": {"filter": "cost>9"}}}, "empty-deck", "no cards"),
        ({"kind": {"layout": {"badge": "cots"}}}, "bad-layout", "Did you mean 'cost'"),
        ({"kind": {"layout": {"reminders": ["cost"]}}}, "bad-layout", "type ref"),
        ({"kind": {"layout": {"brackets": {"cost": ["cost"]}}}}, "bad-layout", "to 'tags'"),
        ({"kind": {"layout": {"groups": {"x": {}}}}}, "bad-layout", "group_by"),
        ({"kind": {"layout": {"template": "none.typ"}}}, "bad-template", "none.typ"),
    ],
)
def test_validate_checks_decks_and_layouts(cli, spells, config, code, words):
    (finding,) = cli("validate", spells(EMBER, **config), "--format", "json").json["diagnostics"]
    assert (finding["code"], finding["file"][-9:]) == (code, "game.yaml")
    assert words in finding["message"]
    assert finding["line"] > 5
