import pytest

from importing_support import CLEAN, EXPECTED, column, entries


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-16"),
        CLEAN + ",,1.75,4,\n",
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        "My cards,,,,\nVersion,3,,,\n,,,,\n" + CLEAN + ",,,,\nTotal,,,4,\n",
        CLEAN.replace("Café", "Name,Cost,Weight,Qty,Text\nCafé") + ",,,0,FALSE\n",
        ',NAME , cost,,WEIGHT,Copies,Description\n, Ember ,2,,0.5,3, "Burn, then draw." \n,Café,"1,200",,1.25,1,Rest.',
        "Name;Cost;Weight;Qty;Text\nEmber;2;0,5;3;Burn, then draw.\nCafé;1.200;1,25;1;Rest.\n",
        "Name\tCost\tWeight\tQty\tText\nEmber\t2.0\t.5\t3\tBurn, then draw.\nCafé\t1 200\t1.25\n".replace(
            "25\n", "25\t\tRest."
        ),
        "sep=|\nName|Cost|Weight|Qty|Text\nEmber|2|0.5|3|Burn, then draw.\nCafé|1200|1.25|1|Rest.||\n",
    ],
)
def test_a_spreadsheet_reads_the_same_however_it_was_saved(load, game, content):
    assert load(content).status == 0
    assert entries(game) == EXPECTED


def test_unquoted_tsv_keeps_its_quotation_marks(load, game):
    load('Name\tText\tQty\nA\t"Run," she said\tx3\nB\t6" range\t2x\n', name="cards.tsv")
    assert column(game, "text") + column(game, "quantity") == ['"Run," she said', '6" range', 3, 2]


def test_a_card_named_with_a_figure_is_no_total(load, game):
    load("Name,Cost\n1,1\n2,2\n3,3\n")
    assert column(game, "name") == ["1", "2", "3"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_a_guessed_encoding_is_named(load, encoding):
    assert ("Read as Windows-1252" in load(CLEAN.encode(encoding)).err) == (encoding == "cp1252")
