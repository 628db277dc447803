import pytest

from importing_support import column
from rulebinder.exchange.importing import spreadsheet
from rulebinder.exchange.importing.readers import grid


@pytest.mark.parametrize(("encoding", "name"), [("cp1251", "Искра"), ("shift_jis", "火花"), ("mac-roman", "Épée")])
def test_another_code_page_is_read_when_it_is_named(load, game, encoding, name):
    run = load(f"Name,Cost\n{name},1\n".encode(encoding), "--encoding", encoding)
    assert column(game, "name") == [name]
    assert "Windows-1252" not in run.err


@pytest.mark.parametrize(
    ("encoding", "status", "words"),
    [("klingon", 2, "no encoding 'klingon'"), ("base64", 2, "no encoding"), ("ascii", 1, "cards.csv:2:4: error")],
)
def test_a_wrong_encoding_is_refused(load, encoding, status, words):
    run = load("Name\nCafé\n", "--encoding", encoding)
    assert (run.status, words in run.err) == (status, True)


def test_mixed_encodings_are_read_with_a_warning(load, game):
    run = load("Name\nÉpée\n".encode() + "Café\n".encode("cp1252"))
    assert "cards.csv:3:4: warning [mixed-encoding]" in run.err
    assert column(game, "name") == ["Épée", "Café"]


@pytest.mark.parametrize("name", ["cards.csv", "cards.json", "cards.yaml"])
def test_merge_markers_never_become_cards(load, game, name):
    run = load("Name,Cost\n<<<<<<< HEAD\nRaft,2\n=======\nRaft,3\n>>>>>>> dearer\n", name=name)
    assert f"{name}:2:1: error [merge-conflict] An unresolved merge" in run.err
    assert not game.exists()


@pytest.mark.parametrize(("rows", "status"), [(30, 0), (31, 1), (99, 1)])
def test_only_rows_of_cards_count_towards_the_limit(load, monkeypatch, rows, status):
    for module in (spreadsheet, grid):
        monkeypatch.setattr(module, "MAX_ROWS", 30)
    cards = "".join(f"Card {number},1\n\n" for number in range(rows))
    run = load(f"My cards,\n\nName,Cost\n{cards}Total,{rows}\n")
    assert (run.status, "too-large" in run.err) == (status, bool(status))


def test_another_code_page_is_never_guessed(load, game):
    run = load("Name,Text\nつるぎ,ひとつだけ、えらぶ。\n".encode("shift_jis"))
    assert (run.status, "--encoding" in run.err) == (1, True)
