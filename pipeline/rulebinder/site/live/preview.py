"""A built site that is kept up to date: only the games that changed are read, and only the pages that did are made."""

import shutil
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulebinder.model.findings import RawFinding
from rulebinder.model.game import Game
from rulebinder.site.browser.offline import write_service_worker
from rulebinder.site.build import printed_for, refuse_shared_ids, valid_games
from rulebinder.site.decks.downloads import RenderedCards
from rulebinder.site.mkdocs_run import run_mkdocs
from rulebinder.site.pages.context import GameContext, entry_examples
from rulebinder.site.pages.game import game_files
from rulebinder.site.pages.shared import shared_files, site_settings


@dataclass(frozen=True, slots=True)
class SlowParts:
    """What takes too long to redo before a save is shown. The earlier ones stand in until these are ready."""

    printed: RenderedCards
    examples: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class _ShownGame:
    context: GameContext
    slow: SlowParts
    files: dict[str, bytes]


class Preview:
    def __init__(self, folders: Sequence[Path], workspace: Path, *, cards: bool) -> None:
        self.site = workspace / "site"
        self._fresh = workspace / "fresh"
        self._folders, self._cards = folders, cards
        self._unread = set(folders)
        self._shown: dict[Path, _ShownGame] = {}
        self._settings: dict[str, Any] = {}
        self._files: dict[str, bytes] = {}

    def reread(self, changed: Iterable[Path]) -> list[RawFinding]:
        """Gives the warnings. On an error the site stays as it was, and these games are read again next time."""
        self._unread.update(changed)
        folders = [folder for folder in self._folders if folder in self._unread]
        games, warnings = valid_games(folders)
        unchanged = [shown.context.game for folder, shown in self._shown.items() if folder not in folders]
        refuse_shared_ids([*games, *unchanged])
        for folder, game in zip(folders, games, strict=True):
            if folder in self._shown:
                self._show(folder, game, self._shown[folder].slow)
            else:
                slow = self._slow_parts(game, RenderedCards())
                self._show(folder, game, slow)
                warnings += slow.printed.warnings
        self._publish()
        self._unread.clear()
        return warnings

    def redo_slow_parts(self, folder: Path) -> SlowParts:
        """Changes nothing, so it may run on another thread."""
        shown = self._shown[folder]
        return self._slow_parts(shown.context.game, shown.slow.printed)

    def show_slow_parts(self, folder: Path, slow: SlowParts) -> bool:
        """Whether they differ from those on the site."""
        if slow == self._shown[folder].slow:
            return False
        self._show(folder, self._shown[folder].context.game, slow)
        self._publish()
        return True

    def _slow_parts(self, game: Game, earlier: RenderedCards) -> SlowParts:
        return SlowParts(printed_for(game, earlier, cards=self._cards), entry_examples(game))

    def _show(self, folder: Path, game: Game, slow: SlowParts) -> None:
        context = GameContext(game, slow.examples)
        self._shown[folder] = _ShownGame(context, slow, dict(game_files(context, slow.printed)))

    def _publish(self) -> None:
        games = [self._shown[folder] for folder in self._folders]
        contexts = [shown.context for shown in games]
        printed = {shown.context.game.id: shown.slow.printed for shown in games}
        settings = site_settings(contexts, printed)
        files = dict(shared_files(contexts, printed))
        for shown in games:
            files.update(shown.files)

        if settings == self._settings:
            changed = [(name, data) for name, data in files.items() if self._files.get(name) != data]
        else:
            # The settings hold the menus, which are on every page.
            changed = list(files.items())
        run_mkdocs(changed, settings, self._fresh)
        for name in self._files.keys() - files.keys():
            (self.site / _built_name(name)).unlink(missing_ok=True)
        shutil.copytree(self._fresh, self.site, dirs_exist_ok=True, copy_function=_move_whole)
        write_service_worker(self.site, prefer_network=True)
        self._settings = settings
        self._files = files


def _built_name(source_name: str) -> str:
    """MkDocs turns Markdown into HTML, and copies all else as it is."""
    if source_name.endswith(".md"):
        return source_name.removesuffix(".md") + ".html"
    return source_name


def _move_whole(source: str, destination: str) -> None:
    """Unlike a copy, this never lets a browser read half of a file."""
    Path(source).replace(destination)
