import json
import shutil
from pathlib import Path

import pytest

from rulebinder.site.browser.scripts import link
from support import ROOT


@pytest.fixture
def play_file(cli, tmp_path):
    """Runs `rulebinder play` on this text."""

    def run(game, text, *options):
        file = tmp_path / "fight.yaml"
        file.write_text(text, "utf-8")
        return cli("play", game, file, *options)

    return run


@pytest.fixture
def final_state(play_file):
    def run(game, text):
        result = play_file(game, text, "--format", "json")
        assert result.status == 0, result.err
        return json.loads(result.out)["cast"]

    return run


@pytest.fixture(scope="module")
def harness(browser, tmp_path_factory):
    """A blank page that has loaded random_fights.js, and so the code of the play page."""
    folder = shutil.copytree(ROOT / "site_templates/js", tmp_path_factory.mktemp("fights") / "js") / "encounters"
    script = shutil.copy(Path(__file__).with_name("random_fights.js"), folder)
    page = browser.new_page()
    page.add_script_tag(content=link(Path(script)))
    yield page
    page.close()
