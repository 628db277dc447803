"""The files and code that the manual shows work as printed."""

import re

from rulebinder.store.load import open_game
from support import ROOT, edit, write_files


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)


def documented_game(folder):
    named = (re.match(r"# (\S+\.yaml)\n", block) for block in blocks("format.md", "yaml"))
    return write_files(folder, {match[1]: match.string for match in named if match})


def test_the_smallest_game_and_its_ruling(cli, tmp_path):
    [ruling] = [block for block in blocks("format.md", "yaml") if block.startswith("rulings:")]
    game = write_files(documented_game(tmp_path), {"rulings.yaml": ruling})
    assert cli("validate", game, "--strict").err == "Checked 4 files and 2 entries: 0 errors, 0 warnings.\n"


def test_the_python_example(capsys):
    exec(blocks("python.md", "python")[0])
    assert capsys.readouterr().out == "3\n"


def test_the_small_recipe(cli, tmp_path):
    game = documented_game(tmp_path / "game")
    (game / "authored" / "spells.yaml").unlink()
    edit(game / "game.yaml", "type: integer", "type: amount")
    write_files(
        tmp_path, {"book.txt": blocks("recipes.md", "text")[0], "game/recipe.yaml": blocks("recipes.md", "yaml")[0]}
    )
    assert cli("extract", tmp_path / "book.txt", "--game", game).status == 0
    ray = open_game(game).entry("spell", "frost-ray")
    assert (ray.fields["cost"].one_of, ray.text, ray.source.line) == ((1, 2), "Slow a foe for 3 turns.", 6)


def test_the_constraint_and_its_waiver(cli, tmp_path):
    game = documented_game(tmp_path)
    edit(game / "authored/spells.yaml", "cost: 2", "cost: 2\n    school: fire")
    constraint, waiver = blocks("checks.md", "yaml")
    edit(game / "game.yaml", "kinds:", f"{constraint}kinds:")
    assert "[broken-constraint]" in cli("validate", game).out
    edit(game / "game.yaml", "kinds:", f"{waiver}kinds:")
    assert cli("validate", game, "--strict").err.endswith("0 errors, 0 warnings, 1 waived.\n")


def test_every_code_is_in_the_manual():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "pipeline").rglob("*.py"))
    codes = set(re.findall(r'(?:RawFinding|finding)\(\s*"([a-z]+(?:-[a-z]+)+)"', source))
    manual = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    assert len(codes) > 40
    assert {code for code in codes if f"`{code}`" not in manual} == set()
