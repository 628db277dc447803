"""The warning about pictures with too few pixels for a print shop."""

import pytest
from PIL import Image

# The art is 2 inches wide, so 300 pixels give it 150 dots to the inch.
DESIGN = "boxes: {art: {show: art, width: 2in, height: 1in}}\n"


@pytest.fixture
def game(spells, picture):
    files = {f"{width}.png": picture(Image.new("RGB", (width, width // 2), "red")) for width in (200, 304)}
    files |= {"designs/a.yaml": DESIGN, "back.png": picture("blue")}
    entries = [{"name": name, "art": f"{width}.png"} for name, width in (("Fine", 304), ("Coarse", 200), ("Too", 200))]
    return spells(*entries, kind={"layout": {"design": "designs/a.yaml"}}, files=files, back="back.png")


@pytest.mark.parametrize("options", [("pages", "deck.pdf"), ("png", "cards", "--bleed", "3mm")])
def test_each_coarse_picture_is_named_once_with_the_size_that_it_needs(cli, game, tmp_path, options):
    output_format, out, *rest = options
    result = cli("cards", game, "--format", output_format, "--out", tmp_path / out, *rest)
    art, back = [line for line in result.err.splitlines() if "[blurred-art]" in line]
    assert result.status == 0
    assert "spells.yaml:" in art
    assert "'200.png' prints at 100 dots" in art
    assert "needs 600 × 300" in art
    assert "game.yaml:" in back
    assert "'back.png'" in back


@pytest.mark.parametrize(("output_format", "out"), [("pdf", "deck.pdf"), ("png", "cards"), ("tts", "cards")])
def test_a_playtest_is_not_warned(cli, game, tmp_path, output_format, out):
    result = cli("cards", game, "--format", output_format, "--out", tmp_path / out)
    assert result.status == 0
    assert "warning" not in result.err
