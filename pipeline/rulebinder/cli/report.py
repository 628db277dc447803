"""Findings and messages, for people and for machines."""

import json
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from rulebinder.model.findings import RawFinding
from rulebinder.model.text.names import counted
from rulebinder.model.text.plain import without_control_characters
from rulebinder.store.positions import Finding, locate

AllWarningsOption = Annotated[
    bool, typer.Option("--all-warnings", help="List repeated warnings, and not just count them.")
]

# A handful of warnings are each worth reading. Of more, the first few show what the rest are like.
_MOST_WARNINGS_UNGROUPED = 8
_FIRST_WARNINGS = 5
_EXCERPT_WIDTH = 110


def say(message: str) -> None:
    """Progress and messages go to standard error, so that standard output holds data alone."""
    print(message, file=sys.stderr)


def print_findings(findings: Iterable[RawFinding], *, all_warnings: bool = False) -> None:
    for text in as_texts(locate(findings), all_warnings=all_warnings):
        say(text)


def as_texts(findings: list[Finding], *, all_warnings: bool = False) -> list[str]:
    """Every error, and the first few warnings with each code. One line then counts the other warnings with it."""
    by_code: dict[str, list[Finding]] = {}
    for finding in findings:
        if finding.severity == "warning" and not all_warnings:
            by_code.setdefault(finding.code, []).append(finding)
    grouped = [group[_FIRST_WARNINGS:] for group in by_code.values() if len(group) > _MOST_WARNINGS_UNGROUPED]
    left_out = set().union(*grouped)
    texts = [as_text(finding) for finding in findings if finding not in left_out]
    return texts + [_as_count(rest) for rest in grouped]


def _as_count(rest: list[Finding]) -> str:
    files = {finding.file for finding in rest}
    where = rest[0].file if len(files) == 1 else counted(len(files), "file")
    total = len(rest) + _FIRST_WARNINGS
    return for_log(
        f"... and {len(rest):,} more [{rest[0].code}] warnings in {where}, {total:,} in all. "
        "`validate` and `import` list every one with --all-warnings."
    )


def for_log(line: str) -> str:
    """A game's text must not be able to drive the terminal, or to give GitHub Actions a command from within a log."""
    line = without_control_characters(line).replace("##[", "## [")
    return "./" + line if line.lstrip().startswith("::") else line


def as_text(finding: Finding) -> str:
    head = f"{finding.file}:{finding.line}:{finding.column}: {finding.severity} [{finding.code}] {finding.message}"
    lines = [head]
    if finding.excerpt.strip():
        start = 0
        if len(finding.excerpt) > _EXCERPT_WIDTH:
            start = max(0, finding.column - _EXCERPT_WIDTH // 2)
        gutter = f"  {finding.line} | "
        lines.append(gutter + finding.excerpt[start : start + _EXCERPT_WIDTH])
        lines.append("| ".rjust(len(gutter)) + " " * (finding.column - 1 - start) + "^")
    return "\n".join(map(for_log, lines))


def as_json(findings: Iterable[Finding], **totals: int) -> str:
    fields = ("severity", "code", "file", "line", "column", "message")
    records = []
    for finding in findings:
        records.append({name: getattr(finding, name) for name in fields})
    return json.dumps({"diagnostics": records, **totals}, indent=2, ensure_ascii=False)


def as_github_annotation(finding: Finding) -> str:
    def escaped(text: str, special: str) -> str:
        return "".join(f"%{ord(character):02X}" if character in special else character for character in text)

    file, message = escaped(_from_workspace(finding.file), "%\r\n:,"), escaped(finding.message, "%\r\n")
    return f"::{finding.severity} file={file},line={finding.line},col={finding.column},title={finding.code}::{message}"


def _from_workspace(file: str) -> str:
    """GitHub looks for an annotation's file from the top of the checkout, whatever a step's `working-directory`."""
    workspace = os.environ.get("GITHUB_WORKSPACE")
    if not workspace:
        return file
    # The working folder is known with its links followed. The file itself may be a link, and is left as it is.
    absolute = Path(file).parent.resolve() / Path(file).name
    top = Path(workspace).resolve()
    return absolute.relative_to(top).as_posix() if absolute.is_relative_to(top) else file
