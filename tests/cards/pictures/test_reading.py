"""Pictures that cannot be shown, and the proportions of those that can."""

import random
import struct
import zlib

import pytest
from PIL import ExifTags, Image, ImageOps

from rulebinder.cards.pictures.decoding import BadPictureError
from rulebinder.cards.pictures.reading import read_picture
from rulebinder.cards.pictures.scaling import for_pdf, for_web, whole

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


def test_a_file_whose_accents_are_stored_as_on_a_mac_is_named_as_the_cause(cli, spells, picture):
    game = spells({"name": "Summer", "art": "art/\u00e9t\u00e9.png"}, files={"art/e\u0301te\u0301.png": picture("red")})
    assert "accents stored in another way" in cli("validate", game).out


@pytest.mark.parametrize("typed", ["art/Wyrm.PNG", "wyrm.png"])
def test_the_advice_for_missing_art_is_a_whole_path(cli, spells, picture, typed):
    game = spells({"name": "Wyrm", "art": typed}, files={"art/wyrm.png": picture("red")})
    assert "Did you mean 'art/wyrm.png'" in cli("validate", game).out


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


def turned(orientation):
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: orientation, ExifTags.Base.Make: "Camera", ExifTags.Base.XResolution: 300})
    return exif


@pytest.mark.filterwarnings("ignore:::PIL.*")
@pytest.mark.parametrize("form", ["PNG", "JPEG", "GIF", "WEBP"])
def test_a_damaged_file_is_shown_or_refused_and_never_crashes(picture, tmp_path, form):
    small, chance = NOISE.resize((8, 6)), random.Random(form)
    more = {"save_all": True, "append_images": [small.rotate(180)]} if form == "GIF" else {"exif": turned(6)}
    sound = picture(small, form, **more)
    outcomes = set()
    for _ in range(200):
        data = bytearray(sound[: chance.choice([len(sound), chance.randrange(1, len(sound))])])
        data[chance.randrange(len(data))] = chance.randrange(256)
        (tmp_path / "a.png").write_bytes(data)
        try:
            photo = read_picture(tmp_path / "a.png")
        except BadPictureError:
            outcomes.add("refused")
        else:
            outcomes.add(Image.open(for_web(photo, whole(photo, 4))).format)
    assert outcomes == {"refused", "WEBP"}


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photograph_is_set_upright(picture, tmp_path, orientation):
    (tmp_path / "a.png").write_bytes(picture(NOISE, exif=turned(orientation)))
    photo, meant = read_picture(tmp_path / "a.png"), ImageOps.exif_transpose(Image.open(tmp_path / "a.png"))
    assert (photo.width, photo.height) == meant.size
    assert zlib.decompress(for_pdf(photo, whole(photo, 64)).colour.read_bytes()) == meant.tobytes()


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
