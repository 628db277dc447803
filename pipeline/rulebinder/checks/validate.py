"""Run every check on a game, and apply its waivers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from rulebinder.checks import families
from rulebinder.checks.inherited import with_causes
from rulebinder.model.files.config import Waiver
from rulebinder.model.findings import InputError, RawFinding, errors_in
from rulebinder.model.game import Game
from rulebinder.model.privacy import private_fields
from rulebinder.model.text.names import slug
from rulebinder.store.extending.bases import Bases
from rulebinder.store.load import Loaded, load_game
from rulebinder.store.positions import Finding, locate


@dataclass(frozen=True, slots=True)
class Report:
    """What `validate` found. `game` is None when game.yaml itself is unusable."""

    game: Game | None
    findings: list[RawFinding]
    file_count: int
    waived_count: int = 0
    withheld_count: int = 0


def validate_game(game: str | Path, bases: Bases = (), *, waivers: bool = True, fit: bool = False) -> Report:
    try:
        loaded = load_game(game, bases)
    except InputError as error:
        return Report(None, list(error.findings), file_count=1)
    waiving = loaded.game.lineage if waivers else ()

    found = _with_privacy_explained(loaded.game, list(_check_meaning(loaded.game)))
    if loaded.game.base:
        found = with_causes(loaded.game, found, _check_meaning)
    found = loaded.findings + found
    if fit and not errors_in(_unwaived(found, waiving)):
        from rulebinder.checks import card_fit  # Deferred: it loads Typst, which nothing else here needs.

        found += card_fit.check(loaded.game)

    kept = _unwaived(found, waiving)
    waived_count = len(found) - len(kept)
    if waivers:
        kept += _unused_waivers(loaded.game, found)
    shown = [finding for finding in kept if not _follows_from_lost_file(finding, loaded)]
    return Report(loaded.game, shown, len(loaded.files), waived_count, withheld_count=len(kept) - len(shown))


def validate(game: str | Path, bases: Bases = ()) -> list[Finding]:
    """Every error and warning in a game folder or bundled game, in file order. `bases` are as for `open_game`."""
    return locate(validate_game(game, bases).findings)


def _check_meaning(game: Game) -> Iterator[RawFinding]:
    for family in iter_modules(families.__path__):
        module = import_module(f"{families.__name__}.{family.name}")
        yield from module.check(game)


def _with_privacy_explained(game: Game, findings: list[RawFinding]) -> list[RawFinding]:
    """To a deck, a layout or a roll, a private field does not exist. A finding that only this causes says so."""
    private = private_fields(game)
    if not private or not findings:
        return findings
    in_any_case = {(finding.code, finding.place) for finding in _check_meaning(game.with_private_fields())}
    names = ", ".join(f"'{name}'" for name in sorted(set().union(*private.values())))
    cause = f" What is published cannot use a private field ({names}). To publish one, declare it `private: false`."
    explained = []
    for finding in findings:
        if (finding.code, finding.place) not in in_any_case:
            finding = replace(finding, message=finding.message + cause)
        explained.append(finding)
    return explained


def _follows_from_lost_file(finding: RawFinding, loaded: Loaded) -> bool:
    """Whether it is about an entry that an unreadable file seems to hold. One typo must not give a hundred more."""
    if finding.needs_every_file and loaded.lost_files:
        return True
    if not loaded.lost_ids or finding.place.file in loaded.lost_files:
        return False
    for name in (finding.subject, *finding.missing):
        # A colon may follow a kind, or be part of the name itself.
        for spelling in (name, name.partition(":")[2]):
            if spelling and slug(spelling) in loaded.lost_ids:
                return True
    return False


def _unwaived(findings: list[RawFinding], lineage: Sequence[Game]) -> list[RawFinding]:
    kept = []
    for finding in findings:
        if not any(_waives(waiver, finding) for waiver in _waivers_for(finding, lineage)):
            kept.append(finding)
    return kept


def _waivers_for(finding: RawFinding, lineage: Sequence[Game]) -> Iterator[Waiver]:
    """A base's waiver that names no entry does not reach the files of a game that extends it."""
    for game in lineage:
        reaches_the_file = game is lineage[0] or lineage[0].owner_of(finding.place.file) in game.lineage
        for waiver in game.config.waivers:
            if reaches_the_file or waiver.entry:
                yield waiver


def _waives(waiver: Waiver, finding: RawFinding) -> bool:
    covers_entry = waiver.entry in ("", finding.subject)
    return waiver.code == finding.code and covers_entry and waiver.containing in finding.message


def _unused_waivers(game: Game, found: list[RawFinding]) -> Iterator[RawFinding]:
    for index, waiver in enumerate(game.config.waivers):
        if not any(_waives(waiver, finding) for finding in found):
            message = f"No '{waiver.code}' finding matches this waiver. Remove it."
            yield RawFinding("unused-waiver", message, game.config_place.at("waivers", index), "warning")
