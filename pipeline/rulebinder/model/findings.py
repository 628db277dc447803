"""What is wrong with the input, and where."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, Self

Severity = Literal["error", "warning"]
KeyPath = tuple[str | int, ...]

# How alike two words must be for one to be offered in place of the other. One wrong letter in three still passes.
_CLOSE_PERCENT = 60
# A quotation of this many characters leaves room on a terminal's line for the rest of the message.
_LONGEST_QUOTE = 40


@dataclass(frozen=True, slots=True)
class Place:
    """A spot in a file, held as a path of YAML keys so that lines are looked up only when something fails.

    `line` is set at once for a file that is not YAML. It is also where the YAML starts, for YAML inside Markdown.
    """

    file: Path
    keys: KeyPath = ()
    line: int | None = None
    column: int | None = None
    on_key: bool = False
    needle: str = ""
    occurrence: int = 0

    def at(self, *keys: str | int) -> "Place":
        return Place(self.file, (*self.keys, *keys), self.line)

    def key(self) -> Self:
        """The last key itself, rather than its value."""
        return replace(self, on_key=True)

    def find(self, needle: str, occurrence: int = 0) -> Self:
        """Some words inside the value."""
        return replace(self, needle=needle, occurrence=occurrence)


@dataclass(frozen=True, slots=True)
class RawFinding:
    """An error or a warning whose line has not been looked up yet; `store.positions.locate` makes it a Finding.

    `subject` is the `kind:id` of the entry concerned, which a waiver can name. `missing` holds the names that were
    looked for and not found, each as it was typed, so that `validate` can tell when an unreadable file is the cause.
    `needs_every_file` is whether it rests on a count or a filter, which any unreadable file would make wrong.
    """

    code: str
    message: str
    place: Place
    severity: Severity = "error"
    subject: str = ""
    missing: tuple[str, ...] = ()
    needs_every_file: bool = False


class RulebinderError(Exception):
    """An error in the input that belongs to no line of a file. The message says what to do about it."""


class UsageError(RulebinderError):
    """The request itself is wrong: an unknown name, or options that do not go together.

    `missing` is as in RawFinding, for a check that turns this error into a finding.
    """

    def __init__(self, message: str, *, missing: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.missing = missing


class InputError(RulebinderError):
    """Findings that stop the work."""

    def __init__(self, *findings: RawFinding) -> None:
        super().__init__("\n".join(f"{finding.place.file}: {finding.message}" for finding in findings))
        self.findings = findings

    def __reduce__(self) -> tuple[type["InputError"], tuple[RawFinding, ...]]:
        """How it is passed from one process to another."""
        return InputError, self.findings


def errors_in(findings: Iterable[RawFinding]) -> list[RawFinding]:
    return [finding for finding in findings if finding.severity == "error"]


def in_quotes(words: str) -> str:
    """Someone's words for a message, cut short if they are long."""
    if len(words) > _LONGEST_QUOTE:
        return f"'{words[:_LONGEST_QUOTE]}…'"
    return f"'{words}'"


def closest(word: str, candidates: Iterable[str]) -> str | None:
    """The candidate that is spelled most like the word, if any is close."""
    from rapidfuzz import fuzz, process  # Deferred: a game without findings needs no suggestions.

    spellings = sorted(candidates)  # The first of equals wins, and a set has no order.
    match = process.extractOne(word, spellings, scorer=fuzz.ratio, processor=str.casefold, score_cutoff=_CLOSE_PERCENT)
    return match[0] if match else None


def did_you_mean(word: str, candidates: Iterable[str]) -> str:
    """A sentence to append to a message, with its leading space; empty when nothing is close."""
    meant = closest(word, candidates)
    return "" if meant is None else f" Did you mean '{meant}'?"
