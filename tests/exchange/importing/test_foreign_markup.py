import json

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from importing_support import column
from rulebinder.exchange.cell_text import cell_to_markdown
from rulebinder.exchange.importing.emphasis import TextRun, joined
from rulebinder.model.text.markup import shared_parser
from rulebinder.store.load import open_game

RENDERED = {
    "<b>Alarm</b>: ring.<br/>Then <I>rest</I>.": "<p><strong>Alarm</strong>: ring.<br />\nThen <em>rest</em>.</p>",
    "<p>One.</p>\n  <p class='x'>Two &amp; 3 &lt; 4.</p>": "<p>One.</p>\n<p>Two &amp; 3 &lt; 4.</p>",
    "Pick:<ul><li>sail</li> <li><b>row</b></li></ul>Go.": (
        "<p>Pick:</p>\n<ul>\n<li>sail</li>\n<li><strong>row</strong></li>\n</ul>\n<p>Go.</p>"
    ),
    "<ol><li>A<ul><li>b</li></ul></li><li>C</li></ol>": (
        "<ol>\n<li>A\n<ul>\n<li>b</li>\n</ul>\n</li>\n<li>C</li>\n</ol>"
    ),
    "<b>Alarm:</b>ring <fire> <i X or Y>": "<p><strong>Alarm</strong>:ring &lt;fire&gt; &lt;i X or Y&gt;</p>",
    "**Typed** and <i>tagged</i>": "<p><strong>Typed</strong> and <em>tagged</em></p>",
    "<b>Two\nlines": "<p><strong>Two</strong><br />\n<strong>lines</strong></p>",
}


def test_html_becomes_formatting(load, game):
    records = [{"name": f"<b>C{number}</b>", "text": text} for number, text in enumerate(RENDERED)]
    run = load(json.dumps(records), "--html", name="cards.json")
    assert "warning" not in run.err
    assert [shared_parser().render(entry.text).strip() for entry in open_game(game).entries] == list(RENDERED.values())
    assert column(game, "name")[0] == "C0"


def test_without_the_options_import_names_them(load):
    run = load("Name,Text\nBell,<b>Ring</b>.\nShed,Take a [[Tool]].<br>\n")
    assert run.err.count("[html-tags]") == 1
    assert "HTML in 2 cells into formatting, import again with --html" in run.err
    assert "import again with --no-links" in run.err


@pytest.mark.parametrize(("options", "text"), [([], "Take 2 <b>Tools</b>."), (["--html"], "Take 2 **Tools**.")])
def test_brackets_can_be_plain_words(load, game, cli, options, text):
    load("Name,Text,Trait\nShed,Take 2 <b>[[Tool]]s</b>.,[[Place]]\n", "--no-links", *options)
    assert (column(game, "text"), column(game, "trait")) == ([text], ["Place"])
    assert cli("validate", game, "--strict").status == 0


PIECES = st.sampled_from(["word", "Draw", "2", " ", " ", ".", ":", "(", ")", "*", "é"])
RUNS = st.builds(TextRun, st.lists(PIECES, min_size=1, max_size=3).map("".join), st.booleans(), st.booleans())


@settings(max_examples=200)
@given(st.lists(RUNS, min_size=1, max_size=4))
def test_emphasis_never_changes_the_words_and_marks_every_letter(runs):
    cell = joined([TextRun("Go "), *runs, TextRun(" on")])
    assume(cell.count("*") < 2)  # Two may be emphasis that was typed as Markdown.
    (line,) = shared_parser().parseInline(cell_to_markdown(getattr(cell, "markdown", cell.replace("*", "\\*"))))
    depth = {"strong": 0, "em": 0}
    seen = []
    for token in line.children:
        if token.tag in depth:
            depth[token.tag] += token.nesting
        seen += [(letter, depth["strong"] > 0, depth["em"] > 0) for letter in token.content]
    assert "".join(letter for letter, *_ in seen) == cell
    wanted = [(letter, run.bold, run.italic) for run in runs for letter in run.text if letter.isalnum()]
    if "2" not in cell:  # Italics that touch a figure would read as a times sign, and are given up.
        assert [each for each in seen if each[0].isalnum()][2:-2] == wanted
