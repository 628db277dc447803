import re
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from rulebinder.balance.as_json import report_as_json
from rulebinder.balance.as_text import report_as_text
from rulebinder.balance.report import MARK, BalanceReport, balance_report
from rulebinder.checks.families.effects import refuse_if_misleading
from rulebinder.cli.arguments import BaseOption, GameArgument
from rulebinder.cli.report import print_findings, say
from rulebinder.store.atomic import write_file
from rulebinder.store.load import open_game

_FORMAT_BY_SUFFIX = {".html": "html", ".htm": "html", ".json": "json"}
# How a report starts in each format: with the mark itself, or with the mark as the name of what generated it.
_OPENING = re.compile(rf'{MARK}: |.{{0,120}}"generator"(?:: | content=)"{MARK}"'.encode(), re.DOTALL)
_OPENING_BYTES = 200


def run(
    game: GameArgument,
    output: Annotated[
        Literal["text", "json", "html"] | None,
        typer.Option("--format", help="What to write. By default text, or what the name of --out ends in."),
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write to a file instead of printing.")] = None,
    base: BaseOption = None,
) -> None:
    """Report a game's cost curves and counts, its mispriced cards, and what entries add to a roll."""
    opened = open_game(game, base or ())
    if opened.balance and opened.balance.value.procedures:
        refuse_if_misleading(opened)
    report = balance_report(opened)
    print_findings(report.warnings)

    suffix = out.suffix.lower() if out else ""
    data = _written(report, output or _FORMAT_BY_SUFFIX.get(suffix, "text")).encode(errors="replace")
    if out:
        write_file(out, data, is_ours=_is_a_report)
        say(f"Wrote {out}.")
    else:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()


def _written(report: BalanceReport, output: str) -> str:
    if output == "html":
        from rulebinder.balance.as_html import report_as_html  # Deferred: only this format needs Jinja.

        return report_as_html(report)
    return report_as_json(report) if output == "json" else report_as_text(report)


def _is_a_report(path: Path) -> bool:
    with path.open("rb") as file:
        return bool(_OPENING.match(file.read(_OPENING_BYTES)))
