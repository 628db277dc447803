"""YAML from parser events. Every scalar stays the string that was typed; a field's declared type decides the rest."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import yaml

from rulebinder.model.files.record import as_list
from rulebinder.model.findings import InputError, Place, RawFinding, Severity, errors_in
from rulebinder.model.parsing import parse

T = TypeVar("T")

MAX_NESTING = 40
MAX_ALIAS_EXPANSION = 1_000_000
# A long text counts as several values, so that aliases cannot multiply it without limit either.
CHARACTERS_PER_VALUE = 32

STANDARD_TAG = "tag:yaml.org,2002:"
_C_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ANCHOR_NAME = re.compile(r"[^\s,\[\]{}\0]+")
# With a semicolon, it is more likely an entity of HTML at the start of some text.
_ANCHOR_WITH_SIGNS = re.compile(r"(?:^|[-:,\[]) *+&(?![\w-]*+[\s,\]}])[^\s;]++(?!;)", re.MULTILINE | re.ASCII)
_NOTHING = ("", "~", "null")
_NO_KEY = object()
_PROSE_KEYS = ("text", "name", "description", "issue", "message", "reason", "title")
_COMMENT = re.compile(r"(?P<gap>[ \t]+)#(?P<first>.?)")
# After a key and before a comma or a closing brace, so that its `#` turns the brace into part of a comment.
_BARE_COLOUR = re.compile(r"[^#]*: +(?P<colour>#[0-9a-f]{3,8}) *[,}]", re.IGNORECASE)
_ADVICE = {
    "mapping values are not allowed": "If the text holds ': ', put it in quotes; otherwise check the indentation.",
    "cannot start any token": "Indent with spaces, not tabs, and quote text that starts with @, ` or %.",
    "tab character": "Indent with spaces, not tabs.",
    "did not find expected key": (
        "Check the indentation. Quote text that starts with [, {, * or a quotation mark; inside '...', write ' as ''."
    ),
    "expected '-' indicator": "Line this up with the keys above it; a new entry starts with '- ', space included.",
    "sequence entries are not allowed": "Quote text that starts with '- '.",
    "expected comment or line break": "Quote text that starts with > or |.",
    "unknown escape": 'Inside "...", write a backslash as \\\\, or use single quotes.',
    "expected ',' or": "Close the bracket, or quote text that starts with [ or {.",
    "expected alphabetic or numeric": "Quote text that starts with * or &.",
    "end of stream": "Close the quotation marks.",
    "expected ':'": "A key needs ': ' after it; a continued line needs more indentation.",
}


@dataclass(slots=True)
class _Open:
    """A list or mapping that is still being read."""

    items: Any
    anchor: str | None
    size_before: int
    key: Any = _NO_KEY


def parse_yaml(text: str, place: Place) -> tuple[Any, list[RawFinding]]:
    """The data, and the findings that did not stop the reading. `place.line` is where the text starts in its file."""
    reader = YamlReader(text, place)
    reader.read()
    return reader.documents[0] if reader.documents else None, reader.findings


class _AnyAnchorLoader(yaml.BaseLoader):
    """YAML allows a dot and other signs in an anchor's name, and PyYAML does not."""

    def scan_anchor(self, token_class: Any) -> Any:
        start = self.get_mark()
        name = _ANCHOR_NAME.match(self.buffer, self.pointer + 1)
        if name is None:
            return super().scan_anchor(token_class)  # type: ignore[no-untyped-call]
        self.forward(1 + len(name[0]))
        return token_class(name[0], start, self.get_mark())


def parser_for(text: str) -> Any:
    """The C parser is ten times as fast, so the other is used only for a text that needs it."""
    return _AnyAnchorLoader if "&" in text and _ANCHOR_WITH_SIGNS.search(text) else _C_LOADER


def _syntax_message(problem: str, text: str, place: Place) -> str:
    advice = next((advice for sign, advice in _ADVICE.items() if sign in problem), "")
    if "\u00a0" in text:
        line = text.count("\n", 0, text.index("\u00a0")) + (place.line or 1)
        advice += f" Line {line} has a no-break space, which YAML does not take for a space."
    return f"Broken YAML: {problem}. {advice}".strip()


def _mark_at(line: int, column: int) -> yaml.Mark:
    return yaml.Mark("", 0, line, column, None, 0)


def read_record(model: type[T], text: str, place: Place) -> T:
    """YAML that must be wholly right."""
    data, findings = parse_yaml(text, place)
    value, more_findings = parse(model, {} if data is None else data, place)
    if value is None or errors_in(findings):
        raise InputError(*findings, *more_findings)
    return value


class YamlReader:
    """A subclass can read other people's YAML, by overriding `value_of`, `check_tag` and `add_document`."""

    def __init__(self, text: str, place: Place) -> None:
        self.text = text
        self.place = place
        lines = text.split("\n") if "#" in text else []
        self.commented = {number: line for number, line in enumerate(lines) if "#" in line}
        self.documents: list[Any] = []
        self.findings: list[RawFinding] = []
        self.open: list[_Open] = []
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.size = 0
        self.expansion = 0

    def finding(self, code: str, message: str, mark: Any, severity: Severity = "error") -> RawFinding:
        if self.place.keys:
            return RawFinding(code, message, self.place, severity)
        line, column = (mark.line, mark.column) if mark else (0, 0)
        place = replace(self.place, line=(self.place.line or 1) + line, column=column + 1)
        return RawFinding(code, message, place, severity)

    def _bare_colour(self, error: yaml.MarkedYAMLError) -> RawFinding | None:
        """The parser notices the open brace only on a later line, and knows nothing of its cause."""
        if "flow" not in (error.context or "") or error.problem_mark is None:
            return None
        for number, line in self.commented.items():
            bare = _BARE_COLOUR.match(line)
            if bare and number <= error.problem_mark.line:
                message = f'Broken YAML: # starts a comment. Put the colour in quotes, as in "{bare["colour"]}".'
                return self.finding("yaml-syntax", message, _mark_at(number, bare.start("colour")))
        return None

    def read(self) -> None:
        text = self.text
        try:
            self._take_all(iter(parser_for(text)(text).get_event, None))
        except yaml.MarkedYAMLError as error:
            message = _syntax_message(error.problem or "cannot be read", text, self.place)
            # An unclosed quote or bracket is noticed far from where it was opened.
            unclosed = any(sign in (error.context or "") for sign in ("quoted scalar", "flow", "simple key"))
            mark = error.context_mark if unclosed else error.problem_mark
            raise InputError(self._bare_colour(error) or self.finding("yaml-syntax", message, mark)) from None
        except yaml.reader.ReaderError as error:
            lines_before = text[: text.find(chr(error.character))].split("\n")
            mark = _mark_at(line=len(lines_before) - 1, column=len(lines_before[-1]))
            raise InputError(self.finding("yaml-syntax", "A control character stands here. Delete it.", mark)) from None
        except ValueError:
            message = "Broken YAML: something here is no character. Quote text that starts with '!'."
            raise InputError(self.finding("yaml-syntax", message, None)) from None

    def value_of(self, event: Any) -> Any:
        """A scalar as it was typed, or None if it stands for nothing."""
        is_nothing = event.value in _NOTHING and not event.style and not self.wants_key()
        return None if is_nothing else event.value

    def check_tag(self, event: Any) -> None:
        if event.tag != STANDARD_TAG + "str":
            message = "YAML tags are not supported. Quote text that starts with '!'."
            self.findings.append(self.finding("yaml-syntax", message, event.start_mark))

    def add_document(self, value: Any, event: Any) -> None:
        if self.documents:
            message = "A file holds one YAML document. Move what follows the '---' to a file of its own."
            raise InputError(self.finding("yaml-syntax", message, event.start_mark))
        self.documents.append(value)

    def wants_key(self) -> bool:
        return bool(self.open) and self.open[-1].key is _NO_KEY and type(self.open[-1].items) is dict

    def _take_all(self, events: Iterator[Any]) -> None:
        takers = {
            yaml.ScalarEvent: self._take_scalar,
            yaml.MappingStartEvent: self._take_start,
            yaml.SequenceStartEvent: self._take_start,
            yaml.MappingEndEvent: self._take_end,
            yaml.SequenceEndEvent: self._take_end,
            yaml.AliasEvent: self._take_alias,
        }
        for event in events:
            if take := takers.get(type(event)):
                take(event)

    def _take_start(self, event: Any) -> None:
        if len(self.open) >= MAX_NESTING:
            message = f"Lists and mappings may nest at most {MAX_NESTING} deep."
            raise InputError(self.finding("too-large", message, event.start_mark))
        if event.tag:
            self.check_tag(event)
        self.open.append(_Open({} if type(event) is yaml.MappingStartEvent else [], event.anchor, self.size))
        self.size += 1

    def _take_end(self, event: Any) -> None:
        closed = self.open.pop()
        if type(closed.items) is dict and "<<" in closed.items:
            closed.items = self._merged(closed.items, event)
        if closed.anchor:
            self.anchors[closed.anchor] = closed.items, self.size - closed.size_before
        self._add(closed.items, event)

    def _take_scalar(self, event: Any) -> None:
        value = self.value_of(event)
        size = 1 + len(event.value) // CHARACTERS_PER_VALUE
        self.size += size
        if event.tag:
            self.check_tag(event)
        if self.commented and not event.style and event.end_mark.line in self.commented:
            self._warn_if_cut_short(event)
        if event.anchor:
            self.anchors[event.anchor] = value, size
        self._add(value, event)

    def _take_alias(self, event: Any) -> None:
        if event.anchor not in self.anchors:
            message = f"No finished anchor is called '{event.anchor}'. Quote text that starts with *."
            raise InputError(self.finding("yaml-syntax", message, event.start_mark))
        value, size = self.anchors[event.anchor]
        self.size += size
        self.expansion += size
        if self.expansion > MAX_ALIAS_EXPANSION:
            message = f"Aliases may add at most {MAX_ALIAS_EXPANSION:,} values to a file."
            raise InputError(self.finding("too-large", message, event.start_mark))
        self._add(value, event)

    def _add(self, value: Any, event: Any) -> None:
        if not self.open:
            if value is not None:
                self.add_document(value, event)
            return
        parent = self.open[-1]
        if type(parent.items) is list:
            parent.items.append(value)
        elif parent.key is not _NO_KEY:
            parent.items.setdefault(parent.key, value)
            parent.key = _NO_KEY
        elif not isinstance(value, str):
            raise InputError(self.finding("yaml-syntax", "Quote text that starts with { or [.", event.start_mark))
        else:
            if value in parent.items:
                message = f"'{value}' is given twice. Remove one, or start a new entry with '- '."
                self.findings.append(self.finding("duplicate-key", message, event.start_mark))
            parent.key = value

    def _merged(self, items: dict[str, Any], event: Any) -> dict[str, Any]:
        bases = items.pop("<<")
        for base in as_list(bases):
            if not isinstance(base, dict):
                raise InputError(self.finding("yaml-syntax", "'<<' merges mappings only.", event.start_mark))
            items = base | items
        return items

    def _warn_if_cut_short(self, event: Any) -> None:
        """`#` after a space starts a comment. A real one is set off by a space, after a finished sentence or a gap."""
        end = event.end_mark
        comment = _COMMENT.match(self.commented[end.line], end.column)
        if not comment or not self.open or len(comment["gap"]) > 1:
            return
        is_prose = self.open[-1].key in _PROSE_KEYS
        glued = comment["first"].strip() and (is_prose or " " in event.value or not event.value)
        unfinished = is_prose and " " in event.value and self.open[-1].key != "name" and event.value[-1] not in ".!?"
        if glued or unfinished:
            message = (
                "' #' starts a comment, so the text ends here. Quote the text, or put two spaces before a comment."
            )
            mark = _mark_at(end.line, end.column + 1)
            self.findings.append(self.finding("text-cut-short", message, mark, "warning"))
