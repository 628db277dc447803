"""Each short encounter must depend on the entry that it shows."""

from dataclasses import replace

import pytest

from rulebinder.encounters.compile import play_rules
from rulebinder.encounters.replay import replay, shown_encounters
from rulebinder.model.findings import InputError
from rulebinder.store.load import open_game
from support import CONTENT

GAME = open_game(CONTENT / "ghostfield")
SHOWING = [encounter for encounter in GAME.encounters if encounter.value.shows]


def ends_as_expected(rules, encounter):
    try:
        return replay(GAME, rules, encounter).findings == []
    except InputError as error:
        assert {finding.code for finding in error.findings} <= {"illegal-turn", "bad-encounter"}
        return False


def without_holding(encounter, key):
    cast = {}
    for member_id, member in encounter.value.cast.items():
        extras = tuple(typed for typed in member.extras if typed not in (key, key.partition(":")[2]))
        cast[member_id] = member.model_copy(update={"extras": extras})
    assert cast != encounter.value.cast
    return replace(encounter, value=encounter.value.model_copy(update={"cast": cast}))


def without_reacting(rules, key):
    reactions = {}
    for event, by_key in rules.reactions.items():
        reactions[event] = {other: steps for other, steps in by_key.items() if other != key}
    return replace(rules, reactions=reactions)


def test_every_entry_that_acts_from_turn_to_turn_has_an_encounter():
    by_turn = {entry.key for entry in GAME.entries if entry.handling == "turn-by-turn"}
    passions = {entry.key for entry in GAME.entries_of("passion")}
    assert len(by_turn) == 49
    assert by_turn | passions <= shown_encounters(GAME).keys()


@pytest.mark.parametrize("encounter", SHOWING, ids=lambda encounter: encounter.value.shows[0])
def test_it_ends_differently_without_the_entry(encounter):
    rules = play_rules(GAME)
    (key,) = encounter.value.shows
    assert ends_as_expected(rules, encounter)
    assert not ends_as_expected(rules, without_holding(encounter, key))
    # Not holding a Power refuses the turn that uses it, which says nothing of what the Power does.
    if any(key in by_key for by_key in rules.reactions.values()) and key != "power:superior-power-control":
        assert not ends_as_expected(without_reacting(rules, key), encounter)
