"""From game folders to a finished site."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from rulebinder.checks.validate import validate_game
from rulebinder.model.diagnostic import Diagnostic, InputError, UsageError, errors_in
from rulebinder.model.game import Game
from rulebinder.site.binder import Binder
from rulebinder.site.game_pages import game_files
from rulebinder.site.mkdocs_run import run_mkdocs
from rulebinder.site.offline import write_service_worker
from rulebinder.site.page import File
from rulebinder.site.printed import Printed
from rulebinder.site.shared_pages import shared_files, site_settings
from rulebinder.store.atomic import output_folder


def valid_games(folders: Sequence[str | Path]) -> tuple[list[Game], list[Diagnostic]]:
    """The games and their warnings, or an InputError with the findings of them all."""
    reports = [validate_game(folder) for folder in folders]
    findings = [finding for report in reports for finding in report.diagnostics]
    if errors_in(findings):
        raise InputError(*findings)
    games = [report.game for report in reports if report.game]
    refuse_twins(games)
    return games, findings


def refuse_twins(games: Sequence[Game]) -> None:
    first: dict[str, Game] = {}
    for game in games:
        if first.setdefault(game.id, game) is not game:
            folders = f"{first[game.id].root} and {game.root}"
            raise UsageError(f"{folders} both have the id '{game.id}'. Change one, or build them apart.")


def build_site(games: Sequence[Game], out: Path, *, cards: bool = True) -> list[Diagnostic]:
    """Replaces `out` with the site, or leaves it as it was. Gives the warnings from printing the decks."""
    with output_folder(out) as site:
        printed = {game.id: printed_for(game, Printed(), cards=cards) for game in games}
        binders = [Binder(game) for game in games]
        run_mkdocs(site_files(binders, printed), site_settings(binders, printed), site)
        write_service_worker(site)
    return [warning for each in printed.values() for warning in each.warnings]


def printed_for(game: Game, earlier: Printed, *, cards: bool) -> Printed:
    if not cards:
        return Printed()
    from rulebinder.site.printing import print_game  # Deferred: it brings Typst and PDFium.

    return print_game(game, earlier)


def site_files(binders: Sequence[Binder], printed: Mapping[str, Printed]) -> Iterator[File]:
    yield from shared_files(binders, printed)
    for binder in binders:
        yield from game_files(binder, printed[binder.game.id])
