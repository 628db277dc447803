"""Sheets, measured in the PDF."""

import json
import os
import subprocess
import sys
from contextlib import closing

import pdfplumber
import pypdfium2
import pytest
from pytest import approx

from support import SMALLEST_GAME

TOLERANCE = 0.1
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}


def numbered(count):
    return [{"name": f"Spell {number}", "text": "Words."} for number in range(count)]


def one_kind_each(make_game, count):
    """A back names its kind, so with a kind for each card no two backs are alike."""
    kinds = {f"kind{letter}": {"card": True} for letter in "abcdefghij"[:count]}
    files = {f"authored/{kind}.yaml": f"kind: {kind}\nentries: [{{name: Of {kind}}}]" for kind in kinds}
    return make_game({"game.yaml": json.dumps({"format": 1, "id": "d", "title": "D", "kinds": kinds}), **files})


def test_by_default_every_copy_of_every_card_is_on_a4_fronts_only(printed, make_game):
    deck = printed(make_game(SMALLEST_GAME))
    assert deck.pages == [approx(PAPERS["a4"], abs=TOLERANCE)]
    assert [card.text.split()[0] for card in deck.cards] == ["Ember"] * 3
    assert "Cost 2" in deck.cards[0].text
    assert "3 cards on 1 sheet" in deck.run.err


@pytest.mark.parametrize(
    ("paper", "size", "expected", "capacity"),
    [
        ("a4", "poker", (63.5, 88.9), 9),
        ("letter", "poker", (63.5, 88.9), 9),
        ("a4", "bridge", (57.15, 88.9), 10),
        ("letter", "tarot", (69.85, 120.65), 4),
        ("a4", "mini", (44.45, 63.5), 18),
        ("a4", "63x88mm", (63, 88), 9),
        ("letter", "3.5 x 2.5 in", (88.9, 63.5), 9),
    ],
)
def test_cards_have_their_size_and_tile_the_middle_of_the_sheet(printed, spells, paper, size, expected, capacity):
    deck = printed(spells(*numbered(capacity + 1)), "--paper", paper, "--size", size)
    assert [len(deck.on(page)) for page in range(len(deck.pages))] == [capacity, 1]
    width, height = deck.pages[0]
    assert sorted((width, height)) == approx(PAPERS[paper], abs=TOLERANCE)
    for card in deck.cards:
        assert (card.width, card.height) == approx(expected, abs=TOLERANCE)
        assert not card.strays(margin=2)
    xs, ys = (sorted({round(getattr(card, axis), 2) for card in deck.on(0)}) for axis in "xy")
    assert len(xs) * len(ys) == capacity
    for starts, side, page_side in ((xs, expected[0], width), (ys, expected[1], height)):
        margin = (page_side - len(starts) * side) / 2
        assert margin >= 5
        assert starts == approx([margin + index * side for index in range(len(starts))], abs=TOLERANCE)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(("count", "bleed"), [(1, 0), (8, 0), (9, 0), (10, 0), (9, 3)])
def test_each_back_is_behind_its_own_front(printed, make_game, count, bleed, flip):
    deck = printed(one_kind_each(make_game, count), "--duplex", flip, "--bleed", bleed)
    width, height = deck.pages[0]
    assert (width > height) == bool(bleed)
    assert len(deck.pages) == 2 * -(-count // (8 if bleed else 9))
    assert len(deck.cards) == 2 * count
    hinge_is_upright = (flip == "long") == (height > width)
    for front in (card for card in deck.cards if card.page % 2 == 0):
        label = front.text.split()[1].title()
        (back,) = [card for card in deck.on(front.page + 1) if label in card.letters]
        behind = (
            (width - front.x - front.width, front.y) if hinge_is_upright else (front.x, height - front.y - front.height)
        )
        assert (back.x, back.y) == approx(behind, abs=TOLERANCE)
        assert (back.chars[0]["matrix"][0] > 0) == hinge_is_upright


@pytest.mark.parametrize(
    ("size", "bleed", "capacity"),
    [("poker", 0, 4), ("poker", 3, 4), ("bridge", 0, 5), ("88x63", 0, 4), ("mini", 0, 9), ("tarot", 3, 2)],
)
def test_a_fold_brings_each_back_behind_its_own_front(printed, make_game, size, bleed, capacity):
    deck = printed(one_kind_each(make_game, capacity + 1), "--duplex", "fold", "--size", size, "--bleed", bleed)
    assert [len(deck.on(page)) for page in range(len(deck.pages))] == [2 * capacity, 2]
    width, height = deck.pages[0]
    x0, y0, x1, y1 = deck.lines[0][-1]
    is_upright = x0 == x1
    assert ((x0 + x1) / 2, (y0 + y1) / 2) == approx((width / 2, height / 2), abs=TOLERANCE)
    for front in deck.on(0)[:capacity]:
        (back,) = [card for card in deck.on(0)[capacity:] if front.text.split()[1].title() in card.letters]
        behind = (2 * x0 - front.x - front.width, front.y) if is_upright else (front.x, 2 * y0 - front.y - front.height)
        assert (back.x, back.y) == approx(behind, abs=TOLERANCE)
        assert (back.chars[0]["matrix"][0] > 0) == is_upright
        assert min(front.x, front.y) >= 5
        assert front.x + front.width < x0 if is_upright else front.y + front.height < y0
    assert "Fold on the dashed line" in deck.captions[0]


def test_the_offset_moves_only_the_backs(printed, spells):
    game = spells(*numbered(1))
    before, after = (printed(game, "--duplex", "long", *more).cards for more in ([], ["--offset", "1.5,-2"]))
    assert (after[0].x, after[0].y) == (before[0].x, before[0].y)
    assert (after[1].x - before[1].x, after[1].y - before[1].y) == approx((1.5, -2), abs=0.01)


def test_the_calibration_page_has_its_zero_behind_the_cross(printed, spells):
    front, back = printed(spells(), "--calibrate").lines
    assert any(line == approx((105, 103.5, 105, 193.5), abs=0.01) for line in front)
    ticks = sorted(x0 for x0, _, x1, _ in back if x0 == x1)
    assert ticks == approx([105 + half / 2 for half in range(-20, 21)], abs=0.01)


@pytest.mark.parametrize("bleed", [0, 3])
def test_marks_lie_on_the_cuts(printed, spells, bleed):
    game = spells(*numbered(8))
    for marks in ("crop", "lines"):
        deck = printed(game, "--marks", marks, "--bleed", bleed)
        cuts = {round(x, 1) for card in deck.cards for x in (card.x + bleed, card.x + card.width - bleed)}
        upright = [line for line in deck.lines[0] if line[0] == line[2]]
        assert all(min(abs(line[0] - cut) for cut in cuts) < TOLERANCE for line in upright)
        assert all(min(abs(line[0] - cut) for line in upright) < TOLERANCE for cut in cuts)
        assert all((bottom - top > 200) == (marks == "lines") for _, top, _, bottom in upright)
        assert deck.cards[0].width == approx(63.5 + 2 * bleed, abs=TOLERANCE)


@pytest.mark.parametrize("paper", PAPERS)
def test_every_sheet_carries_the_credit_and_licence(printed, spells, paper):
    deck = printed(spells(*numbered(10), credit="By A. Moth", licence="CC0 1.0"), "--paper", paper)
    assert all("By A. Moth · CC0 1.0" in caption for caption in deck.captions)
    assert "Sheet 2 of 2" in deck.captions[1]


def test_low_ink_uses_far_less(cli, spells, tmp_path):
    def ink(*options):
        cli("cards", spells(*numbered(9)), "--out", tmp_path / "deck.pdf", *options)
        with pdfplumber.open(tmp_path / "deck.pdf") as pdf:
            shades = pdf.pages[0].to_image(resolution=40, antialias=True).original.convert("L").histogram()
        return sum((255 - shade) * count for shade, count in enumerate(shades))

    assert ink("--low-ink") < ink() / 2


def test_the_same_input_gives_the_same_bytes(cli, copy_game, tmp_path):
    assert cli("cards", "untold", "--out", tmp_path / "one.pdf", "--duplex", "long").status == 0
    command = [sys.executable, "-m", "rulebinder", "cards", copy_game("untold"), "--out", "two.pdf", "--duplex", "long"]
    elsewhere = os.environ | {"TZ": "Asia/Tokyo", "LC_ALL": "C", "PYTHONHASHSEED": "7"}
    subprocess.run(command, cwd=tmp_path, env=elsewhere, check=True, capture_output=True)
    assert (tmp_path / "one.pdf").read_bytes() == (tmp_path / "two.pdf").read_bytes()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--size", "205x290mm"], "does not fit A4"),
        (["--size", "195x280", "--bleed", "5"], "bleed included"),
        (["--size", "10x10"], "too small"),
        (["--size", "30x60"], "needs 35 mm"),
        (["--size", "huge"], "poker, bridge"),
        (["--bleed", "nan"], "--bleed takes"),
        (["--bleed", "1in"], "--bleed takes"),
        (["--offset", "1,1"], "add --duplex"),
        (["--duplex", "long", "--offset", "1"], "such as 1.5,-0.5"),
        (["--duplex", "fold", "--size", "150x150"], "does not fit beside its back"),
        (["--duplex", "fold", "--offset", "1,1"], "one side of the paper"),
        (["--duplex", "fold", "--format", "pages"], "is for paper"),
        (["--base-url", "https://example.org"], "goes with --format tts"),
        (["--format", "png"], "writes a folder"),
        (["--notation", "short"], "no notation.yaml"),
        (["--deck", "al"], "Did you mean 'all'"),
        (["--ids", "spell-00"], "Did you mean 'spell-0'"),
        (["--filter", "cots:1"], "Did you mean 'cost'"),
        (["--build", "me"], "no build 'me'"),
    ],
)
def test_a_wrong_request_is_refused(cli, spells, tmp_path, options, words):
    run = cli("cards", spells(*numbered(1)), "--out", tmp_path / "deck.pdf", *options)
    assert run.status == 2
    assert words in run.err
    assert not (tmp_path / "deck.pdf").exists()


def test_only_our_own_pdf_is_replaced(cli, spells, tmp_path):
    import typst

    game, out = spells(*numbered(1)), tmp_path / "deck.pdf"
    assert [cli("cards", game, "--out", out).status for _ in range(2)] == [0, 0]
    for foreign in (typst.compile(b"Made with Rulebinder"), b"notes"):
        out.write_bytes(foreign)
        run = cli("cards", game, "--out", out)
        assert (run.status, out.read_bytes()) == (1, foreign)
        assert "did not make it" in run.err


def test_the_marks_between_cards_show_on_a_black_edge(printed, spells, tmp_path):
    game = spells({"name": "Ember", "quantity": 9}, kind={"layout": {"design": "framed"}})
    centre = printed(game).cards[4]
    pixels_per_mm = 12
    with closing(pypdfium2.PdfDocument(tmp_path / "deck.pdf")) as pdf:
        image = pdf[0].render(scale=pixels_per_mm * 25.4 / 72).to_pil().convert("L")
    around_corner = [round(pixels_per_mm * mm) for mm in (centre.x - 1, centre.y - 1, centre.x + 1, centre.y + 1)]
    darkest, lightest = image.crop(around_corner).getextrema()
    assert darkest < 40
    assert lightest > 200
