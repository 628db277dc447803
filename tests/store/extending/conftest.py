from pathlib import Path

import pytest

from extending_support import BASE, write_extension
from support import findings


@pytest.fixture
def base(make_game):
    return make_game(BASE, "base")


@pytest.fixture
def extend(tmp_path):
    def written(config="", files=None, **ids):
        return write_extension(tmp_path / ids.get("game_id", "brew"), config, files, **ids)

    return written


@pytest.fixture
def found(cli, base, tmp_path):
    """A game's findings as (severity, code, file, line), and then their messages."""

    def checked(game, *options):
        listed = findings(cli, game, "--base", base, *options)
        places = []
        for each in listed:
            file = Path(each["file"]).relative_to(tmp_path).as_posix()
            places.append((each["severity"], each["code"], file, each["line"]))
        return places, " ".join(each["message"] for each in listed)

    return checked
