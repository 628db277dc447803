import json

from importing_support import column, entries
from rulebinder.model.text.markup import plain_text, shared_parser
from rulebinder.store.load import open_game
from support import SMALLEST_GAME


def test_declared_fields_read_their_cells(load, make_game, cli):
    game = make_game(SMALLEST_GAME)
    assert load('Name,COST,School,Inflicts\nBolt,03,FIRE,"Burning, burning"\nGust,1,-,\n').status == 0
    bolt, gust = entries(game)[1:3]
    assert (bolt["cost"], bolt["school"], bolt["inflicts"]) == (3, "fire", ["burning", "burning"])
    assert "school" not in gust


def test_playtest_headers_and_text_are_stored_as_primer(load, copy_game, cli):
    game = copy_game("untold", "game")
    sheet = "Name,Type,LV,Swap,UP,A,Boost Icons,Text\nWolf Call,Power,2,hot,3,+2,α γ,A wolf gains +2 A.\n"
    assert load(sheet, kind="card").status == 0
    wolf = open_game(game).entry("card", "wolf-call")
    assert wolf.fields == {"type": "power", "level": 2, "swap": "Hot", "up": 3, "atk": 2, "boosts": ("α", "γ")}
    assert wolf.text == "A wolf gains +2 ATK."


def test_text_shows_as_it_was_typed(load, game, cli):
    texts = ["2*3 and 4*5", "Roll [[1d6+2]] or [[oops", "<b>x</b> & *y*", "Flying\nHaste", "- a\n- b"]
    load(json.dumps([{"name": f"C{index}", "text": text} for index, text in enumerate(texts)]), name="cards.json")
    opened = open_game(game)
    shown = [plain_text(opened, entry.text) for entry in opened.entries]
    assert shown[:3] == [*texts[:2], "<b>x</b> & y"]
    assert "<br" in shared_parser().render(opened.entries[3].text)
    assert column(game, "text") == texts
    assert cli("validate", game, "--strict").status == 0


def test_a_leading_sign_is_not_markup(load, game):
    texts = ["# of cards = 3", "> 3 coal: go.", "+ 2 speed", "- 1 life", "* marked", "2. place", "---", "[a]: b"]
    texts.append("+ 1 attack\n- 1 defence")
    load(json.dumps([{"name": f"C{index}", "text": text} for index, text in enumerate(texts)]), name="cards.json")
    opened = open_game(game)
    assert [plain_text(opened, entry.text) for entry in opened.entries] == [t.replace("\n", " ") for t in texts]
    assert column(game, "text") == texts
