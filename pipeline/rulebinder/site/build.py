"""From game folders to a finished site."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from rulebinder.checks.validate import validate_game
from rulebinder.model.findings import InputError, RawFinding, UsageError, errors_in
from rulebinder.model.game import Game
from rulebinder.site.browser.offline import write_service_worker
from rulebinder.site.decks.downloads import RenderedCards
from rulebinder.site.mkdocs_run import run_mkdocs
from rulebinder.site.pages.context import GameContext
from rulebinder.site.pages.game import game_files
from rulebinder.site.pages.page import File
from rulebinder.site.pages.shared import shared_files, site_settings
from rulebinder.store.atomic import output_folder


def valid_games(folders: Sequence[str | Path]) -> tuple[list[Game], list[RawFinding]]:
    """The games and their warnings, or an InputError with the findings of them all."""
    reports = [validate_game(folder) for folder in folders]
    findings = [finding for report in reports for finding in report.findings]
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


def build_site(games: Sequence[Game], out: Path, *, cards: bool = True) -> list[RawFinding]:
    """Replaces `out` with the site, or leaves it as it was. Gives the warnings from printing the decks."""
    with output_folder(out) as site:
        printed = {game.id: printed_for(game, RenderedCards(), cards=cards) for game in games}
        contexts = [GameContext(game) for game in games]
        run_mkdocs(site_files(contexts, printed), site_settings(contexts, printed), site)
        write_service_worker(site)
    return [warning for each in printed.values() for warning in each.warnings]


def printed_for(game: Game, earlier: RenderedCards, *, cards: bool) -> RenderedCards:
    if not cards:
        return RenderedCards()
    from rulebinder.site.decks.render import print_game  # Deferred: it brings Typst and PDFium.

    return print_game(game, earlier)


def site_files(contexts: Sequence[GameContext], printed: Mapping[str, RenderedCards]) -> Iterator[File]:
    yield from shared_files(contexts, printed)
    for context in contexts:
        yield from game_files(context, printed[context.game.id])
