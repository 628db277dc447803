import json
import os
import re
import shlex
import sys
from types import SimpleNamespace

import pytest
import yaml

from rulebinder.exchange import starter
from support import edit, snapshot, write_files


def test_a_new_game_passes_its_own_checks(cli, tmp_path, monkeypatch):
    game = tmp_path / "Moths: the game"
    assert cli("new", game).status == 0
    monkeypatch.chdir(game)
    assert yaml.safe_load((game / "game.yaml").read_bytes())["title"] == "Moths: the game"
    for file in (game / "game.yaml", *game.glob("[ap]*/*.yaml")):
        assert (file.parent / re.search(r"\$schema=(.*)", file.read_text("utf-8"))[1]).is_file()
    workflow = yaml.safe_load((game / ".github/workflows/validate.yml").read_bytes())
    hooks = yaml.safe_load((game / ".pre-commit-config.yaml").read_bytes())
    commands = [workflow["jobs"]["validate"]["steps"][-1]["run"], hooks["repos"][0]["hooks"][0]["entry"]]
    assert [cli(*shlex.split(command)[1:]).status for command in commands] == [0, 0]
    line = edit(game / "authored/wares.yaml", "cost: 10", "cost: ten")
    in_ci, in_hook = (cli(*shlex.split(command)[1:]) for command in commands)
    assert (in_ci.status, in_hook.status) == (1, 1)
    assert f"::error file=authored/wares.yaml,line={line}," in in_ci.out


def test_a_fresh_repository_may_be_filled(cli, tmp_path):
    write_files(tmp_path, {".git/HEAD": "kept"})
    assert cli("new", tmp_path).status == 0
    assert {"game.yaml", ".git/HEAD"} <= snapshot(tmp_path).keys()


@pytest.mark.parametrize("target", [".", "notes.txt"])
def test_nothing_of_anyone_else_is_replaced(cli, tmp_path, target):
    write_files(tmp_path, {"notes.txt": "mine"})
    assert cli("new", tmp_path / target).status == 1
    assert snapshot(tmp_path) == {"notes.txt": b"mine"}


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such names.")
def test_paths_need_not_be_utf_8(cli, tmp_path):
    name = os.fsdecode("café".encode("latin-1"))
    write_files(tmp_path, {f"{name}.csv": "Name,Text\nBun,Eat it."})
    assert cli("new", tmp_path / f"new {name}").status == 0
    assert cli("import", tmp_path / f"{name}.csv", "--game", tmp_path / name, "--kind", "card").status == 0
    assert cli("export", tmp_path / name).json["entries"][0]["source"]["document"] == "caf?.csv"


def test_a_file_managers_litter_is_no_obstacle(cli, tmp_path):
    write_files(tmp_path, {".DS_Store": "", "desktop.ini": ""})
    assert cli("new", tmp_path).status == 0
    assert {"game.yaml", ".gitattributes"} <= snapshot(tmp_path).keys()


def test_the_workflow_needs_nothing_that_a_fork_lacks(cli, tmp_path, monkeypatch):
    record = {"url": "https://example.org/rulebinder.git", "vcs_info": {"vcs": "git", "commit_id": "abc123"}}
    installed = SimpleNamespace(read_text=lambda name: json.dumps(record))
    monkeypatch.setattr(starter, "metadata", SimpleNamespace(distribution=lambda name: installed))
    cli("new", tmp_path)
    text = (tmp_path / starter.WORKFLOW).read_text("utf-8")
    assert yaml.safe_load(text)["env"] == {"RULEBINDER_SOURCE": "git+https://example.org/rulebinder.git@abc123"}
    assert "${{" not in text
