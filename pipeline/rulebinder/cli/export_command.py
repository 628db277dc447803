import sys
from typing import Annotated, Literal

import typer

from rulebinder.cli.arguments import GameArgument
from rulebinder.exchange.export.text_formats import export_csv, export_json
from rulebinder.model.findings import UsageError, did_you_mean
from rulebinder.store.load import open_game


def run(
    game: GameArgument,
    output: Annotated[Literal["json", "csv"], typer.Option("--format", help="What to write.")] = "json",
    kind: Annotated[str | None, typer.Option(help="Only the entries of this kind.")] = None,
) -> None:
    """Print a game's entries as JSON or CSV."""
    opened = open_game(game).with_private_fields()
    if kind is not None and kind not in opened.kinds:
        advice = did_you_mean(kind, opened.kinds) or f" Its kinds are {', '.join(opened.kinds)}."
        raise UsageError(f"{opened.title} has no kind '{kind}'.{advice}")
    entries = opened.entries if kind is None else opened.entries_of(kind)
    text = export_json(opened, entries) if output == "json" else export_csv(opened, entries)
    # Written as bytes, because Windows would turn CSV's own line ends into blank rows.
    sys.stdout.buffer.write(text.encode(errors="replace"))
    sys.stdout.buffer.flush()
