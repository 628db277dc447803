"""Nothing is lost in silence: unknown glyphs, squeezed spaces, and the second reader."""

import io

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable

from rulebinder.extract.pdf.drawing.second_reader import Differences, compare_words
from rulebinder.extract.pdf.page import parts, workers
from rulebinder.extract.readers import read_document
from support import edit

WIDTHS = b"/FirstChar 1/LastChar 255/Widths[%s]" % (b"500 " * 255)


def stream(data, keys=b""):
    return b"<</Length %d%s>>\nstream\n%s\nendstream" % (len(data), keys, data)


def line(text):
    return b"BT /F 10 Tf 50 500 Td %s TJ ET" % text


def true_type(names_by_code):
    builder = FontBuilder(1000)
    names = [".notdef", *names_by_code.values()]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({})
    table = CmapSubtable.newSubtable(4)
    table.platformID, table.platEncID, table.language = 3, 0, 0
    table.cmap = {0xF000 + code: name for code, name in names_by_code.items()}
    builder.font["cmap"].tables = [table]
    builder.setupGlyf({name: TTGlyphPen(None).glyph() for name in names})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (500, 0)))
    builder.setupHorizontalHeader()
    builder.setupPost()
    builder.save(data := io.BytesIO())
    return data.getvalue()


def test_a_ligature_is_recovered_from_the_font_program(draft, raw_pdf):
    font = b"/Subtype/TrueType/BaseFont/Reed%s/FontDescriptor<</FontName/Reed/Flags 4/FontFile2 6 0 R>>" % WIDTHS
    pdf = raw_pdf(line(b"[(Light a \\014re.)]"), font, more=[stream(true_type({12: "fi"}))])
    assert draft(pdf).prose == "Light a fire."


def test_figures_in_a_private_range_are_recovered_from_the_encoding(draft, raw_pdf):
    to_unicode = b"begincmap 1 begincodespacerange <00> <FF> endcodespacerange 1 beginbfrange <31> <39> <E541>"
    font = b"/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding/ToUnicode 6 0 R"
    pdf = raw_pdf(line(b"[(Rank 1 eel, 5 to a net.)]"), font, more=[stream(to_unicode + b" endbfrange endcmap")])
    assert draft(pdf).prose == "Rank 1 eel, 5 to a net."


def test_an_unknown_glyph_stays_visible_until_the_recipe_maps_it(cli, draft, raw_pdf):
    font = b"/Subtype/Type1/BaseFont/Reed%s/FontDescriptor<</FontName/Reed>>/Encoding<</Differences[1/uniE541]>>"
    pdf = raw_pdf(line(b"[(\\1 eel costs \\1 coin.)]"), font % WIDTHS)
    found = draft(pdf)
    assert found.prose == "⟦Reed-E541⟧ eel costs ⟦Reed-E541⟧ coin."
    assert "glyphs: {Reed-E541: '?'}" in found.messages and "Page 1: Some glyphs" in found.messages
    assert "Reed-E541: '?'  # 2 times, first on page 1" in (found.folder / "draft-report.txt").read_text("utf-8")
    edit(found.folder / "recipe.yaml", "number_repeats:", "glyphs: {Reed-E541: '1'}\nnumber_repeats:")
    assert cli("extract", pdf, "--game", found.folder).status == 0
    assert found.prose == "1 eel costs 1 coin."


def test_small_capitals_that_only_their_glyphs_names_show(raw_pdf):
    font = b"/Subtype/Type1/BaseFont/Reed%s/FontDescriptor<</FontName/Reed>>/Encoding<</Differences[101/e.smcp]>>"
    reader = workers.PageReader(raw_pdf(line(b"[(Bee)]"), font % WIDTHS), {})
    [title] = reader.read(1, []).lines()
    reader.close()
    assert (title.text, title.style.small_caps) == ("Bee", True)


def test_the_spaces_of_a_squeezed_line_are_kept(draft, raw_pdf):
    pdf = raw_pdf(line(b"[(The)-90(fer)25(ry)-90(lea)-20(ves)-90(at)-90(dusk.)-260(Be)-90(there.)]"))
    assert draft(pdf).prose == "The ferry leaves at dusk. Be there."


def test_a_page_that_loses_words_is_named_on_the_console(cli, typeset, tmp_path, monkeypatch):
    pdf = typeset("Row on. #pagebreak() Pay the ferry. \\ It costs 12 coins.")
    assert "confirms the words and figures of every page" in cli("extract", pdf, "--out", tmp_path / "whole").err
    whole = parts.part_at_tabs
    monkeypatch.setattr(parts, "part_at_tabs", lambda lines: whole(lines)[:1])
    for options in (["--out", tmp_path / "lossy"], ["--game", tmp_path / "whole", "--check"]):
        messages = cli("extract", pdf, *options).err
        assert "does not confirm the words of 1 page: 2." in messages
        assert "Page 2: A second reader has 'it', 'costs', '12', 'coins'." in messages


@pytest.mark.parametrize(
    ("theirs", "ours", "differences"),
    [
        ("the ferry leaves", "theferryleaves", Differences(("the", "ferry", "leaves"), ("theferryleaves",))),
        ("Guard 12", "Guard 13", Differences(("12",), ("13",))),
        ("Rank 1 of 12", "Rank ⟦X-1⟧ of 12", Differences(("1",))),
        ("S P E L L S", "SPELLS", Differences()),
        ("a \x0cre itís mis\ufffetaken", "a fire it’s mis- taken", Differences()),
        ("Гроза идёт", "Гроза", Differences(("идёт",))),
    ],
)
def test_what_counts_as_a_difference(theirs, ours, differences):
    assert compare_words(theirs, [ours]) == differences


def test_pages_read_on_several_cores_give_the_same_document(typeset, monkeypatch):
    pdf = typeset("#for n in range(14) [#pagebreak(weak: true)#v(n * 9pt + 5cm)\n= Reach #n\n#lorem(20 + n)]")
    monkeypatch.setattr(workers, "core_count", lambda: 2)
    in_workers = read_document(pdf)
    monkeypatch.setattr(workers, "core_count", lambda: 1)
    assert in_workers == read_document(pdf) and len(in_workers.blocks) == 28


def test_drawings_that_use_each_other_without_end_are_refused(cli, raw_pdf, tmp_path):
    uses = b"/X Do " * 10
    forms = [stream(uses, b"/Subtype/Form/BBox[0 0 1 1]/Resources<</XObject<</X %d 0 R>>>>" % n) for n in range(7, 17)]
    pdf = raw_pdf(uses, resources=b"/XObject<</X 6 0 R>>", more=forms)
    assert "[too-large] Page 1" in cli("extract", pdf, "--out", tmp_path / "draft").err
