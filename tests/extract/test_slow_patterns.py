"""A recipe may come from a stranger, so no pattern in it can hang a run."""

import random
import re
from pathlib import Path

import pytest

from rulebinder.extract import patterns
from rulebinder.model.files.recipe import Recipe
from rulebinder.model.findings import Place

SLOW = "'(a|a)+$'"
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


def test_many_slow_matches_add_up(extract):
    assert "[slow-pattern]" in extract(f"{SECTION}headings: [{SLOW}]", ("a" * 13 + "-\n") * 900).err


def test_patterns_mean_what_they_do_in_python(extract):
    run = extract(SECTION + r"drop: [{name: die, match: '^\w+ {d}$'}]", "Roll.\n\n1½ {d}\n")
    assert run.status == 0 and "1 dropped (die)" in run.err


@pytest.mark.filterwarnings("ignore::FutureWarning")
def test_random_patterns_find_what_they_find_in_python():
    pieces = (
        r"\w \W \b \d \s a ß ½ - ] { } {e} {2} {,2} {} + * ? | . [^\W\d] [\w-] [[:alpha:]] [a||b] [a&&b] [+--] []a]"
    )
    chance = random.Random(1)
    matcher = patterns.Matcher(Recipe(source="s", sections=()), Place(Path("recipe.yaml")), 0)
    compared = 0
    for _ in range(600):
        pattern = chance.choice(["", "(?i)"]) + "".join(chance.choices(pieces.split(), k=3))
        text = "".join(chance.choices([*"aAb1½_ -,|&:[]{}é\u0301", "SS", "{e}"], k=30))
        try:
            expected = [match.span() for match in re.finditer(pattern, text)]
        except re.error:
            continue
        assert [match.span() for match in matcher.find_all(pattern, text)] == expected, (pattern, text)
        compared += 1
    assert compared > 300
