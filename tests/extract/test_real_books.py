"""The scores of other people's books, by the measure of benchmarks/pdf_accuracy.py. Each book is read once."""

import runpy
from pathlib import Path

import pytest

from rulebinder.extract.draft.game import draft_game
from rulebinder.extract.readers import read_document
from rulebinder.model.files.recipe import ExampleRule
from rulebinder.model.text.names import slug

measure = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/pdf_accuracy.py"))


def entries_of(draft):
    records = [record for of_kind in draft.found.entries.values() for record in of_kind]
    return [{"text": "", **record, "source": {"page": record["source"].page}} for record in records]


def share_right(draft, truth, has_text):
    return 1 - len(measure["wrong_entries"](entries_of(draft), truth, measure[has_text])) / len(truth)


@pytest.mark.parametrize(
    ("book", "kinds", "most_entries"),
    [
        ("dungeon-world", {"move", "spell", "monster", "tag", "equipment"}, 740),
        ("menschen-und-magie", {"spruche"}, 135),
        ("lazy-monster-builder", {"stat-block", "feature", "role"}, 100),
    ],
)
def test_a_whole_book(shared, book, kinds, most_entries):
    folder = shared / "outside/whole-books" / book
    truth, _ = measure["read_truth"](folder)
    document = read_document(folder / "source.pdf")
    assert len([doubt for doubt in document.doubts if doubt.differs]) <= 2

    plain = draft_game(document, folder / "source.pdf")
    assert share_right(plain, truth, "has_text") >= 0.9
    assert kinds <= plain.found.entries.keys()
    # Taking every heading for an entry would score well too.
    assert len(entries_of(plain)) <= most_entries

    firsts = measure["first_of_each_list"](truth)
    examples = tuple(ExampleRule(kind=slug(kind), like=name) for kind, name in firsts.items())
    guided = draft_game(document, folder / "source.pdf", examples=examples)
    assert share_right(guided, truth, "has_most_of_text") >= 0.97
    assert share_right(guided, truth, "has_text") >= 0.96
    assert len(entries_of(guided)) <= most_entries


@pytest.mark.parametrize("book", ["black-hack", "halberds-helmets", "ironsworn-playkit"])
def test_a_shorter_book_has_every_entry_and_every_row(shared, book):
    folder = shared / "outside" / book
    truth, tables = measure["read_truth"](folder)
    draft = draft_game(read_document(folder / "source.pdf"), folder / "source.pdf")
    assert measure["wrong_entries"](entries_of(draft), truth) == []
    assert measure["false_entries"](entries_of(draft), truth) == []
    assert measure["missed_rows"]([row for table in draft.found.tables for row in table.rows], tables) == []


def test_every_card_of_our_own_printed_deck_comes_back(tmp_path):
    """Its icons are made of small shapes, which are no bullets, and no card is a mere introduction to the others."""
    assert measure["round_trip"]("ghostfield", tmp_path) == "160 of 160 cards came back, among 160 entries"
