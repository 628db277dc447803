"""Share each section's lines out among entries, tables and the chapter."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rulebinder.extract import patterns
from rulebinder.extract.inline import escaped, plain
from rulebinder.extract.labels import in_title_case
from rulebinder.extract.layouts import LINE_LAYOUTS, Claim, Found, Scope, name_match
from rulebinder.extract.sections import Section, SourceLine, in_reading_order
from rulebinder.extract.to_markdown import as_markdown
from rulebinder.model.files.recipe import EntryRule, Recipe, SectionRule

_ROW_LAYOUTS = ("rows", "columns", "cells")


@dataclass(frozen=True, slots=True, eq=False)
class Claimed:
    """An entry that a rule found. `groups` are what the rule's `name` pattern captured."""

    rule: EntryRule
    found: Found
    name: str
    groups: dict[str, str]
    section: Section
    lines: list[SourceLine]
    captions: list[str]


@dataclass(slots=True)
class Shares:
    """A section's parts in order: entries, tables (as lists of rows), and the lines that are left."""

    parts: list[Claimed | list[SourceLine] | SourceLine] = field(default_factory=list)
    headers: list[SourceLine] = field(default_factory=list)

    @property
    def entries(self) -> list[Claimed]:
        return [part for part in self.parts if isinstance(part, Claimed)]


def share_out(sections: list[Section], recipe: Recipe) -> Iterator[tuple[Section, SectionRule, Shares]]:
    bold = (
        term for section in sections for line in section.lines for term in re.findall(r"\*\*([^*]+)\*\*", line.text)
    )
    terms = frozenset(term.rstrip(":") for term in bold)
    children: dict[Section | None, list[Section]] = {}
    for section in sections:
        children.setdefault(section.parent, []).append(section)

    def below(section: Section) -> list[Section]:
        return [inner for child in children.get(section, ()) for inner in (child, *below(child))]

    absorbed: set[Section] = set()
    for section in in_reading_order(sections):
        if section in absorbed or not (rule := _rule_for(section, recipe)):
            continue
        shares = _share_section(section, rule, terms)
        for entry_rule in (each for each in rule.entries if each.layout == "headings"):
            for child in children.get(section, ()):
                if child not in absorbed and (entry := _whole_section(child, inner := below(child), entry_rule)):
                    notes = [line for part in (child, *inner) for line in part.lines if line.is_note]
                    shares.parts += [entry, *notes]
                    absorbed.update([child, *inner])
        yield section, rule, shares


def _rule_for(section: Section, recipe: Recipe) -> SectionRule | None:
    for rule in recipe.sections:
        if section.is_called(rule.heading) and (
            rule.under is None or (section.parent and section.parent.is_called(rule.under))
        ):
            return rule
    above = _rule_for(section.parent, recipe) if section.parent else None
    return above.model_copy(update={"entries": ()}) if above and above.subsections else None


def _share_section(section: Section, rule: SectionRule, terms: frozenset[str]) -> Shares:
    diverted = {line for line in section.lines if any(patterns.search(d.match, plain(line.text)) for d in rule.prose)}
    diverted |= {line for line in section.lines if line.is_note}
    # Where rows are entries, one that fits no layout is an error, not prose.
    needs_rows = any(each.layout in _ROW_LAYOUTS for each in rule.entries)
    scope = Scope([line for line in section.lines if line not in diverted], terms)
    index_of = {line: index for index, line in enumerate(scope.lines)}
    shares = Shares()
    taken: set[SourceLine] = set()
    captions: list[str] = []
    for line in section.lines:
        if line in taken:
            continue
        if line not in diverted and (hit := _first_claim(scope, index_of[line], rule)):
            entry_rule, (found, indexes) = hit
            lines = [scope.lines[index] for index in indexes]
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
        shares.parts = [p for p in shares.parts if not isinstance(p, SourceLine) or p.shape != "row" or p in diverted]
    return shares


def _add_whole_entries(shares: Shares, rule: SectionRule, section: Section, diverted: set[SourceLine]) -> None:
    for entry_rule in rule.entries:
        if entry_rule.layout == "section":
            _take_the_rest(shares, entry_rule, section, diverted)
        elif entry_rule.layout == "inside":
            shares.parts += _entries_inside(shares.entries, entry_rule)


def _whole_section(section: Section, below: list[Section], rule: EntryRule) -> Claimed | None:
    """For the `headings` layout: a section as one entry, with the sections under it as labelled parts."""
    body = list(section.lines)
    for inner in below:
        body += [SourceLine("prose", (f"**{escaped(inner.heading.text)}**",), inner.heading.spot), *inner.lines]
    body = [line for line in body if not line.is_note]
    found = Found(section.heading.text, section.heading.spot, body, copies=section.heading.copies)
    return _claimed(rule, found, section, body, []) if name_match(rule, plain(found.name)) else None


def _first_claim(scope: Scope, at: int, rule: SectionRule) -> tuple[EntryRule, Claim] | None:
    for entry_rule in rule.entries:
        reader = LINE_LAYOUTS.get(entry_rule.layout)
        claim = reader(scope, at, entry_rule) if reader else None
        if claim and all(name_match(entry_rule, plain(found.name)) for found in claim[0]):
            return entry_rule, claim
    return None


def _claimed(rule: EntryRule, found: Found, section: Section, lines: list[SourceLine], captions: list[str]) -> Claimed:
    match = name_match(rule, plain(found.name))
    groups = {name: value for name, value in match.groupdict().items() if value} if match else {}
    name = groups.get("name", plain(found.name)).rstrip(":. ") or plain(found.name)
    name = in_title_case(name) if rule.title_case else name
    return Claimed(rule, found, name, groups, section, lines, captions)


def _take_the_rest(shares: Shares, rule: EntryRule, section: Section, diverted: set[SourceLine]) -> None:
    """For the `section` layout: the heading names an entry, whose text is all that nothing else took."""
    body = [part for part in shares.parts if isinstance(part, SourceLine) and part not in diverted]
    found = Found(section.heading.text, section.heading.spot, body)
    if name_match(rule, plain(found.name)):
        others = [part for part in shares.parts if not isinstance(part, SourceLine) or part in diverted]
        shares.parts = [_claimed(rule, found, section, body, []), *others]


def _entries_inside(hosts: list[Claimed], rule: EntryRule) -> list[Claimed]:
    """For the `inside` layout: an entry that another one's text names and describes. The two share that text."""
    inner = []
    for host in hosts:
        if match := patterns.search(rule.name or "(?!)", plain(as_markdown(host.found.body))):
            found = replace(host.found, name=match[0], tags=[], spot=host.found.body[0].spot)
            inner.append(_claimed(rule, found, host.section, host.found.body, []))
    return inner
