"""From game folders to a finished site."""

import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from threading import Event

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
from rulebinder.store.extending.bases import Bases

# After an error or Ctrl+C, a build stops once these are done, within a few seconds. Each batch costs a start of MkDocs.
_FILES_AT_ONCE = 2000
# Drawing a card comes back into Python some twenty times, and each time waits for the pages' thread to end its turn.
# Python's usual turn of 5 ms would make that wait many times longer than the drawing.
_TURN_SECONDS = 0.0003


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


def build_site(games: Sequence[Game], out: Path, *, cards: bool = True) -> list[RawFinding]:
    """Replaces `out` with the site, or leaves it as it was. Gives the warnings from printing the decks."""
    with_cards = [game for game in games if cards and decks_of(game)]
    # The parser sets up its rules when it is first used, which two threads must not do at once.
    shared_parser().parse("*first use*")
    is_abandoned = Event()
    # Printing spends most of its time outside Python, so pages are made on another thread meanwhile.
    with output_folder(out) as site, _quick_turns(), ThreadPoolExecutor(max_workers=1) as page_maker:
        try:
            pages = page_maker.submit(_add_pages, games, with_cards, site, is_abandoned)
            printed = {game: printed_for(game, RenderedCards()) for game in with_cards}
            contexts = pages.result()
        except BaseException:
            is_abandoned.set()
            raise

        warnings: list[RawFinding] = []
        files: list[File] = []
        for context in contexts:
            if context.game in printed:
                warnings += printed[context.game].warnings
                files += card_files(context, printed[context.game])
        add_to_site(files, site_settings(contexts, with_cards), site)
        write_service_worker(site)
    return warnings


@contextmanager
def _quick_turns() -> Iterator[None]:
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_TURN_SECONDS)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)


def printed_for(game: Game, earlier: RenderedCards) -> RenderedCards:
    from rulebinder.site.decks.render import print_game  # Deferred: it brings Typst and PDFium.

    return print_game(game, earlier)


def _add_pages(games: Sequence[Game], with_cards: Sequence[Game], site: Path, is_abandoned: Event) -> list[GameContext]:
    """Writes all of the site that need not wait for the cards."""
    contexts = [GameContext(game) for game in games]
    settings = site_settings(contexts, with_cards)
    files = _files_without_cards(contexts, with_cards)
    while not is_abandoned.is_set():
        batch = list(islice(files, _FILES_AT_ONCE))
        if not batch:
            break
        add_to_site(batch, settings, site)
    return contexts


def _files_without_cards(contexts: Sequence[GameContext], with_cards: Sequence[Game]) -> Iterator[File]:
    yield from shared_files(contexts, with_cards)
    for context in contexts:
        yield from game_files(context, has_cards=context.game in with_cards)
