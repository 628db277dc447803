import shutil
import time

import pytest

from rulebinder.site.live.watch import Watcher
from support import write_files

PATIENCE_SECONDS = 60


def wait_for_change(watcher):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not watcher.next_changes():
        assert time.monotonic() < deadline
    while watcher.next_changes():
        pass


def deleted_and_copied(folder, spare):
    shutil.rmtree(folder)
    shutil.copytree(spare, folder)


def swapped(folder, spare):
    folder.rename(spare.with_name("old"))
    spare.rename(folder)


@pytest.mark.parametrize("replace", [deleted_and_copied, swapped])
@pytest.mark.parametrize("part", [".", "authored"])
def test_saves_are_noticed_after_a_folder_is_replaced(tmp_path, replace, part):
    game = write_files(tmp_path / "game", {"authored/a.yaml": "1"})
    spare = shutil.copytree(game / part, tmp_path / "spare")
    with Watcher([game]) as watcher:
        replace(game / part, spare)
        wait_for_change(watcher)
        (game / "authored" / "a.yaml").write_text("2")
        wait_for_change(watcher)


def test_the_files_of_git_and_of_editors_are_no_change(tmp_path):
    game = write_files(tmp_path / "game", {"game.yaml": "1"})
    with Watcher([game]) as watcher:
        write_files(game, {".git/index": "1", "game.yaml~": "1"})
        assert watcher.next_changes() == set()
