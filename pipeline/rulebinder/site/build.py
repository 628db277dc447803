"""From game folders to a finished site."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from rulebinder.checks.validate import validate_game
from rulebinder.model.decks import decks_of
from rulebinder.model.findings import InputError, RawFinding, UsageError, errors_in
from rulebinder.model.game import Game
from rulebinder.site.browser.offline import write_service_worker
from rulebinder.site.decks.process import DeckProcess
from rulebinder.site.pages.cards import card_files
from rulebinder.site.pages.context import GameContext
from rulebinder.site.pages.game import game_files
from rulebinder.site.pages.page import File
from rulebinder.site.pages.shared import shared_files, site_settings
from rulebinder.site.theme import write_files
from rulebinder.store.atomic import output_folder
from rulebinder.store.extending.bases import Bases


def valid_games(folders: Sequence[str | Path], bases: Bases = ()) -> tuple[list[Game], list[RawFinding]]:
    """The games and their warnings, or an InputError with the findings of them all. One may extend another."""
    games: list[Game] = []
    findings: list[RawFinding] = []
    for folder in folders:
        report = validate_game(folder, [*bases, *folders])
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


def build_site(games: Sequence[Game], out: Path, decks: DeckProcess | None = None) -> list[RawFinding]:
    """Replaces `out` with the site, or leaves it as it was. Gives the warnings from printing the decks.

    `decks` is printing these same games. Without it the site has no cards.
    """
    with_cards = [game for game in games if decks and decks_of(game)]
    warnings: list[RawFinding] = []
    with output_folder(out) as site:
        contexts = [GameContext(game) for game in games]
        files = _files_without_cards(contexts, with_cards)
        if decks and with_cards:
            files = _followed_by_cards(files, contexts, decks)
        write_files(files, site_settings(contexts, with_cards), site)
        write_service_worker(site)
    if decks and with_cards:
        for printed in decks.printed():
            warnings += printed.warnings
    return warnings


def _files_without_cards(contexts: Sequence[GameContext], with_cards: Sequence[Game]) -> Iterator[File]:
    yield from shared_files(contexts, with_cards)
    for context in contexts:
        yield from game_files(context, has_cards=context.game in with_cards)


def _followed_by_cards(files: Iterator[File], contexts: Sequence[GameContext], decks: DeckProcess) -> Iterator[File]:
    for file in files:
        # A large site's pages take a while, and are of no use once a card cannot be printed.
        decks.raise_if_stopped()
        yield file
    for context, printed in zip(contexts, decks.printed(), strict=True):
        if printed.decks:
            yield from card_files(context, printed)
