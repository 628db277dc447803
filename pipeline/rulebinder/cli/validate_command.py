from itertools import chain
from typing import Annotated, Literal

import typer

from rulebinder.checks.validate import validate_game
from rulebinder.cli.arguments import BaseOption, GamesArgument, games_or_default
from rulebinder.cli.report import AllWarningsOption, as_github_annotation, as_json, as_text, as_texts, for_log, say
from rulebinder.model.text.names import counted
from rulebinder.model.translation import untranslated
from rulebinder.store.positions import locate


def run(
    games: GamesArgument = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    output: Annotated[Literal["text", "json", "github"], typer.Option("--format", help="How to report.")] = "text",
    fit: Annotated[bool, typer.Option("--fit", help="Also typeset every card, and check that it fits.")] = False,
    waivers: Annotated[bool, typer.Option(help="Whether to apply the waivers in game.yaml.")] = True,
    all_warnings: AllWarningsOption = False,
    base: BaseOption = None,
) -> None:
    """Check games, and report every error and warning with its file, line and column."""
    named = games_or_default(games)
    reports = [validate_game(game, [*(base or ()), *named], waivers=waivers, fit=fit) for game in named]
    findings = locate(chain.from_iterable(report.findings for report in reports))
    files = sum(report.file_count for report in reports)
    entries = sum(len(report.game.entries) for report in reports if report.game)
    counts = {"files": files, "entries": entries}
    for report in reports:
        left = untranslated(report.game) if report.game else None
        if report.game and left:
            counts["untranslated"] = counts.get("untranslated", 0) + left.entries + left.chapters
            parts = f"{counted(left.entries, 'entry')} and {counted(left.chapters, 'chapter')}"
            say(for_log(f"Still to translate in {report.game.id}: {parts}."))
    if output == "json":
        print(as_json(findings, **counts))
    elif output == "github":
        for finding in findings:
            print(as_github_annotation(finding), flush=True)
            # GitHub shows only ten annotations of each severity for a step, and its log leaves out their places.
            say(as_text(finding))
    else:
        for text in as_texts(findings, all_warnings=all_warnings):
            print(text, flush=True)
    severities = [finding.severity for finding in findings]
    errors = severities.count("error")
    totals = [counted(errors, "error"), counted(severities.count("warning"), "warning")]
    if waived := sum(report.waived_count for report in reports):
        totals.append(f"{waived} waived")
    if withheld := sum(report.withheld_count for report in reports):
        say(f"{counted(withheld, 'finding')} may only follow from an unreadable file, and will show once it is mended.")
    say(f"Checked {counted(files, 'file')} and {counted(entries, 'entry')}: {', '.join(totals)}.")
    if errors or (strict and findings):
        raise typer.Exit(1)
