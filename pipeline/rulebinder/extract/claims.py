"""Share a section's lines out among entries, tables and the chapter."""

import re
from dataclasses import dataclass, field, replace

from rulebinder.extract.inline import escaped, plain
from rulebinder.extract.layouts import LINE_LAYOUTS, Claim, Found, Page, is_wanted
from rulebinder.extract.prose import as_markdown
from rulebinder.extract.sections import Line, Section
from rulebinder.model.recipe import EntryRule, SectionRule

_ROW_LAYOUTS = ("rows", "columns", "cells")
_SMALL_WORDS = re.compile(
    r"(?<=\w )(?:A|An|And|As|At|By|For|From|In|Of|On|Or|The|To|With)(?= \w)|(?<=\w['’])(?:[STDM]|Ll|Re|Ve)\b"
)
_ROMAN = re.compile(r"\b(?:I[ivx]i?|[VX]i{1,3})\b")


@dataclass(frozen=True, slots=True, eq=False)
class Claimed:
    """An entry that a rule found. `groups` are what the rule's `name` pattern captured."""

    rule: EntryRule
    found: Found
    name: str
    groups: dict[str, str]
    section: Section
    lines: list[Line]
    captions: list[str]


@dataclass(slots=True)
class Shares:
    """A section's parts in order: entries, tables (as lists of rows), and the lines that are left."""

    parts: list[Claimed | list[Line] | Line] = field(default_factory=list)
    headers: list[Line] = field(default_factory=list)

    @property
    def entries(self) -> list[Claimed]:
        return [part for part in self.parts if isinstance(part, Claimed)]


def share_out(section: Section, rule: SectionRule, terms: frozenset[str]) -> Shares:
    diverted = {line for line in section.lines if any(re.search(d.match, plain(line.text)) for d in rule.prose)}
    diverted |= {line for line in section.lines if line.is_note}
    # Where rows are entries, one that fits no layout is a fault, not prose.
    needs_rows = any(each.layout in _ROW_LAYOUTS for each in rule.entries)
    page = Page([line for line in section.lines if line not in diverted], terms)
    index_of = {line: index for index, line in enumerate(page.lines)}
    shares = Shares()
    taken: set[Line] = set()
    captions: list[str] = []
    for line in section.lines:
        if line in taken:
            continue
        if line not in diverted and (hit := _first_claim(page, index_of[line], rule)):
            entry_rule, (found, indexes) = hit
            lines = [page.lines[index] for index in indexes]
            taken.update(lines)
            shares.parts += [_claimed(entry_rule, each, section, lines, captions) for each in found]
            shares.headers += [] if found else lines
        elif line.shape == "row" and rule.table and line not in diverted:
            if line.opens or not shares.parts or not isinstance(shares.parts[-1], list):
                shares.parts.append([line])
            else:
                shares.parts[-1].append(line)
        else:
            shares.parts.append(line)
            captions = [*captions, plain(line.text)]
    _add_whole_entries(shares, rule, section, diverted)
    if needs_rows:
        shares.parts = [p for p in shares.parts if not isinstance(p, Line) or p.shape != "row" or p in diverted]
    return shares


def _add_whole_entries(shares: Shares, rule: SectionRule, section: Section, diverted: set[Line]) -> None:
    for entry_rule in rule.entries:
        if entry_rule.layout == "section":
            _take_the_rest(shares, entry_rule, section, diverted)
        elif entry_rule.layout == "inside":
            shares.parts += _entries_inside(shares.entries, entry_rule)


def whole_section(section: Section, below: list[Section], rule: EntryRule) -> Claimed | None:
    """For the `headings` layout: a section as one entry, with the sections under it as labelled parts."""
    body = list(section.lines)
    for inner in below:
        body += [Line("prose", (f"**{escaped(inner.heading.text)}**",), inner.heading.spot), *inner.lines]
    body = [line for line in body if not line.is_note]
    found = Found(section.heading.text, section.heading.spot, body, copies=section.heading.copies)
    return _claimed(rule, found, section, body, []) if _name_match(rule, found) else None


def _first_claim(page: Page, at: int, rule: SectionRule) -> tuple[EntryRule, Claim] | None:
    for entry_rule in rule.entries:
        reader = LINE_LAYOUTS.get(entry_rule.layout)
        claim = reader(page, at, entry_rule) if reader else None
        if claim and all(_name_match(entry_rule, found) for found in claim[0]):
            return entry_rule, claim
    return None


def _name_match(rule: EntryRule, found: Found) -> re.Match[str] | None:
    name = plain(found.name)
    return re.fullmatch(rule.name or ".+", name) if is_wanted(rule, name) else None


def in_title_case(name: str) -> str:
    """A name in capitals as a title. Any other name is left as it is."""
    if not name.isupper():
        return name
    return _ROMAN.sub(lambda word: word[0].upper(), _SMALL_WORDS.sub(lambda word: word[0].lower(), name.title()))


def _claimed(rule: EntryRule, found: Found, section: Section, lines: list[Line], captions: list[str]) -> Claimed:
    match = _name_match(rule, found)
    groups = {name: value for name, value in match.groupdict().items() if value} if match else {}
    name = groups.get("name", plain(found.name)).rstrip(":. ") or plain(found.name)
    name = in_title_case(name) if rule.title_case else name
    return Claimed(rule, found, name, groups, section, lines, captions)


def _take_the_rest(shares: Shares, rule: EntryRule, section: Section, diverted: set[Line]) -> None:
    """For the `section` layout: the heading names an entry, whose text is all that nothing else took."""
    body = [part for part in shares.parts if isinstance(part, Line) and part not in diverted]
    found = Found(section.heading.text, section.heading.spot, body)
    if _name_match(rule, found):
        others = [part for part in shares.parts if not isinstance(part, Line) or part in diverted]
        shares.parts = [_claimed(rule, found, section, body, []), *others]


def _entries_inside(hosts: list[Claimed], rule: EntryRule) -> list[Claimed]:
    """For the `inside` layout: an entry that another one's text names and describes. The two share that text."""
    inner = []
    for host in hosts:
        if match := re.search(rule.name or "(?!)", plain(as_markdown(host.found.body))):
            found = replace(host.found, name=match[0], tags=[], spot=host.found.body[0].spot)
            inner.append(_claimed(rule, found, host.section, host.found.body, []))
    return inner
