import signal
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

import typer

from rulebinder.cli.arguments import BaseOption, GamesArgument, games_or_default
from rulebinder.cli.report import as_text, print_findings, say
from rulebinder.model.findings import RawFinding
from rulebinder.site.live.serve import Terminal, serve
from rulebinder.store.files import find_game
from rulebinder.store.positions import locate


def run(
    games: GamesArgument = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="By default 8000, or any free one.")] = None,
    cards: Annotated[bool, typer.Option(help="Whether to include the printable decks.")] = True,
    base: BaseOption = None,
) -> None:
    """Serve the site on 127.0.0.1, and rebuild it on each save."""
    folders = list(dict.fromkeys(map(find_game, games_or_default(games))))
    bases = [find_game(folder) for folder in base or ()]
    # Being told to stop is the same as Ctrl+C, so that the temporary site is removed either way.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        serve(folders, port, Terminal(say, print_findings, _describe), cards=cards, bases=bases)


def _describe(findings: Sequence[RawFinding]) -> list[str]:
    return [as_text(finding) for finding in locate(findings)]
