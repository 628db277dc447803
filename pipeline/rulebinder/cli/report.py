"""Findings and messages, for people and for machines."""

import json
import re
import sys
from collections.abc import Iterable

from rulebinder.model.findings import RawFinding
from rulebinder.store.positions import Finding, locate

_EXCERPT_WIDTH = 110
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def say(message: str) -> None:
    """Progress and messages go to standard error, so that standard output holds data alone."""
    print(message, file=sys.stderr)


def print_findings(findings: Iterable[RawFinding]) -> None:
    for finding in locate(findings):
        say(as_text(finding))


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
    # A game's text must not be able to drive the terminal or start a line of its own in a CI log.
    return "\n".join(_CONTROL_CHARACTERS.sub(" ", line) for line in lines)


def as_json(findings: Iterable[Finding], **totals: int) -> str:
    fields = ("severity", "code", "file", "line", "column", "message")
    records = []
    for finding in findings:
        records.append({name: getattr(finding, name) for name in fields})
    return json.dumps({"diagnostics": records, **totals}, indent=2, ensure_ascii=False)


def as_github_annotation(finding: Finding) -> str:
    def escaped(text: str, special: str) -> str:
        return "".join(f"%{ord(character):02X}" if character in special else character for character in text)

    file, message = escaped(finding.file, "%\r\n:,"), escaped(finding.message, "%\r\n")
    return f"::{finding.severity} file={file},line={finding.line},col={finding.column},title={finding.code}::{message}"
