"""Games with a design of their own, and cards as pixels."""

import json

import pytest
from PIL import Image

DPI = 127  # Five pixels to the millimetre.
FIELDS = {
    "cost": {"type": "integer"},
    "attack": {"type": "integer"},
    "health": {"type": "integer"},
    "faction": {"type": "choice", "values": ["fire", "Sea Folk"]},
    "rarity": {},
    "flavour": {},
    "artist": {},
    "focus": {},
}


@pytest.fixture
def designed(spells):
    """A game whose spells have a design: a built-in one's name, the text of a file, or its data."""

    def make(design, *entries, layout=None, fields=None, files=None, **config):
        files = dict(files or {})
        if isinstance(design, dict) or "\n" in design:
            files["designs/own.yaml"] = json.dumps(design, indent=1) if isinstance(design, dict) else design
            design = "designs/own.yaml"
        kind = {"layout": {"design": design} | (layout or {}), "fields": FIELDS | (fields or {})}
        return spells(*entries, kind=kind, files=files, **config)

    return make


class Pixels:
    def __init__(self, file):
        self.image = Image.open(file).convert("RGB")

    def at(self, x, y):
        """The colour so many millimetres from the picture's top left corner."""
        return "#" + bytes(self.image.getpixel((round(5 * x), round(5 * y)))).hex()


@pytest.fixture
def pictured(cli, tmp_path):
    """Runs `cards --format png`, and gives each card's pixels by its id."""

    def run(game, *options):
        result = cli("cards", game, "--format", "png", "--dpi", DPI, "--out", tmp_path / "cards", *options)
        assert result.status == 0, result.err
        return {file.stem.removeprefix("spell."): Pixels(file) for file in (tmp_path / "cards").rglob("*.png")}

    return run
