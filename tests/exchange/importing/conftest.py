import pytest

from rulebinder.exchange.importing import run as importer
from support import write_files


@pytest.fixture(autouse=True)
def _without_schemas(monkeypatch):
    """Generating schemas is most of a small import's time. test_new.py covers it."""
    monkeypatch.setattr(importer, "write_game_schemas", lambda game: None)


@pytest.fixture
def game(tmp_path):
    return tmp_path / "game"


@pytest.fixture
def load(cli, tmp_path, game):
    def run(content, *options, name="cards.csv", kind="spell"):
        if content is not None:
            write_files(tmp_path, {name: content if isinstance(content, bytes) else content.encode()})
        return cli("import", tmp_path / name, "--game", game, "--kind", kind, *options)

    return run
