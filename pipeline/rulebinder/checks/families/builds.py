"""Builds, and entries that creation rules cover, must be legal."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from rulebinder.checks.families.effects import is_in_doubt
from rulebinder.engine.compile import compile_game
from rulebinder.engine.sheets import hold_to_rules, sheet_of
from rulebinder.model.files.builds import build_id
from rulebinder.model.filters import FilterError, select
from rulebinder.model.findings import InputError, RawFinding
from rulebinder.model.game import Game


def check(game: Game) -> Iterator[RawFinding]:
    found: list[RawFinding] = []
    for trial in _trials(game):
        try:
            trial()
        except InputError as error:
            found += compile_game(game).new_among(error.findings)
    yield from dict.fromkeys(found)
    yield from _namesakes(game)


def _trials(game: Game) -> Iterator[Callable[[], object]]:
    """For each build and each entry that is held to creation rules, a call that raises InputError if it is illegal."""
    compiled = compile_game(game)
    for build in game.builds:
        if not is_in_doubt(game, build.value.rules):
            yield partial(sheet_of, game, build)
    for procedure in compiled.program.procedures.values():
        wanted = compiled.written[procedure.id].value.checks
        if wanted and not is_in_doubt(game, procedure.id):
            with suppress(FilterError):  # The check of procedures reports it.
                for entry in select(game, wanted):
                    yield partial(hold_to_rules, game, procedure, entry)


def _namesakes(game: Game) -> Iterator[RawFinding]:
    files: dict[str, str] = {}
    for build in game.builds:
        if build_id(build) in files:
            message = f"A build is already called '{build_id(build)}', by {files[build_id(build)]}. Rename one file."
            yield RawFinding("duplicate-id", message, build.place)
        files[build_id(build)] = build.place.file.name
