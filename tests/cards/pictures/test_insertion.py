"""Photos in a finished PDF: what is seen of them, how large they are, and that they are scaled once."""

import os
import random
import subprocess
import sys

import pdfplumber
import pypdfium2
import pytest
import typst
from PIL import Image, ImageChops, ImageCms, ImageStat
from pytest import approx

from rulebinder.cards.pictures import scaling

QUARTERS = Image.frombytes("RGB", (2, 2), bytes([255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 0]))
PHOTO = QUARTERS.resize((1200, 900), Image.Resampling.BILINEAR)
GREY = PHOTO.convert("L")
ON_ITS_SIDE = Image.Exif()
ON_ITS_SIDE[0x0112] = 6
WHOLE = 'image(card.art, width: 40mm, height: 30mm, fit: "stretch")'
SHIFTED = "place(dx: -1in, dy: -9mm, image(card.art, width: 3in, height: 2.25in))"


def drawn(pdf):
    return pypdfium2.PdfDocument(pdf)[0].render(scale=1).to_pil().convert("RGB")


def difference(one, other):
    """The mean, over the part of the card where the tests draw, in levels out of 255."""
    return max(ImageStat.Stat(ImageChops.difference(one, other).crop((0, 0, 180, 180))).mean)


@pytest.fixture
def through_us(cli, spells, tmp_path):
    """A card with one picture, which some Typst code draws."""

    def run(code, name, data):
        template = f"#let face(card, body) = {{ place({code}); v(70mm); body }}"
        files = {"t.typ": template, name: data}
        game = spells({"name": "A", "art": name}, kind={"layout": {"template": "t.typ"}}, files=files)
        result = cli("cards", game, "--format", "pages", "--bleed", "0", "--out", tmp_path / "deck.pdf")
        assert result.status == 0, result.err
        return tmp_path / "deck.pdf"

    return run


@pytest.fixture
def typst_alone(tmp_path):
    def run(code, name, data):
        (tmp_path / name).write_bytes(data)
        page = "#set page(width: 63.5mm, height: 88.9mm, margin: 0pt)"
        (tmp_path / "own.typ").write_text(f'{page}\n#let card = (art: "{name}")\n#place({code})')
        return typst.compile(tmp_path / "own.typ", ignore_system_fonts=True)

    return run


@pytest.mark.parametrize(
    ("code", "pixels"),
    [
        (WHOLE, (473, 355)),
        ('image(card.art, width: 20mm, height: 50mm, fit: "cover")', (237, 591)),
        (f"box(width: 1in, height: 1in, clip: true, {SHIFTED})", (300, 300)),
        ("move(dx: -1in, dy: -0.5in, image(card.art, width: 2in))", (300, 300)),
        ("move(dx: 9mm, dy: 9mm, rotate(30deg, scale(x: -100%, image(card.art, width: 1in))))", (300, 225)),
        ("{ place(image(card.art, width: 5mm)); image(card.art, width: 50mm) }", (591, 443)),
        ("scale(50%, origin: top + left, image(card.art, width: 2in))", (300, 225)),
        ("rect(width: 5cm, height: 5cm, fill: tiling(size: (2cm, 15mm), image(card.art, width: 2cm)))", None),
    ],
)
def test_a_photo_looks_as_if_typst_had_it_but_only_what_is_seen_is_held(through_us, typst_alone, picture, code, pixels):
    data = picture(PHOTO, "JPEG")
    ours = through_us(code, "a.jpg", data)
    assert difference(drawn(ours), drawn(typst_alone(code, "a.jpg", data))) < 1.5
    if pixels:
        with pdfplumber.open(ours) as pdf:
            assert pdf.pages[0].images[-1]["srcsize"] == approx(pixels, abs=2)


def faded():
    image = PHOTO.copy()
    image.putalpha(Image.linear_gradient("L").resize(PHOTO.size))
    return image


@pytest.mark.parametrize(
    ("image", "form", "options", "meant"),
    [
        (PHOTO.rotate(90, expand=True), "JPEG", {"exif": ON_ITS_SIDE}, PHOTO),
        (PHOTO.convert("CMYK"), "JPEG", {}, PHOTO),
        (PHOTO, "JPEG", {"progressive": True, "icc_profile": b"not a profile"}, PHOTO),
        (PHOTO, "WEBP", {"method": 0}, PHOTO),
        (GREY.convert("P"), "GIF", {}, GREY),
        (GREY.convert("I").point(lambda shade: shade * 256).convert("I;16"), "PNG", {}, GREY),
        (faded(), "PNG", {}, faded()),
    ],
)
def test_every_sort_of_file_prints_as_it_is_meant_to(through_us, typst_alone, picture, image, form, options, meant):
    ours = through_us(WHOLE, "a.png", picture(image, form, **options))
    assert difference(drawn(ours), drawn(typst_alone(WHOLE, "meant.png", picture(meant)))) < 1.5


def test_a_colour_profile_is_followed(through_us, picture):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_and_blue_swapped = profile.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    ours = through_us(WHOLE, "a.png", picture("red", icc_profile=red_and_blue_swapped))
    assert drawn(ours).getpixel((50, 40)) == approx((0, 0, 255), abs=3)


def test_the_roughest_art_adds_at_most_150_kb_to_a_standard_card(cli, spells, picture, tmp_path):
    noise = Image.frombytes("RGB", (700, 700), random.Random(1).randbytes(700 * 700 * 3))
    sizes = []
    for art in ({}, {"art": "a.png"}):
        game = spells({"name": "Ember", "quantity": 9} | art, files={"a.png": picture(noise)})
        assert cli("cards", game, "--out", tmp_path / "deck.pdf").status == 0
        sizes.append((tmp_path / "deck.pdf").stat().st_size)
    assert 50_000 < sizes[1] - sizes[0] < 150_000


def test_a_disk_that_fills_as_the_photos_are_written_leaves_no_cut_pdf(spells, picture, tmp_path):
    resource = pytest.importorskip("resource")
    chance = random.Random(1)
    files = {f"{name}.png": picture(Image.frombytes("RGB", (400, 400), chance.randbytes(480_000))) for name in "abcdef"}
    game = spells(*({"name": name, "art": name} for name in files), files=files)
    run = subprocess.run(
        [sys.executable, "-B", "-m", "rulebinder", "cards", game, "--out", tmp_path / "deck.pdf"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (150_000, 150_000)),
        capture_output=True,
        text=True,
    )
    assert (run.returncode, "File too large" in run.stderr, (tmp_path / "deck.pdf").exists()) == (1, True, False)


def test_art_is_scaled_once_for_every_output_until_it_changes(cli, spells, picture, tmp_path, monkeypatch):
    monkeypatch.setenv("RULEBINDER_CACHE", str(tmp_path / "cache"))
    scaled, scale = [], scaling._scaled
    monkeypatch.setattr(scaling, "_scaled", lambda photo, crop: scaled.append(crop) or scale(photo, crop))
    game = spells({"name": "Ember", "art": "a.jpg"}, files={"a.jpg": picture(PHOTO, "JPEG")})
    outputs = {"a.pdf": [], "b.pdf": ["--paper", "letter"], "c.pdf": ["--format", "pages"], "d": ["--format", "png"]}
    for out, options in outputs.items():
        assert cli("cards", game, "--out", tmp_path / out, *options).status == 0
    assert len(scaled) == 1
    (game / "a.jpg").write_bytes(picture(PHOTO.rotate(180), "JPEG"))
    cli("cards", game, "--out", tmp_path / "a.pdf")
    assert len(scaled) == 2


def test_the_cache_forgets_only_its_own_old_files(cli, spells, picture, tmp_path, monkeypatch):
    folder = tmp_path / "cache/pictures"
    folder.mkdir(parents=True)
    for name in ("old.cached", "holiday.jpg", "new.cached"):
        (folder / name).touch()
    for name in ("old.cached", "holiday.jpg"):
        os.utime(folder / name, (0, 0))
    monkeypatch.setenv("RULEBINDER_CACHE", str(folder.parent))
    cli("validate", spells({"name": "Ember", "art": "a.png"}, files={"a.png": picture("red")}), "--fit")
    assert [(folder / name).exists() for name in ("old.cached", "holiday.jpg", "new.cached")] == [False, True, True]


def test_cards_are_printed_with_nowhere_to_keep_a_cache(printed, spells, picture, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("RULEBINDER_CACHE", str(tmp_path / "file"))
    assert len(printed(spells({"name": "Ember", "art": "a.png"}, files={"a.png": picture("red")})).cards) == 1
