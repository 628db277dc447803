"""The rules of play must make sense, and each encounter must end as it expects."""

from collections.abc import Iterator
from dataclasses import replace

from rulebinder.checks.families import builds, effects, examples
from rulebinder.checks.families.mechanics import has_errors
from rulebinder.encounters.compile import compile_play, sections_of
from rulebinder.encounters.replay import remembered_replay
from rulebinder.encounters.rules import PlayRules
from rulebinder.model.findings import InputError, RawFinding, did_you_mean, errors_in
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.links import resolve


def check(game: Game) -> Iterator[RawFinding]:
    yield from _shown_entries(game)
    if has_errors(game):
        return
    compiled = compile_play(game)
    # A build that cannot be read is reported by the check of builds.
    found = [finding for finding in compiled.findings if finding.code != "bad-input"]
    if compiled.rules:
        found += _replayed(game, compiled.rules)
    if not sections_of(game):
        message = "This game has no rules of play. Write them under 'play' in a file in procedures/."
        found += [RawFinding("bad-encounter", message, encounter.place) for encounter in game.encounters]
    # An unreadable file may hold the missing state, event, build or effect.
    for finding in dict.fromkeys(found):
        yield replace(finding, needs_every_file=True)


def _shown_entries(game: Game) -> Iterator[RawFinding]:
    for encounter in game.encounters:
        for index, target in enumerate(encounter.value.shows):
            if not isinstance(resolve(game, target), Entry):
                message = f"No entry is '{target}'.{did_you_mean(target, (entry.key for entry in game.entries))}"
                yield RawFinding("dead-reference", message, encounter.place.at("shows", index), missing=(target,))


def _replayed(game: Game, rules: PlayRules) -> list[RawFinding]:
    found: list[RawFinding] = []
    for encounter in game.encounters:
        try:
            found += remembered_replay(game, rules, encounter).findings
        except InputError as error:
            found += error.findings
    # An effect, a roll or a build that is wrong on its own is reported on its own line, and encounters wait for it.
    if found and errors_in([*effects.check(game), *examples.check(game), *builds.check(game)]):
        return []
    return found
