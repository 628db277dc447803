"""Random fights, chosen and played by the code that the page runs, and then played again in Python."""

import json
from collections import Counter
from dataclasses import asdict
from pathlib import Path

import pytest

from rulebinder.encounters.compile import play_rules
from rulebinder.encounters.fight import Fight, state_of
from rulebinder.encounters.replay import replay
from rulebinder.encounters.turns import take
from rulebinder.engine.machine import RefusedError
from rulebinder.engine.wording import plain
from rulebinder.model.files.encounter import Encounter
from rulebinder.model.files.record import Placed
from rulebinder.model.findings import Place
from rulebinder.model.parsing import parse
from rulebinder.site.browser.encounters_data import play_data
from rulebinder.store.load import open_game
from rulebinder.store.yaml_reader import parse_yaml
from support import CONTENT

TURNS = 5
BATCH = 50
# Every fight's turns are compared. One in this many also goes through a saved file.
SAVED_EVERY = 10


def report(played):
    return {
        "turn": played.turn,
        "title": played.title,
        "changes": [asdict(change) for change in played.changes],
        "lines": [[plain(line.account.words), line.asks] for line in played.lines],
        "round": played.fight.round,
        "state": state_of(played.fight),
    }


def repeat_in_python(rules, steps, seen):
    fight = Fight()
    for step in steps:
        if "refusal" in step:
            with pytest.raises(RefusedError) as raised:
                take(rules, fight, step["turn"], iter(step["faces"]).__next__)
            assert str(raised.value).split() == step["refusal"].split()
            seen["refused"] += 1
            continue
        played = take(rules, fight, step["turn"])
        assert report(played) == step
        fight = played.fight
        seen[step["turn"].get("do")] += 1
        yield step["state"]


def check_ghostfield_pools(member):
    assert 0 <= member["action"] <= member["action_pool"]
    assert 0 <= member["charge"] <= member["charge_pool"]
    assert 0 <= member["wounds"] <= member["wound_circles"]
    assert min(member["strike"], member["tokens"]) >= 0
    assert member["stored"] in (0, 1)
    assert len(set(member["conditions"])) == len(member["conditions"])


def replay_saved(game, rules, text):
    place = Place(Path("saved.json"))
    encounter, findings = parse(Encounter, parse_yaml(text, place)[0], place)
    assert findings == []
    replayed = replay(game, rules, Placed(encounter, place))
    assert replayed.findings == []
    return state_of(replayed.fight)


@pytest.mark.parametrize(("name", "count"), [("ghostfield", 1000), ("starter", 50), ("untold", 50)])
def test_python_and_the_page_agree_on_every_turn(harness, name, count):
    game = open_game(CONTENT / name)
    rules = play_rules(game)
    seen = Counter()
    for first in range(0, count, BATCH):
        request = [play_data(game), list(range(first, first + BATCH)), TURNS, SAVED_EVERY]
        for fight in json.loads(harness.evaluate("(request) => fights(request)", request)):
            states = list(repeat_in_python(rules, fight["steps"], seen))
            if "saved" in fight:
                assert fight["reopened"] == fight["resumed"] == states[-1]
                assert replay_saved(game, rules, fight["saved"]) == states[-1]
            if name == "ghostfield":
                for state in states:
                    for member in state.values():
                        check_ghostfield_pools(member)
    usual = [action.id for action in rules.actions.values() if action.targets and not action.folded]
    assert all(seen[action] > count / 5 for action in usual if rules.actions[action].offered is not False), seen
    assert seen["refused"] > count / 5 or name != "ghostfield"
