import subprocess

import pytest

from support import SMALLEST_GAME, edit, write_files

SPELLS = "authored/spells.yaml"


@pytest.fixture
def pair(make_game):
    return make_game(SMALLEST_GAME, "old"), make_game(SMALLEST_GAME, "new")


def lines(run):
    return [line.strip() for line in run.out.splitlines() if line.startswith(" ")]


def test_layout_and_comments_are_no_change(cli, pair):
    edit(
        pair[1] / SPELLS,
        "text: The target is [[Burning]].",
        "# A note\n    text: The target\n      is [[condition:burning]].",
    )
    assert cli("diff", *pair).out == "No changes.\n"


def test_a_change_reads_as_a_designer_would_say_it(cli, pair):
    edit(pair[1] / SPELLS, "cost: 2", "cost: 1\n    school: fire")
    edit(pair[1] / SPELLS, "target is", "caster is")
    write_files(pair[0], {"authored/more.yaml": "kind: spell\nentries: [{name: Gale, cost: 1}]"})
    write_files(pair[1], {"authored/more.yaml": "kind: spell\nentries: [{name: <Hail> *, cost: 1}]"})
    assert sorted(lines(cli("diff", *pair))) == [
        "<Hail> *: added",
        "Ember: cost 2 → 1",
        "Ember: school none → Fire",
        "Ember: text “The target is Burning.” → “The caster is Burning.”",
        "Gale: removed",
    ]
    notes = cli("diff", *pair, "--format", "markdown").out
    assert "## Spells\n\n- **\\<Hail\\> \\***: added\n- **Ember**: cost 2 → 1\n" in notes
    ember = cli("diff", *pair, "--format", "json").json["changes"][1]
    assert (ember["change"], ember["id"]) == ("changed", "ember")
    assert ember["fields"][:2] == [
        {"field": "cost", "old": 2, "new": 1},
        {"field": "school", "old": None, "new": "fire"},
    ]


@pytest.mark.parametrize(
    "renamed",
    ["id: ember\n    name: Cinder", "name: Cinder", "name: Cinder\n    former_ids: [ember]\n    school: fire"],
)
def test_a_rename_is_recognised(cli, pair, renamed):
    edit(pair[1] / SPELLS, "id: ember\n    name: Ember", renamed)
    assert lines(cli("diff", *pair))[0] == "Cinder: renamed from Ember"


@pytest.mark.parametrize("text", ["Ember burns.", "Cinder burns."])
def test_a_rename_is_recognised_whether_or_not_the_text_follows(cli, pair, text):
    for game, name, words in zip(pair, ("Ember", "Cinder"), ("Ember burns.", text), strict=True):
        write_files(game, {SPELLS: f"kind: spell\nentries: [{{name: {name}, cost: 1, text: {words}}}]"})
    assert lines(cli("diff", *pair))[0] == "Cinder: renamed from Ember"


def test_declarations_steps_and_effects_are_told_value_by_value(cli, copy_game):
    old, new = copy_game("starter", "old"), copy_game("starter", "new")
    edit(new / "game.yaml", "unit: stars", "unit: moons")
    edit(new / "game.yaml", "max: 12", "max: 13")
    edit(new / "procedures/haggle.yaml", "roll: 2d6", "roll: 2d8")
    edit(new / "procedures/haggle.yaml", "    outcomes:", "      - say: Done.\n    outcomes:")
    edit(new / "authored/wares.yaml", "{add: 1, to: charm}]  #", "{add: 2, to: charm}]  #")
    assert lines(cli("diff", old, new)) == [
        "Candle Stub: effect 1 add 1 → 2",
        "Haggle: step 2 roll 2d6 → 2d8",
        "Haggle: step 4 none → {say: Done.}",
        "Ware: fields cost max 12 → 13",
        "Ware: fields worth unit stars → moons",
    ]
    assert len(cli("diff", old, new, "--format", "json").json["changes"]) == 3


def test_only_the_changed_passage_of_a_chapter_is_quoted(cli, pair):
    for game, figure in zip(pair, "23", strict=True):
        write_files(
            game, {"rules/play.md": f"# Play\n{'Go on. ' * 20}Then draw {figure} cards and stop. {'Wait. ' * 9}"}
        )
    assert lines(cli("diff", *pair)) == [
        "Play: text “… on. Then draw 2 cards and stop. …” → “… on. Then draw 3 cards and stop. …”"
    ]


def test_a_unit_is_said_once(cli, copy_game):
    game = copy_game("ghostfield")
    write_files(game, {"authored/zz.yaml": "kind: power\nentries: [{id: poison, cost: 9}]"})
    (line,) = lines(cli("diff", "ghostfield", game))
    assert line.startswith("Poison: cost 2 → 9")


@pytest.fixture
def repository(make_game, tmp_path, monkeypatch):
    def git(*arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
        subprocess.run(["git", *identity, *arguments], check=True, capture_output=True)

    game = make_game(SMALLEST_GAME, "jeu é")
    monkeypatch.chdir(tmp_path)
    git("init")
    for old, new in (("cost: 2", "cost: [3"), ("cost: [3", "cost: 3")):
        edit(game / SPELLS, old, new)
        git("add", ".")
        git("commit", "-m", "Change a cost")
    edit(game / SPELLS, "cost: 3", "cost: 2")
    return game


@pytest.mark.parametrize("old", ["HEAD", "jeu é@HEAD", "HEAD:jeu é", "HEAD@{0}"])
def test_a_git_revision_is_a_version(cli, repository, old):
    assert lines(cli("diff", old, "jeu é")) == ["Ember: cost 3 → 2"]


def test_the_new_version_is_this_folder_by_default(cli, repository, monkeypatch):
    monkeypatch.chdir(repository)
    assert lines(cli("diff", "HEAD")) == ["Ember: cost 3 → 2"]
    assert lines(cli("diff", ".", "HEAD")) == ["Ember: cost 2 → 3"]


def test_a_revision_that_is_broken_or_unknown_is_explained(cli, repository):
    broken = cli("diff", "HEAD~1", repository)
    assert (broken.status, "HEAD~1:authored/spells.yaml:5" in broken.err) == (1, True)
    assert cli("diff", "v9", repository).status == 2
    assert "in this folder. Name the game as FOLDER@REVISION" in cli("diff", "HEAD").err
    assert "revision of this folder." in cli("diff", "v9").err


def test_symbols_are_told_in_words(cli, make_game):
    old, new = make_game(SMALLEST_GAME, "old"), make_game(SMALLEST_GAME, "new")
    for game, text in ((old, "Pay {f} or {cost}."), (new, "Pay {f}{f} or {cost}.")):
        edit(game / "game.yaml", "kinds:", "symbols: {f: {words: flame}, cost: {field: cost}}\nkinds:")
        edit(game / "authored/spells.yaml", "The target is [[Burning]].", text)
    assert "“Pay flame or 2.” → “Pay flame flame or 2.”" in cli("diff", old, new).out
