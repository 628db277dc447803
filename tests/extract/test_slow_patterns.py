"""A recipe may come from a stranger, so no pattern in it can hang a run."""

import signal

import pytest

from rulebinder.extract import patterns

pytestmark = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="Windows has no time limit")

SLOW = "'(a+)+$'"
LONG = "a" * 40 + "-"
BOOK = f"# {LONG}\n\n{LONG}\n\n{LONG}\t{LONG}\t{LONG}.\n"
SECTION = "sections:\n- heading: '.*'\n  chapter: c\n"
ENTRY = SECTION + "  entries:\n  - layout: rows\n    kind: k\n"


@pytest.fixture
def extract(cli, make_game, tmp_path, monkeypatch):
    monkeypatch.setattr(patterns, "SECONDS", 0.1)

    def run(recipe, book=BOOK):
        files = {"game.yaml": "format: 1\nid: g\ntitle: G\nkinds: {k: {}}", "../book.md": book}
        game = make_game(files | {"recipe.yaml": f"{recipe}\nsource: s\nchapters: {{c: C}}"})
        return cli("extract", tmp_path / "book.md", "--game", game)

    return run


@pytest.mark.parametrize(
    "recipe",
    [
        f"{SECTION}headings: [{SLOW}]",
        f"{SECTION}drop: [{{name: junk, match: {SLOW}}}]",
        f"{SECTION}  prose: [{{match: {SLOW}}}]",
        f"sections:\n- heading: {SLOW}",
        f"{ENTRY}    name: {SLOW}",
        f"{ENTRY}    unless: {SLOW}",
        f"{ENTRY}    tags: [{{match: {SLOW}}}]",
        f"{ENTRY}    text: [{{match: a, unless: {SLOW}}}]",
        f"{ENTRY}  - {{layout: inside, kind: k, name: {SLOW}}}",
        f"patterns:\n  shared: &shared {{captions: [{{match: {SLOW}}}]}}\n{ENTRY}    <<: *shared",
    ],
)
def test_a_pattern_that_never_ends_is_an_error_at_its_line(extract, tmp_path, recipe):
    run = extract(recipe)
    line = recipe[: recipe.index(SLOW)].count("\n") + 1
    assert run.status == 1 and f"recipe.yaml:{line}:" in run.err and f"[slow-pattern] The pattern {SLOW}" in run.err
    assert not (tmp_path / "game/extracted").exists()
    assert signal.getitimer(signal.ITIMER_VIRTUAL) == (0, 0)


def test_many_slow_matches_add_up(extract):
    assert "[slow-pattern]" in extract(f"{SECTION}headings: [{SLOW}]", ("a" * 17 + "-\n") * 900).err


def test_patterns_mean_what_they_do_in_python(extract):
    run = extract(SECTION + r"drop: [{name: die, match: '^\w+ {d}$'}]", "Roll.\n\n1½ {d}\n")
    assert run.status == 0 and "1 dropped (die)" in run.err
