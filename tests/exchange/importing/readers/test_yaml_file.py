import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from importing_support import EXPECTED, column, entries
from rulebinder.exchange.importing.readers.yaml_file import parse_card_list

ANCHORED = """\
- &spell.base
  name: ! 'Ember'
  cost: !!int 2
  weight: 0.5
  quantity: 3
  text: ! Burn, then draw.
- {<<: *spell.base, name: Café, cost: 1200, weight: 1.25, quantity: 1, text: Rest.}
"""


@pytest.mark.parametrize(
    "text",
    [
        yaml.safe_dump(EXPECTED, sort_keys=False),
        yaml.safe_dump({"set": "Core", "cards": EXPECTED}),
        yaml.safe_dump(
            {each["name"]: {key: each[key] for key in each if key != "name"} for each in EXPECTED}, sort_keys=False
        ),
        yaml.safe_dump_all(EXPECTED, explicit_start=True),
        ANCHORED,
    ],
)
def test_yaml_in_its_usual_shapes(load, game, text):
    assert load(text, name="cards.yml").status == 0
    assert entries(game) == EXPECTED


def test_values_stay_as_they_were_typed(load, game):
    load("- {name: No, time: 1:30, code: 007, part: 1.10, stats: {hp: 3}}\n- {name: 'On', part: 1.1}", name="c.yaml")
    fields = ("name", "time", "code", "part", "stats")
    assert [column(game, field)[0] for field in fields] == ["No", "1:30", "007", "1.10", '{"hp": 3}']


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        ("name: A\n---\nname: B\nqty: many\n", 1, "c.yaml:4:6: error [bad-cell] Record 2"),
        ("- &a.b {name: A}\n- name: B\n  qty: many\n", 1, "c.yaml:3:8: error [bad-cell]"),
        ("- name: A\n  name: B\n", 1, "c.yaml:2:3: error [duplicate-key]"),
        ("- !ruby/object {name: A}\n", 1, "tags are not supported"),
        ("- name: A\n  icon: !\n", 0, "c.yaml:2:9: warning [text-cut-short] YAML reads a lone !"),
        ("- name: A\n  text: Take card #3.\n", 0, "starts a comment"),
    ],
)
def test_a_finding_is_on_its_line(load, text, status, words):
    run = load(text, name="c.yaml")
    assert (run.status, words in run.err) == (status, True), run.err


SCALARS = st.booleans() | st.integers(-999, 999) | st.text("a1.-: #'\n!&*", max_size=6) | st.sampled_from([0.5, None])


@settings(max_examples=50)
@given(st.lists(st.dictionaries(st.text("ab1", min_size=1), SCALARS | st.lists(SCALARS, max_size=2)), min_size=1))
def test_any_list_reads_as_its_json_does(tmp_path_factory, records):
    data, _ = parse_card_list(tmp_path_factory.getbasetemp(), yaml.safe_dump(records, sort_keys=False))
    assert json.dumps(data) == json.dumps(records)
