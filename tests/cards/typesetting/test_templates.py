"""A designer's own Typst file."""

import re

import pytest

from support import ROOT

LAYOUT = {"layout": {"template": "design/card.typ"}}
FACE = "#let face(card, body) = block(width: 100%, height: 100%, fill: white, inset: 4mm, [\n#card.name\n{}\n#body])\n"


@pytest.fixture
def designed(spells):
    def make(source, text="Burn.", **files):
        files = {"design/card.typ": source} | {f"design/{name}.typ": part for name, part in files.items()}
        return spells({"name": "Ember", "cost": 2, "text": text}, kind=LAYOUT, files=files)

    return make


def test_the_manuals_template_draws_both_sides_and_we_fit_its_text(printed, designed):
    (source,) = re.findall(r"```typ\n(.*?)```", (ROOT / "docs/templates.md").read_text("utf-8"), re.DOTALL)
    deck = printed(designed(source, " ".join(f"w{n}x" for n in range(400))), "--duplex", "long")
    fronts = deck.on(0)
    assert re.findall(r"w(\d+)x", "".join(card.text for card in fronts)) == [str(n) for n in range(400)]
    assert "Cost 2" in fronts[0].text
    assert all(re.search(r"ember · \w{5} \d of", card.text) and not card.strays(3) for card in fronts)
    assert [card.text for card in deck.on(1)] == ["Demo"] * len(fronts)


def test_a_template_may_use_its_own_files_and_changes_the_stamp(printed, designed):
    source = '// We import a part.\n#import "part.typ": motto\n' + FACE.format("#motto")
    first, second = (printed(designed(source, part=f"#let motto = [{word}]")).cards[0].text for word in ("Ho", "Hi"))
    assert first.startswith("Ember Ho Burn.")
    assert first[-5:] != second[-5:]


@pytest.mark.parametrize(
    ("source", "spot", "words"),
    [
        (FACE.format("#card.nmae"), "card.typ:3:", "nmae"),
        (FACE.format("#(1 +"), "card.typ:", "Typst says"),
        ('#import "part.typ": broken\n' + FACE.format("#broken()"), "part.typ:2:", "unknown variable: missing"),
        ("#let front(card) = []", "card.typ:1:", "#let face(card, body)"),
        ("#let face(card, body) = card.name", "card.typ:1:", "never shows `body`"),
        ("#let face(card) = card.name", "card.typ:1:", "unexpected argument"),
        (FACE.format("#pagebreak()"), "card.typ:3:", "pagebreak"),
        (FACE.format('#read("../../secret.txt")'), "card.typ:3:", "Typst says"),
        (FACE.format('#read("link.txt")'), "card.typ:3:", "not found"),
    ],
)
def test_an_error_gives_its_line(cli, designed, tmp_path, source, spot, words):
    game = designed(source, part="// A part.\n#let broken() = missing")
    (tmp_path / "secret.txt").write_text("hush")
    (game / "design/link.txt").symlink_to(tmp_path / "secret.txt")
    run = cli("cards", game, "--out", tmp_path / "deck.pdf")
    assert run.status == 1
    assert re.search(rf"{spot}[\d:]* error \[bad-template\]", run.err)
    assert words in run.err
    assert "rulebinder-cards-" not in run.err


@pytest.mark.parametrize(
    "line",
    [
        '#import "@local/tool:1.0.0": *',
        '#import "@" + "local/tool:1.0.0": *',
        '#{ import "part.typ"\n.replace("part.typ", "@local/tool:1.0.0") }',
        '#let name = "@local/tool:1.0.0"; #include name',
        '#eval("1")',
        '#dictionary(std).at("ev" + "al")("1")',
        '#let a = " // "; #import a',
    ],
)
def test_whatever_could_name_a_package_is_refused_before_typst_runs(cli, designed, line):
    (finding,) = cli("validate", designed(FACE.format(line)), "--format", "json").json["diagnostics"]
    assert (finding["code"], finding["line"]) == ("bad-template", 3)


def test_text_that_a_template_sets_off_the_card_is_reported(printed, designed):
    assert "clipped-text" not in printed(designed(FACE.format("Near"))).run.err
    assert (
        "[clipped-text] On Ember, the template sets 'Far'"
        in printed(designed(FACE.format("#place(dx: 7cm)[Far]"))).run.err
    )


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("火 // 水", "card.typ:3:1: warning [missing-glyph] No font has '火' (U+706B), so"),
        ('#text(font: "Nonesuch")[a]', "card.typ:3:13: warning [bad-template] Typst says: unknown font family"),
        ("#text(4pt)[a]", "[small-text] The template sets text at 4 pt"),
        ("#scale(50%)[a]", "[small-text] The template sets text at 5 pt"),
    ],
)
def test_what_would_print_badly_is_warned_of(printed, designed, line, warning):
    assert printed(designed(FACE.format(line))).run.err.count(warning) == 1


def test_an_error_on_one_card_names_that_card(cli, spells, tmp_path):
    entries = [{"name": f"Sound {n}", "cost": n} for n in range(4)] + [{"name": "Free"}]
    game = spells(*entries, kind=LAYOUT, files={"design/card.typ": FACE.format("#card.fields.cost.value")})
    assert re.search(r"card.typ:3:.*It was drawing Free", cli("cards", game, "--out", tmp_path / "deck.pdf").err)


def test_a_markdown_field_arrives_as_its_words(printed, spells):
    kind = LAYOUT | {"fields": {"lore": {"type": "markdown"}}}
    files = {"design/card.typ": FACE.format("#card.fields.lore.value")}
    assert "Old tale" in printed(spells({"name": "A", "lore": "*Old* tale"}, kind=kind, files=files)).cards[0].text
