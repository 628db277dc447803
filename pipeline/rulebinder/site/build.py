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
    games: list[Game] = []
    findings: list[RawFinding] = []
    for folder in folders:
        report = validate_game(folder)
        findings += report.findings
        if report.game:
            games.append(report.game)
    if errors_in(findings):
        raise InputError(*findings)
    refuse_shared_ids(games)
    return games, findings


def refuse_shared_ids(games: Sequence[Game]) -> None:
    """A game's id is its folder on the site, so two games cannot have the same one."""
    games_by_id: dict[str, Game] = {}
    for game in games:
        if game.id in games_by_id:
            folders = f"{games_by_id[game.id].root} and {game.root}"
            raise UsageError(f"{folders} both have the id '{game.id}'. Change one, or build them apart.")
        games_by_id[game.id] = game


def build_site(games: Sequence[Game], out: Path, *, cards: bool = True) -> list[RawFinding]:
    """Replaces `out` with the site, or leaves it as it was. Gives the warnings from printing the decks."""
    with output_folder(out) as site:
        printed = {game.id: printed_for(game, RenderedCards(), cards=cards) for game in games}
        contexts = [GameContext(game) for game in games]
        run_mkdocs(site_files(contexts, printed), site_settings(contexts, printed), site)
        write_service_worker(site)
    warnings: list[RawFinding] = []
    for rendered in printed.values():
        warnings += rendered.warnings
    return warnings


def printed_for(game: Game, earlier: RenderedCards, *, cards: bool) -> RenderedCards:
    if not cards:
        return RenderedCards()
    from rulebinder.site.decks.render import print_game  # Deferred: it brings Typst and PDFium.

    return print_game(game, earlier)


def site_files(contexts: Sequence[GameContext], printed: Mapping[str, RenderedCards]) -> Iterator[File]:
    yield from shared_files(contexts, printed)
    for context in contexts:
        yield from game_files(context, printed[context.game.id])
