import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from rulebinder.model.findings import RulebinderError
from rulebinder.site.build import build_site, valid_games
from rulebinder.site.decks.process import printing_decks
from support import SMALLEST_GAME, edit

RULEBINDER = Path(sys.executable).with_name("rulebinder")
PATIENCE_SECONDS = 15
ENDLESS = "#let face(card, body) = { for i in range(9000) { for j in range(9000) { for k in range(9000) {} } } }"


@pytest.fixture
def endless_game(make_game):
    game = make_game(SMALLEST_GAME | {"card.typ": ENDLESS})
    edit(game / "game.yaml", "card: true", "card: true\n    layout: {template: card.typ}")
    return game


@pytest.fixture
def temporary(tmp_path):
    (tmp_path / "temporary").mkdir()
    return tmp_path / "temporary"


def start_build(game, temporary):
    command = [RULEBINDER, "build", "--out", game.parent / "site"]
    return subprocess.Popen(command, cwd=game, env=os.environ | {"TMPDIR": str(temporary)}, stderr=subprocess.DEVNULL)


def comes_true(test):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not test() and time.monotonic() < deadline:
        time.sleep(0.05)
    return test()


def test_python_files_in_the_game_are_not_run_and_no_temporary_folder_is_left(make_game, temporary):
    trap = "open('trap-was-run', 'w')"
    game = make_game(SMALLEST_GAME | {"pickle.py": trap, "yaml.py": trap, "rulebinder/__init__.py": trap})
    assert start_build(game, temporary).wait() == 0
    assert (game.parent / "site/demo/demo-all-a4.pdf").is_file()
    assert not (game / "trap-was-run").exists()
    assert not list(temporary.glob("*/"))


def test_the_printing_ends_and_clears_up_when_the_build_is_killed(endless_game, temporary):
    build = start_build(endless_game, temporary)
    assert comes_true(lambda: list(temporary.rglob("cards.json")))
    build.kill()
    build.wait()
    assert comes_true(lambda: not list(temporary.glob("*/")))


def test_printing_that_is_killed_gives_advice_and_no_site(endless_game, tmp_path):
    games, _ = valid_games([endless_game])
    with printing_decks([endless_game]) as decks:
        decks._process.kill()
        with pytest.raises(RulebinderError, match=r"short of memory.*--no-cards"):
            build_site(games, tmp_path / "site", decks)
    assert not (tmp_path / "site").exists()


def test_an_error_in_the_game_is_reported_without_waiting_for_the_printing(cli, endless_game, tmp_path):
    edit(endless_game / "authored/spells.yaml", "[[Burning]]", "[[Burnt]]")
    run = cli("build", endless_game, "--out", tmp_path / "site")
    assert (run.status, "[dead-reference]" in run.err, "bad-template" in run.err) == (1, True, False)
