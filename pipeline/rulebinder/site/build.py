"""From game folders to a finished site."""

from collections.abc import Iterator, Sequence
from multiprocessing.pool import ThreadPool
from pathlib import Path

from rulebinder.checks.validate import validate_game
from rulebinder.model.decks import decks_of
from rulebinder.model.findings import InputError, RawFinding, UsageError, errors_in
from rulebinder.model.game import Game
from rulebinder.model.text.markup import shared_parser
from rulebinder.site.browser.offline import write_service_worker
from rulebinder.site.decks.downloads import RenderedCards
from rulebinder.site.mkdocs_run import add_to_site
from rulebinder.site.pages.cards import card_files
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
    with_cards = [game for game in games if cards and decks_of(game)]
    # The parser sets up its rules when it is first used, which two threads must not do at once.
    shared_parser().parse("*first use*")
    # Typst frees Python while it works, so cards are printed while pages are made. Unlike an executor's thread, a
    # pool's is not waited for after an error or Ctrl+C.
    with output_folder(out) as site, ThreadPool(1) as printer:
        printing = {game: printer.apply_async(printed_for, (game, RenderedCards())) for game in with_cards}
        contexts = [GameContext(game) for game in games]
        settings = site_settings(contexts, with_cards)
        add_to_site(_files_without_cards(contexts, with_cards), settings, site)

        warnings: list[RawFinding] = []
        files: list[File] = []
        for context in contexts:
            if context.game in printing:
                printed = printing[context.game].get()
                warnings += printed.warnings
                files += card_files(context, printed)
        add_to_site(files, settings, site)
        write_service_worker(site)
    return warnings


def printed_for(game: Game, earlier: RenderedCards) -> RenderedCards:
    from rulebinder.site.decks.render import print_game  # Deferred: it brings Typst and PDFium.

    return print_game(game, earlier)


def _files_without_cards(contexts: Sequence[GameContext], with_cards: Sequence[Game]) -> Iterator[File]:
    yield from shared_files(contexts, with_cards)
    for context in contexts:
        yield from game_files(context, has_cards=context.game in with_cards)
