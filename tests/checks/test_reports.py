"""What `validate` prints, and how it exits."""

import pytest

import rulebinder
from support import SMALLEST_GAME, edit, findings, write_files

SPELLS = "authored/spells.yaml"


@pytest.fixture
def game(make_game, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return make_game(SMALLEST_GAME)


def test_every_error_comes_in_one_run(cli, game):
    edit(game / SPELLS, "cost: 2", "cost: -1\n    scool: fire")
    edit(game / SPELLS, "[burning]", "[burning, burnt]")
    edit(game / SPELLS, "[[Burning]].", "[[Burning]], [[Ember]] and [[Burnin]].")
    assert [(f["code"], f["file"], f["line"], f["column"]) for f in findings(cli, game)] == [
        ("out-of-range", "game/authored/spells.yaml", 5, 11),
        ("unknown-field", "game/authored/spells.yaml", 6, 5),
        ("dead-reference", "game/authored/spells.yaml", 7, 25),
        ("dead-reference", "game/authored/spells.yaml", 9, 52),
    ]


def test_text_shows_the_line_and_the_totals(cli, game):
    edit(game / SPELLS, "cost: 2", "cost: two")
    result = cli("validate", game)
    assert result.status == 1
    assert result.out.splitlines() == [
        "game/authored/spells.yaml:5:11: error [wrong-type] Ember: 'cost' must be a whole number, not 'two'.",
        "  5 |     cost: two",
        "    |           ^",
    ]
    assert result.err == "Checked 3 files and 2 entries: 1 error, 0 warnings.\n"


def test_an_annotation_cannot_be_forged_by_a_games_text(cli, game):
    edit(game / SPELLS, "cost: 2", 'cost: "1%\\n::error::forged"')
    (game / SPELLS).rename(game / "authored" / "a,b.yaml")
    [line] = cli("validate", game, "--format", "github").out.splitlines()
    assert line.startswith("::error file=game/authored/a%2Cb.yaml,line=5,col=11,title=wrong-type::")
    assert "1%25%0A::error::forged" in line


@pytest.mark.parametrize(
    ("text", "warns"),
    [
        ("Take card #3 from the deck.", True),
        ("Roll dice equal to the # of foes.", True),
        ("Burn it. #1 goes first.", True),
        ("Burn it.  # a note to myself", False),
        ("'Take card #3 from the deck.'", False),
        ("Take card no#3.", False),
    ],
)
def test_a_hash_that_cuts_text_short_warns_and_fails_only_strictly(cli, game, text, warns):
    edit(game / SPELLS, "The target is [[Burning]].", text)
    assert [(f["severity"], f["code"], f["line"]) for f in findings(cli, game)] == [
        ("warning", "text-cut-short", 8)
    ] * warns
    assert (cli("validate", game).status, cli("validate", game, "--strict").status) == (0, int(warns))


@pytest.mark.parametrize("name", ["authored/spells.yam", "authored/notes.txt", "spells.yaml", "Authored/x.yaml"])
def test_no_file_is_skipped_in_silence(cli, make_game, name):
    game = make_game(SMALLEST_GAME | {name: "kind: spell"})
    assert [f["code"] for f in findings(cli, game)] == ["skipped-file"]


def test_a_broken_file_hides_neither_other_errors_nor_itself_among_dead_links(cli, game):
    edit(game / "authored/conditions.yaml", "name: Burning", "name: Burning: hot")
    edit(game / SPELLS, "cost: 2", "cost: two")
    edit(game / SPELLS, "The target", "A [[Nobody]]")
    assert [f["code"] for f in findings(cli, game)] == ["yaml-syntax", "wrong-type", "dead-reference"]


def test_a_finding_is_held_back_for_the_name_it_lacks_and_not_for_words_it_quotes(cli, game):
    edit(game / "authored/conditions.yaml", "name: Burning", "name: Burning\n    aliases: [")
    edit(game / "game.yaml", "card: true", "card: true\n    layout: {text_defined_by: 'condition:burning'}")
    edit(game / SPELLS, "cost: 2", "cost: burning")
    assert sorted(f["code"] for f in findings(cli, game)) == ["wrong-type", "yaml-syntax"]
    assert "3 findings may only follow from an unreadable file" in cli("validate", game).err


def test_a_waiver_needs_a_reason_and_covers_only_its_entry(cli, game):
    edit(game / SPELLS, "entries:", "entries:\n  - {name: Free}\n  - {name: Gratis}")
    edit(game / "game.yaml", "kinds:", "waivers: [{code: missing-field, entry: 'spell:free', reason: A gift.}]\nkinds:")
    assert [f["line"] for f in findings(cli, game)] == [4]
    assert [f["line"] for f in findings(cli, game, "--no-waivers")] == [3, 4]
    edit(game / "game.yaml", ", reason: A gift.", "")
    assert "'reason' is missing" in findings(cli, game)[0]["message"]


@pytest.mark.parametrize("arguments", [["validate", "ghostfeld"], ["validat"], ["validate", "--format", "xml"]])
def test_wrong_usage_exits_with_2(cli, arguments):
    assert cli(*arguments).status == 2


def test_the_python_api(game):
    assert rulebinder.__all__ == ["Entry", "Finding", "Game", "RulebinderError", "open_game", "validate"]
    opened = rulebinder.open_game(game)
    assert isinstance(opened, rulebinder.Game)
    assert isinstance(opened.entry("spell", "ember"), rulebinder.Entry)
    line = edit(game / SPELLS, "cost: 2", "cost: two")
    [finding] = rulebinder.validate(game)
    assert (type(finding), finding.code, finding.line) == (rulebinder.Finding, "wrong-type", line)
    with pytest.raises(rulebinder.RulebinderError, match="whole number"):
        rulebinder.open_game(game)


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "advice"),
    [
        ("game.yaml", "card: true", "colour: #a8480f", "text-cut-short", "Quote"),
        ("game.yaml", "card: true", "colour: red", "bad-value", '"#aa3300"'),
        ("game.yaml", "min: 0,", "description: Coins, at dawn.,", "unknown-field", "in quotes"),
        ("game.yaml", "min: 0,", "min:0,", "unknown-field", "space after the colon"),
        (SPELLS, "quantity: 3", "qty: 3", "unknown-field", "'quantity'"),
        (SPELLS, "The target is [[Burning]].", "- 1 star", "yaml-syntax", "Quote"),
        (SPELLS, "The target is [[Burning]].", "> 3 stars win", "yaml-syntax", "Quote"),
        (SPELLS, "The target is [[Burning]].", "See [the map](map.md).", "dead-reference", "no chapter"),
        (SPELLS, "The target is [[Burning]].", "See ![it](../map.png).", "dead-reference", "no picture"),
    ],
)
def test_common_mistakes_get_advice(cli, game, file, old, new, code, advice):
    line = edit(game / file, old, new)
    [found] = findings(cli, game)
    assert (found["code"], found["line"]) == (code, line)
    assert advice in found["message"]


def test_a_row_wider_than_its_header_warns(cli, make_game):
    table = "# Odds\n\n| Roll | Result |\n|---|---|\n| 1 | [[condition:burning|hot]] |\n| 2 | this | that |\n"
    game = make_game(SMALLEST_GAME | {"rules/odds.md": table})
    assert [(f["code"], f["line"]) for f in findings(cli, game)] == [("text-cut-short", 6)]


def test_repeated_warnings_are_counted_and_ci_lists_them_all(cli, game):
    write_files(game, {f"notes-{number}.yaml": "" for number in range(12)})
    text = cli("validate", game)
    assert text.out.count("warning [skipped-file]") == 5
    assert "and 7 more [skipped-file] warnings in 7 files, 12 in all" in text.out
    assert "12 warnings" in text.err
    assert cli("validate", game, "--all-warnings").out.count("warning [skipped-file]") == 12
    in_ci = cli("validate", game, "--format", "github")
    assert (in_ci.out.count("::warning"), in_ci.err.count("warning [skipped-file]")) == (12, 12)


def test_plain_text_gives_ci_no_command(cli, game, monkeypatch):
    edit(game / SPELLS, "cost: 2", 'cost: "##[error]x"')
    write_files(game, {"::error::x.yaml": ""})
    monkeypatch.chdir(game)
    lines = cli("validate", ".", "--format", "github").err.splitlines()
    assert len(lines) > 2
    assert not any(line.lstrip().startswith("::") or "##[" in line for line in lines)


def test_annotations_start_from_the_workspace(cli, game, monkeypatch):
    edit(game / SPELLS, "cost: 2", "cost: two")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(game.parent))
    for folder, typed in ((game, "."), (game / "authored", "..")):
        monkeypatch.chdir(folder)
        assert cli("validate", typed, "--format", "github").out.startswith(f"::error file=game/{SPELLS},line=5,")


def test_a_picture_too_large_for_the_site_is_reported(cli, game):
    large = f"<svg xmlns='http://www.w3.org/2000/svg'><!--{'x' * 300_000}--></svg>"
    write_files(game, {"map.svg": large, "dot.svg": "<svg/>", "rules/a.md": "# A\n\n![](dot.svg)\n\n![Map](map.svg)"})
    edit(game / SPELLS, "cost: 2", "art: map.svg\n    cost: 2")
    assert [(each["code"], each["line"]) for each in findings(cli, game)] == [("large-picture", 5)] * 2


def test_a_huge_photograph_is_reported_and_does_not_stop_the_site(cli, game, tmp_path):
    write_files(game, {"rules/a.md": "# A\n\n![Map](map.png)"})
    with (game / "map.png").open("wb") as file:
        file.truncate(33 * 2**20)
    run = cli("build", game, "--no-cards", "--out", tmp_path / "site")
    assert (run.status, "a.md:3:1: warning [large-picture]" in run.err) == (0, True)
