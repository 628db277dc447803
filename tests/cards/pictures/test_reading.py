"""Pictures that cannot be shown, and the proportions of those that can."""

import random
import struct
import zlib

import pytest
from PIL import Image

from rulebinder.cards.pictures.decoding import BadPictureError
from rulebinder.cards.pictures.reading import read_picture

NOISE = Image.frombytes("RGB", (64, 48), random.Random(1).randbytes(64 * 48 * 3))


@pytest.mark.parametrize(
    ("art", "status", "words"),
    [
        ("rde.png", 0, "[missing-art] The art 'rde.png' does not exist, so Ember is printed without it. Did you mean"),
        ("../outside.png", 1, "[outside-folder]"),
        ("link.png", 1, "[outside-folder]"),
        ("broken.png", 1, "[bad-art] The art 'broken.png'"),
        ("game.yaml", 1, "[bad-art]"),
    ],
)
def test_art_that_cannot_be_shown_is_named(cli, spells, picture, tmp_path, art, status, words):
    files = {"red.png": picture("red"), "broken.png": picture("red")[:30]}
    game = spells({"name": "Frost", "art": "red.png"}, {"name": "Ember", "art": art}, files=files)
    (tmp_path / "outside.png").write_bytes(picture("red"))
    (game / "link.png").symlink_to(tmp_path / "outside.png")
    run = cli("cards", game, "--out", tmp_path / "deck.pdf")
    assert run.status == status
    assert "spells.yaml:10:" in run.err
    assert words in run.err


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_every_bad_picture_is_reported_in_one_run_with_its_cause(cli, spells, picture):
    jpeg, png = picture(NOISE, "JPEG"), picture(NOISE)
    head = b"IHDR" + struct.pack(">II", 10_000, 10_000) + png[24:29]
    causes = {
        "half.jpg": (jpeg[: len(jpeg) // 2], "cut short"),
        "half.png": (png[: len(png) // 2], "cut short"),
        "half.svg": (b"<svg xmlns='http://www.w3.org/2000/svg'><rect", "cut short"),
        "zero.png": (b"", "empty"),
        "lfs.png": (b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n", "git lfs pull"),
        "page.png": (b"<!doctype html>Not found", "not PNG, JPEG, WebP or GIF"),
        "vast.png": (png[:12] + head + struct.pack(">I", zlib.crc32(head)) + png[33:], "80 million pixels"),
    }
    files = {name: data for name, (data, _) in causes.items()} | {"misnamed.jpg": png}
    game = spells(*({"name": name, "art": name} for name in files), files=files)
    findings = cli("validate", game, "--fit", "--format", "json").json["diagnostics"]
    assert len(findings) == len(causes)
    for finding, (name, (_, cause)) in zip(findings, causes.items(), strict=True):
        assert (finding["code"], name in finding["message"], cause in finding["message"]) == ("bad-art", True, True)


@pytest.mark.parametrize("form", ["PNG", "JPEG", "GIF", "WEBP"])
def test_a_damaged_file_is_read_or_refused_and_never_crashes(picture, tmp_path, form):
    sound, chance = picture(NOISE, form), random.Random(form)
    refused = 0
    for _ in range(60):
        data = bytearray(sound[: chance.choice([len(sound), chance.randrange(1, len(sound))])])
        for _ in range(3):
            data[chance.randrange(min(len(data), 200))] = chance.randrange(256)
        (tmp_path / "a.png").write_bytes(data)
        try:
            assert read_picture(tmp_path / "a.png").aspect > 0
        except BadPictureError:
            refused += 1
    assert refused > 10


@pytest.mark.parametrize(
    ("attributes", "aspect"),
    [
        ("viewBox='0 0 40 10'", 4),
        ("viewBox='-5,-5,10,20' width='100%' height='100%'", 0.5),
        ("width='2in' height='25.4mm' viewBox='0 0 1 1'", 2),
        ("", 1),
    ],
)
def test_a_drawing_has_the_proportions_that_it_states(tmp_path, attributes, aspect):
    (tmp_path / "a.svg").write_text(f"<svg xmlns='http://www.w3.org/2000/svg' {attributes}/>")
    assert read_picture(tmp_path / "a.svg").aspect == pytest.approx(aspect)
