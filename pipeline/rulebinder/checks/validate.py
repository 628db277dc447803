"""Run every check on a game, and apply its waivers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from rulebinder.checks import families
from rulebinder.model.config import Waiver
from rulebinder.model.diagnostic import Diagnostic, InputError, errors_in
from rulebinder.model.game import Game
from rulebinder.model.names import slug
from rulebinder.store.load import Loaded, load_game
from rulebinder.store.positions import Finding, locate


@dataclass(frozen=True, slots=True)
class Report:
    """What `validate` found. `game` is None when game.yaml itself is unusable."""

    game: Game | None
    diagnostics: list[Diagnostic]
    file_count: int
    waived_count: int = 0
    withheld_count: int = 0


def validate_game(game: str | Path, *, waivers: bool = True, fit: bool = False) -> Report:
    try:
        loaded = load_game(game)
    except InputError as error:
        return Report(None, list(error.diagnostics), file_count=1)
    found = loaded.diagnostics + list(_check_meaning(loaded.game))
    in_force = loaded.game.config.waivers if waivers else ()

    def unwaived() -> list[Diagnostic]:
        return [fault for fault in found if not any(_waives(waiver, fault) for waiver in in_force)]

    if fit and not errors_in(unwaived()):
        found += import_module("rulebinder.checks.card_fit").check(loaded.game)
    kept = unwaived()
    waived_count = len(found) - len(kept)
    kept += _unused_waivers(loaded.game, found) if waivers else ()
    shown = [fault for fault in kept if not _follows_from_lost_file(fault, loaded)]
    return Report(loaded.game, shown, len(loaded.files), waived_count, len(kept) - len(shown))


def validate(game: str | Path) -> list[Finding]:
    """Every error and warning in a game folder or bundled game, in file order."""
    return locate(validate_game(game).diagnostics)


def _check_meaning(game: Game) -> Iterator[Diagnostic]:
    for family in iter_modules(families.__path__):
        yield from import_module(f"{families.__name__}.{family.name}").check(game)


def _follows_from_lost_file(fault: Diagnostic, loaded: Loaded) -> bool:
    """Whether it is about an entry that an unreadable file seems to hold. One slip must not raise a hundred faults."""
    if not loaded.lost_ids or fault.place.file in loaded.lost_files:
        return False
    named = [fault.subject.partition(":")[2], *re.findall(r"'([^']+)'", fault.message)]
    return any(slug(name) in loaded.lost_ids for name in named if name)


def _waives(waiver: Waiver, fault: Diagnostic) -> bool:
    return waiver.code == fault.code and waiver.entry in ("", fault.subject) and waiver.containing in fault.message


def _unused_waivers(game: Game, found: list[Diagnostic]) -> Iterator[Diagnostic]:
    for index, waiver in enumerate(game.config.waivers):
        if not any(_waives(waiver, fault) for fault in found):
            message = f"No '{waiver.code}' finding matches this waiver. Remove it."
            yield Diagnostic("unused-waiver", message, game.config_place.at("waivers", index), "warning")
