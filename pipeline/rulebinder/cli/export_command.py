import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from rulebinder.cli.arguments import BaseOption, GameArgument
from rulebinder.cli.report import say
from rulebinder.exchange.export.text_formats import export_csv, export_json, is_text_export
from rulebinder.exchange.translating.rows import translation_rows
from rulebinder.model.findings import UsageError, did_you_mean
from rulebinder.model.game import Game
from rulebinder.model.privacy import private_fields
from rulebinder.model.text.names import counted
from rulebinder.model.translation import is_translation
from rulebinder.store.atomic import write_file
from rulebinder.store.load import open_game

Format = Literal["json", "csv", "xlsx"]
_SUFFIXES: dict[str, Format] = {".json": "json", ".csv": "csv", ".xlsx": "xlsx"}


def run(
    game: GameArgument,
    output: Annotated[
        Format | None, typer.Option("--format", help="What to write. By default as --out ends, or else json.")
    ] = None,
    kind: Annotated[str | None, typer.Option(help="Only the entries of this kind.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write to this file, and not to the screen.")] = None,
    base: BaseOption = None,
) -> None:
    """Write a game's entries as JSON, as CSV, or as a workbook to edit and import again or to translate."""
    output = _choose_format(output, out)
    whole = open_game(game, base or ()).with_private_fields()
    if kind is not None and kind not in whole.kinds:
        advice = did_you_mean(kind, whole.kinds) or f" Its kinds are {', '.join(whole.kinds)}."
        raise UsageError(f"{whole.title} has no kind '{kind}'.{advice}")
    kinds = list(whole.kinds) if kind is None else [kind]
    entries = whole.entries if kind is None else whole.entries_of(kind)
    if output == "xlsx" and out and is_translation(whole):
        _export_for_translator(whole, kinds, out)
        return
    if output == "xlsx":
        from rulebinder.exchange.export import workbook  # Deferred: openpyxl is slow to import.

        data, is_ours = workbook.export_workbook(whole, entries, kinds), workbook.is_unedited_workbook
    else:
        text = export_json(whole, entries) if output == "json" else export_csv(whole, entries)
        data, is_ours = text.encode(errors="replace"), is_text_export
    if out is None:
        # Written as bytes, because Windows would turn CSV's own line ends into blank rows.
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
        return
    write_file(out, data, is_ours=is_ours)
    say(f"Wrote {counted(len(entries), 'entry')} to {out}.")
    if not private_fields(whole).keys().isdisjoint(kinds):
        say("The file holds your private fields too" + (", in hidden columns." if output == "xlsx" else "."))


def _export_for_translator(game: Game, kinds: list[str], out: Path) -> None:
    # Deferred: openpyxl is slow to import.
    from rulebinder.exchange.export.workbook import is_unedited_workbook
    from rulebinder.exchange.translating.workbook import translation_workbook

    rows = translation_rows(game, kinds)
    write_file(out, translation_workbook(rows), is_ours=is_unedited_workbook)
    empty = [row for row in rows if not row.translation]
    say(f"Wrote {counted(len(rows), 'row')} to {out}, with {len(empty):,} to translate.")


def _choose_format(stated: Format | None, out: Path | None) -> Format:
    if out is None:
        if stated == "xlsx":
            raise UsageError("A workbook needs a file. Add --out cards.xlsx.")
        return stated or "json"
    by_suffix = _SUFFIXES.get(out.suffix.lower())
    if stated and by_suffix and stated != by_suffix:
        raise UsageError(f"--format {stated} does not go with {out.name}. Change one of them.")
    return stated or by_suffix or "json"
