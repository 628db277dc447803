"""The built wheel, unpacked outside the checkout, and the code's independence from the games."""

import os
import re
import subprocess
import sys
import zipfile

from hatchling.build import build_wheel

from support import ROOT


def test_the_wheel_carries_all_that_a_new_game_needs(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    with zipfile.ZipFile(tmp_path / build_wheel(str(tmp_path))) as wheel:
        wheel.extractall(tmp_path / "installed")

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
        done = subprocess.run([sys.executable, *arguments], cwd=tmp_path, env=environment, capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.decode()

    assert str(tmp_path) in python("-c", "from rulebinder.store.files import RESOURCES; print(RESOURCES)")
    python("-m", "rulebinder", "validate", "--strict")
    python("-m", "rulebinder", "new", "moths")
    python("-m", "rulebinder", "build", "moths", "--out", "site")
    assert (tmp_path / "moths/.github/workflows/validate.yml").is_file()
    assert list((tmp_path / "site").rglob("*.pdf"))


def test_no_game_is_named_in_the_code():
    files = [*(ROOT / "pipeline").rglob("*.py"), *(ROOT / "site_templates").rglob("*.js")]
    terms = re.compile(r"(?i:ghostfield|untold|eidolon|maneuver|\bwound)|\b(?:ATK|MAG)\b")
    assert len(files) > 100
    assert [file.name for file in files if terms.search(file.read_text("utf-8"))] == []
