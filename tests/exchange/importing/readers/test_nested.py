import json

import pytest

from importing_support import EXPECTED, column, entries

BY_NAME = {each["name"]: {key: each[key] for key in each if key != "name"} for each in EXPECTED}


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(EXPECTED),
        json.dumps(BY_NAME),
        json.dumps({"name": "My set", "tags": ["a", "b", "c"], "results": EXPECTED}),
        json.dumps({"data": {"cards": EXPECTED}}),
        json.dumps({"meta": {"version": 1}, "cards": BY_NAME}),
        json.dumps({"foes": [{"name": "Imp"}] * 3, "spells": EXPECTED}),
        json.dumps([{"fields": each} for each in EXPECTED]),
        json.dumps([EXPECTED[0], {key.upper(): value for key, value in EXPECTED[1].items()}]),
        json.dumps([list(EXPECTED[0]), *(list(each.values()) for each in EXPECTED)]),
        "\n".join(map(json.dumps, EXPECTED)),
    ],
)
def test_json_in_its_usual_shapes(load, game, text):
    assert load(text, name="cards.json").status == 0
    assert entries(game) == EXPECTED


def test_odd_and_nested_values_are_kept(load, game):
    records = [
        {"name": "A", "cost": 1, "tags": ["x", "y"], "stats": {"hp": 1}, "code": "007", "part": "1.1"},
        {"name": "B", "cost": "X", "tags": "z", "stats": [{"a": 1}], "code": "12", "part": "1.10"},
    ]
    assert load(json.dumps(records), name="cards.json").status == 0
    assert column(game, "cost") == ["1", "X"]
    assert column(game, "tags") == [["x", "y"], ["z"]]
    assert column(game, "stats") == ['{"hp": 1}', '[{"a": 1}]']
    assert column(game, "code") + column(game, "part") == ["007", "12", "1.1", "1.10"]


@pytest.mark.parametrize("inner", [{"stats": {"hp": 3}}, {"hp": 3, "actions": [{"name": "Stab"}]}])
def test_a_map_keyed_by_name_is_not_taken_for_a_wrapper(load, game, inner):
    load(json.dumps({"Imp": inner, "Orc": inner}), name="cards.json")
    assert column(game, "name") == ["Imp", "Orc"]


def test_a_list_of_texts_is_paragraphs(load, game):
    load('[{"name": "A", "desc": ["One.", "Two."]}]', name="cards.json")
    assert column(game, "text") == ["One.\n\nTwo."]
