"""Findings in a base's files: its own mistakes, and what a game that extends it has upset."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache

from rulebinder.model.files.builds import build_id
from rulebinder.model.findings import RawFinding
from rulebinder.model.game import Game

# The base said what its rules give. A house rule may well give something else, and the game still works.
_EXPECTATIONS = ("wrong-example", "out-of-bounds")
# The first keys of a place in game.yaml or balance.yaml, and the list under `withdraws` for each.
_WITHDRAWN_AS = {
    **{key: key for key in ("decks", "constraints", "symbols")},
    **dict.fromkeys(("curves", "gains", "bounds"), "balance"),
}


def with_causes(
    game: Game, findings: list[RawFinding], check: Callable[[Game], Iterable[RawFinding]]
) -> list[RawFinding]:
    """A finding that the base does not have by itself says so, and how to be rid of it without editing the base."""

    @cache
    def found_alone(base: Game) -> set[tuple[object, ...]]:
        return {_identity(finding) for finding in check(base)}

    explained = []
    for finding in findings:
        owner = game.owner_of(finding.place.file)
        if owner is game or _identity(finding) in found_alone(owner):
            explained.append(finding)
        elif not _is_link_to_withdrawn(game, finding) and not _is_in_an_illustration(game, finding):
            message = f"{finding.message} {owner.title} alone does not have this. {_way_out(game, finding)}"
            severity = "warning" if _is_an_expectation(game, finding) else finding.severity
            explained.append(replace(finding, message=message, severity=severity))
    return explained


def _is_in_an_illustration(game: Game, finding: RawFinding) -> bool:
    """The short encounter on an entry's page fits the base's figures, so nearly any house rule for it upsets it."""
    return any(each.value.shows and each.place.file == finding.place.file for each in game.encounters)


def _is_an_expectation(game: Game, finding: RawFinding) -> bool:
    """An encounter is one as a whole, and the site leaves out any that cannot be played."""
    is_in_an_encounter = any(encounter.place.file == finding.place.file for encounter in game.encounters)
    return is_in_an_encounter or finding.code in _EXPECTATIONS


def _identity(finding: RawFinding) -> tuple[object, ...]:
    place = finding.place
    return finding.code, finding.subject, place.file, place.keys, place.line, place.needle


def _is_link_to_withdrawn(game: Game, finding: RawFinding) -> bool:
    """Such a link to a chapter or a ruling is shown as its words."""
    if finding.code != "dead-reference":
        return False
    withdrawn: set[str] = set()
    for each in game.lineage:
        withdrawn.update(each.config.withdraws.chapters, each.config.withdraws.rulings)
    ids = {name.rpartition(":")[2].partition("#")[0] for name in finding.missing}
    return not withdrawn.isdisjoint(ids)


def _way_out(game: Game, finding: RawFinding) -> str:
    withdrawal = _withdrawal_for(game, finding)
    if withdrawal is None:
        return f"It follows from a change in {game.title}. Undo that change, or lay one over this too."
    part, name = withdrawal
    return f"If {game.title} means to change it, add `{part}: [{name}]` under 'withdraws' in its game.yaml."


def _withdrawal_for(game: Game, finding: RawFinding) -> tuple[str, str] | None:
    place = finding.place
    for build in game.builds:
        if build.place.file == place.file:
            return "builds", build_id(build)
    for encounter in game.encounters:
        if encounter.place.file == place.file:
            return "encounters", place.file.stem
    for chapter in game.chapters:
        # Only the YAML of an example has keys, within a chapter's own file.
        if chapter.place.file == place.file and chapter.place.line and (place.keys or "example" in finding.code):
            return "examples", chapter.id
    match place.keys:
        case (str(part), str(name), *_) if part in _WITHDRAWN_AS:
            return _WITHDRAWN_AS[part], name
    return None
