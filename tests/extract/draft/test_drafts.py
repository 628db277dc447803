"""The command: Markdown and text, refining a recipe, and what it refuses."""

import json
import random
import re
import shutil
import unicodedata
from collections import Counter

import pdfplumber
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from rulebinder.extract.blocks import Heading, ListItem, TableBlock
from rulebinder.extract.readers import read_document
from support import edit, snapshot

RULES = """\
# Marsh

## Playing
Roll two dice.

## Conditions
- **Soaked:** You cannot light a fire.
- **Lost:** You travel in a circle.
- **Chilled:** You lose a die from each roll.

## Spells
### Mend
**Cost:** 1
**Range:** Touch

A broken oar is whole.
### Fog
**Cost:** 3
**Range:** 60 feet

Nobody sees the boat.
"""


@pytest.fixture
def rules(tmp_path):
    (tmp_path / "rules.md").write_text(RULES, "utf-8")
    return tmp_path / "rules.md"


def test_a_draft_from_markdown(draft, rules):
    found = draft(rules)
    assert [(each["kind"], each["name"]) for each in found.entries] == [
        *(("condition", name) for name in ("Soaked", "Lost", "Chilled")),
        *(("spell", name) for name in ("Mend", "Fog")),
    ]
    assert found.entries[-1]["text"] == "**Cost:** 3\n\n**Range:** 60 feet\n\nNobody sees the boat."
    assert (found.entries[-1]["cost"], found.entries[-1]["source"]["line"]) == (3, 17)
    assert "Roll two dice." in found.prose
    assert "title: Marsh" in (found.folder / "game.yaml").read_text("utf-8")


def test_no_break_spaces_read_as_spaces(draft, rules):
    rules.write_text(RULES.replace(" ", "\u00a0"), "utf-8")
    assert draft(rules).names == ["Soaked", "Lost", "Chilled", "Mend", "Fog"]


def test_the_title_comes_from_the_files_properties(draft, typeset):
    folder = draft(typeset('#set document(title: "The Salt Road")\n= Rowing\nRow.\n= Resting\nRest.')).folder
    assert "id: the-salt-road\ntitle: The Salt Road" in (folder / "game.yaml").read_text("utf-8")


def test_a_draft_from_plain_text(draft, tmp_path):
    talents = "".join(f"{name}\nYou are good at it.\n\n" for name in ("Rowing", "Night Eyes", "Haggling", "Knots"))
    (tmp_path / "notes.txt").write_text(f"HOW TO PLAY\n\nRoll.\n\nTALENTS\n\n{talents}", "utf-8")
    found = draft(tmp_path / "notes.txt")
    assert found.names == ["Rowing", "Night Eyes", "Haggling", "Knots"]
    assert found.entries[0]["kind"] == "talent"


def test_a_draft_builds(cli, draft, rules, tmp_path):
    assert cli("build", draft(rules).folder, "--out", tmp_path / "site").status == 0
    assert any("Nobody sees the boat." in page.read_text("utf-8") for page in (tmp_path / "site").rglob("*.html"))


def test_a_recipe_can_be_refined(cli, draft, rules):
    folder = draft(rules).folder
    edit(folder / "recipe.yaml", "kind: spell", "kind: spell\n    unless: Fog")
    assert "fog: removed" in cli("extract", rules, "--game", folder, "--check").out
    assert cli("extract", rules, "--game", folder).status == 0
    assert "Nobody sees the boat." in (folder / "extracted/rules/_chapters.yaml").read_text("utf-8")
    edit(folder / "recipe.yaml", "Cost: cost", "Cost: cots")
    assert "Did you mean 'cost'?" in cli("extract", rules, "--game", folder).err


def test_a_second_draft_is_the_same_and_never_replaces_an_edit(cli, draft, rules):
    folder = draft(rules).folder
    first = snapshot(folder)
    assert cli("extract", rules, "--out", folder).status == 0
    assert snapshot(folder) == first
    edit(folder / "game.yaml", "title: Marsh", "title: Mine")
    edited = snapshot(folder)
    assert "has been edited" in cli("extract", rules, "--out", folder).err
    assert snapshot(folder) == edited


def test_a_row_that_no_layout_takes_is_an_error(cli, make_game, tmp_path):
    recipe = "source: s\nchapters: {c: C}\nsections: [{heading: '', chapter: c, entries: [{layout: rows, kind: k}]}]"
    game = make_game({"game.yaml": "format: 1\nid: g\ntitle: G\nkinds: {k: {}}", "recipe.yaml": recipe})
    (tmp_path / "s.md").write_text("Charge!\tYou run.\nThis is no name.\tIt is lost.\n", "utf-8")
    run = cli("extract", tmp_path / "s.md", "--game", game)
    assert re.findall(r"s\.md:(\d+):1: error \[unclaimed-line\]", run.err) == ["2"]


SCRAPS = [
    "Spells",
    "Level 1",
    "A",
    "Name",
    "Chapters",
    "[[x]]",
    "a*b",
    "(",
    "\\",
    "{x}",
    ":",
    "1.2",
    "É",
    "`",
    "Id",
    "",
]
scrap = st.sampled_from(SCRAPS)
FORMS = [
    "# {}",
    "## {}",
    "### {}",
    "{}: {} is here to stay.",
    "- **{}:** {} goes on and on.",
    "| {} | {} |",
    "{}",
    "\n",
]


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.builds(str.format, st.sampled_from(FORMS), scrap, scrap), min_size=8, max_size=40))
def test_any_markdown_gives_a_valid_draft(draft, tmp_path, lines):
    shutil.rmtree(tmp_path / "draft", ignore_errors=True)
    (tmp_path / "odd.md").write_text("\n".join([*lines, "", "The end."]), "utf-8")
    found = draft(tmp_path / "odd.md")
    assert "The end." in found.prose + str(found.texts)


def test_debug_pictures_and_the_report(draft, typeset):
    pixels = 'bytes((9,) * 4), format: (encoding: "luma8", width: 2, height: 2)'
    scan = f"#pagebreak()\n#image({pixels}, width: 100%, height: 100%)"
    found = draft(typeset(f"= Tolls\n#table(columns: 2, [Boat], [Toll], [Raft], [1])\n{scan}"), "--debug")
    with Image.open(found.folder / "debug/page-001.png") as picture:
        assert (255, 0, 0) in {colour for _, colour in picture.getcolors(2**24)}
    report = (found.folder / "draft-report.txt").read_text("utf-8")
    assert re.search(r"Page 1 +table: Tolls, 2 rows", report)
    assert "Page 2: It is a picture" in report and "Page 2: It is a picture" in found.messages


def test_a_long_book_shows_progress(draft, typeset):
    assert (
        "Read 25 of 30 pages." in draft(typeset("#for n in range(30) [#pagebreak(weak: true)#v(n * 9pt)Row.]")).messages
    )


def test_private_use_bullets_ligatures_and_missing_spaces(draft, raw_pdf):
    codes = b"/Encoding<</Differences[1/uniF0B7/fi]>>/FirstChar 1/LastChar 255/Widths[%s]" % (b"500 " * 255)
    content = b"BT /F 10 Tf 50 500 Td [(\1)-900(Light)-250(a)-250(\2re.)]TJ 0 -12 Td [(\1)-900(Sleep.)]TJ ET"
    assert draft(raw_pdf(content, b"/Subtype/Type1/BaseFont/Helvetica" + codes)).prose == "- Light a fire.\n- Sleep."


LOCK = b"/ID[(a)(a)]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O(%s)/U(%s)>>" % (b"o" * 32, b"u" * 32)


@pytest.mark.parametrize(
    ("make", "code", "words"),
    [
        (lambda file, raw_pdf: Image.new("L", (200, 300)).save(file), "scanned-pdf", "OCR"),
        (lambda file, raw_pdf: raw_pdf(b"", trailer=LOCK), "encrypted-pdf", "password"),
        (lambda file, raw_pdf: file.write_bytes(b"<html>Not found</html>"), "broken-pdf", "not a PDF"),
        (lambda file, raw_pdf: file.write_bytes(b""), "broken-pdf", "not a PDF"),
        (lambda file, raw_pdf: raw_pdf(b" " * 20 * 2**20), "too-large", "16 MB"),
        (lambda file, raw_pdf: raw_pdf(b"BT /F 9 Tf (%s) Tj ET" % (b"a" * 60_000)), "too-large", "50,000 characters"),
        (lambda file, raw_pdf: None, "unreadable-file", "No such file"),
    ],
)
def test_a_pdf_that_cannot_be_read(cli, raw_pdf, tmp_path, make, code, words):
    make(tmp_path / "raw.pdf", raw_pdf)
    run = cli("extract", tmp_path / "raw.pdf", "--out", tmp_path / "draft")
    assert run.status == 1 and f"[{code}]" in run.err and words in run.err
    assert not (tmp_path / "draft").exists()


def test_damage_never_gives_a_traceback(cli, typeset, tmp_path):
    whole = typeset("= Tolls\nPay the ferry.\n#table(columns: 2, [Boat], [Toll], [Raft], [1])").read_bytes()
    chance = random.Random(7)
    for attempt in range(30):
        at = chance.randrange(len(whole))
        damaged = whole[:at] if attempt % 3 == 0 else whole[:at] + chance.randbytes(40) + whole[at + 40 :]
        (tmp_path / "bad.pdf").write_bytes(damaged)
        run = cli("extract", tmp_path / "bad.pdf", "--out", tmp_path / f"draft-{attempt}")
        assert run.status == 0 or "-pdf]" in run.err


@pytest.mark.parametrize(
    ("pages", "words"), [("9", "has 2 pages"), ("2-1", "1-2"), ("two", "like 4-8"), ("0", "from 1")]
)
def test_pages_that_make_no_sense(cli, typeset, tmp_path, pages, words):
    run = cli("extract", typeset("One #pagebreak() Two"), "--out", tmp_path / "draft", "--pages", pages)
    assert run.status == 2 and words in run.err


def test_a_real_book_loses_no_name_and_no_letter(shared):
    pdf = shared / "outside/ironsworn-playkit/source.pdf"

    def letters(text):
        return Counter(filter(str.isalnum, unicodedata.normalize("NFKC", text).lower()))

    blocks = read_document(pdf, "4-8").blocks
    names = {entry["name"].upper() for entry in json.loads(pdf.with_name("truth.json").read_bytes())["entries"]}
    assert names <= {block.text for block in blocks if isinstance(block, Heading)}
    kept = []
    for block in blocks:
        kept += [cell for row in block.rows for cell in row.cells] if isinstance(block, TableBlock) else [block.text]
        kept += [block.number] if isinstance(block, Heading | ListItem) else []
    with pdfplumber.open(pdf) as book:
        printed = "".join(character["text"] for page in book.pages[3:8] for character in page.chars)
    assert letters("".join(kept)) == letters(printed)
