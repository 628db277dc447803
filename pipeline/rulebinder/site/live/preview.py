"""A built site that is kept up to date: only the games that changed are read, and only the pages that did are made."""

import tempfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulebinder.model.findings import InputError, RawFinding
from rulebinder.model.game import Game
from rulebinder.site.browser.offline import write_service_worker
from rulebinder.site.build import refuse_shared_ids, valid_games
from rulebinder.site.decks.downloads import RenderedCards
from rulebinder.site.decks.render import print_game
from rulebinder.site.live.renames import moved_pages
from rulebinder.site.pages.cards import card_files
from rulebinder.site.pages.context import GameContext, entry_examples
from rulebinder.site.pages.game import game_files
from rulebinder.site.pages.page import Content, File
from rulebinder.site.pages.shared import shared_files, site_settings
from rulebinder.site.theme import write_files


@dataclass(frozen=True, slots=True)
class SlowParts:
    """What takes too long to redo before a save is shown. The earlier ones stand in until these are ready."""

    printed: RenderedCards
    examples: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class _ShownGame:
    context: GameContext
    slow: SlowParts
    files: dict[str, Content]


class Preview:
    def __init__(self, folders: Sequence[Path], workspace: Path, *, cards: bool, bases: Sequence[Path] = ()) -> None:
        self.site = workspace / "site"
        # The present address of each page that has been renamed, by each address that it has had.
        self.moved: dict[str, str] = {}
        self.folders = folders
        self._bases = [*bases, *folders]
        self._cards = cards
        self._unread = set(folders)
        self._shown: dict[Path, _ShownGame] = {}
        self._check_warnings: dict[Path, list[RawFinding]] = {}
        self._card_warnings: dict[Path, Sequence[RawFinding]] = {}
        self._settings: dict[str, Any] = {}
        self._files: dict[str, Content] = {}

    @property
    def games(self) -> list[Game]:
        return [self._shown[folder].context.game for folder in self.folders]

    @property
    def warnings(self) -> list[RawFinding]:
        warnings: list[RawFinding] = []
        for folder in self.folders:
            warnings += self._check_warnings[folder]
            warnings += self._card_warnings[folder]
        return list(dict.fromkeys(warnings))

    def reached_by(self, saved: set[Path]) -> set[Path]:
        """The folders of the games that were saved, or whose bases were."""
        roots = {folder.resolve() for folder in saved}
        reached = set()
        for folder, shown in self._shown.items():
            if any(game.root.resolve() in roots for game in shown.context.game.lineage):
                reached.add(folder)
        return reached | saved.intersection(self.folders)

    def reread(self, changed: Iterable[Path]) -> None:
        """On an error the site stays as it was, and these games are read again next time."""
        self._unread.update(changed)
        unread = [folder for folder in self.folders if folder in self._unread]
        games = {folder: shown.context.game for folder, shown in self._shown.items()}
        games.update(self._read(unread))
        refuse_shared_ids(list(games.values()))

        for folder in unread:
            if folder in self._shown:
                earlier = self._shown[folder]
                self._note_moves(earlier.context.game, games[folder])
                slow = earlier.slow
            else:
                slow = self._slow_parts(games[folder], RenderedCards())
                self._card_warnings[folder] = slow.printed.warnings
            self._show(folder, games[folder], slow)
        self._publish()
        self._unread.clear()

    def redo_slow_parts(self, folder: Path) -> SlowParts:
        """Changes nothing, so it may run on another thread."""
        shown = self._shown[folder]
        return self._slow_parts(shown.context.game, shown.slow.printed)

    def show_slow_parts(self, folder: Path, slow: SlowParts) -> bool:
        """Whether they differ from those on the site."""
        self._card_warnings[folder] = slow.printed.warnings
        if slow == self._shown[folder].slow:
            return False
        self._show(folder, self._shown[folder].context.game, slow)
        self._publish()
        return True

    def _read(self, folders: Sequence[Path]) -> dict[Path, Game]:
        games = {}
        errors: list[RawFinding] = []
        for folder in folders:
            try:
                [games[folder]], self._check_warnings[folder] = valid_games([folder], self._bases)
            except InputError as error:
                errors += error.findings
        if errors:
            raise InputError(*errors)
        return games

    def _note_moves(self, before: Game, after: Game) -> None:
        moves = moved_pages(before, after)
        for old_url, url in self.moved.items():
            self.moved[old_url] = moves.get(url, url)
        self.moved.update(moves)
        # A page that has its old name back must not lead to itself, should it be removed later.
        for url in moves.values():
            self.moved.pop(url, None)

    def _slow_parts(self, game: Game, earlier: RenderedCards) -> SlowParts:
        printed = print_game(game, earlier) if self._cards else earlier
        return SlowParts(printed, entry_examples(game))

    def _show(self, folder: Path, game: Game, slow: SlowParts) -> None:
        context = GameContext(game, slow.examples)
        has_cards = bool(slow.printed.decks)
        files = dict(game_files(context, has_cards=has_cards))
        if has_cards:
            files.update(card_files(context, slow.printed))
        self._shown[folder] = _ShownGame(context, slow, files)

    def _publish(self) -> None:
        games = [self._shown[folder] for folder in self.folders]
        contexts = [shown.context for shown in games]
        with_cards = [shown.context.game for shown in games if shown.slow.printed.decks]
        settings = site_settings(contexts, with_cards)
        files = dict(shared_files(contexts, with_cards))
        for shown in games:
            files.update(shown.files)

        if settings == self._settings:
            changed = [(path, content) for path, content in files.items() if self._files.get(path) != content]
        else:
            # The settings hold the menus, which are on every page.
            changed = list(files.items())
        self._replace(changed, settings)
        for path in self._files.keys() - files.keys():
            (self.site / path).unlink(missing_ok=True)
        write_service_worker(self.site, prefer_network=True)
        self._settings = settings
        self._files = files

    def _replace(self, files: Sequence[File], settings: Mapping[str, Any]) -> None:
        """Each is renamed into place, so that a browser that is reading the site never gets half of one."""
        with tempfile.TemporaryDirectory(prefix=".new-", dir=self.site.parent) as folder:
            write_files(files, settings, Path(folder))
            for path, _ in files:
                (self.site / path).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, path).replace(self.site / path)
