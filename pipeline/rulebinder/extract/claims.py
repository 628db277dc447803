"""Share each section's lines out among entries, tables and the chapter."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from rulebinder.extract.inline import escaped, plain
from rulebinder.extract.labels import in_title_case
from rulebinder.extract.layouts import LINE_LAYOUTS, ROW_LAYOUTS
from rulebinder.extract.layouts.scope import Claim, PrintedEntry, Scope, name_match
from rulebinder.extract.patterns import Matcher
from rulebinder.extract.sections import Section, SourceLine, in_reading_order
from rulebinder.extract.to_markdown import as_markdown
from rulebinder.model.files.recipe import EntryRule, Recipe, SectionRule

_BOLD = re.compile(r"\*\*([^*]+)\*\*")


@dataclass(frozen=True, slots=True, eq=False)
class ClaimedEntry:
    """An entry that a rule found. `groups` are what the rule's `name` pattern captured."""

    rule: EntryRule
    printed: PrintedEntry
    name: str
    groups: dict[str, str]
    section: Section
    lines: list[SourceLine]
    captions: list[str]


@dataclass(slots=True)
class Shares:
    """A section's parts in order: entries, tables (as lists of rows), and the lines that are left.

    `headers` are the header rows of tables whose other rows became entries.
    """

    parts: list[ClaimedEntry | list[SourceLine] | SourceLine] = field(default_factory=list)
    headers: list[SourceLine] = field(default_factory=list)

    @property
    def entries(self) -> list[ClaimedEntry]:
        return [part for part in self.parts if isinstance(part, ClaimedEntry)]

    def add_row(self, row: SourceLine) -> None:
        if not row.opens and self.parts and isinstance(self.parts[-1], list):
            self.parts[-1].append(row)
        else:
            self.parts.append([row])


def share_out(
    sections: list[Section], recipe: Recipe, matcher: Matcher, from_examples: Mapping[Section, list[EntryRule]]
) -> Iterator[tuple[Section, SectionRule, Shares]]:
    """Each section that a rule or an example fits, unless it is part of an entry."""
    sharer = _Sharer(sections, matcher)
    rules = _rules_for(sections, recipe, matcher)
    for section in in_reading_order(sections):
        rule = rules[section]
        if section in from_examples:
            rule = rule or SectionRule(heading="")
            rule = rule.model_copy(update={"entries": (*from_examples[section], *rule.entries)})
        if rule and section not in sharer.within_entries:
            yield section, rule, sharer.share(section, rule)


def _rules_for(sections: list[Section], recipe: Recipe, matcher: Matcher) -> dict[Section, SectionRule | None]:
    """The first rule that fits each section, or else what it inherits from the section above it."""
    fit_counts = [0] * len(recipe.sections)
    rules: dict[Section, SectionRule | None] = {}

    def settle(section: Section) -> SectionRule | None:
        if section in rules:
            return rules[section]
        inherited = settle(section.parent) if section.parent else None
        fitting: list[SectionRule] = []
        for index, rule in enumerate(recipe.sections):
            # Once one fits, the others are tried only to keep their count.
            if (not fitting or rule.occurrence) and _fits(rule, section, matcher):
                fit_counts[index] += 1
                if rule.occurrence in (None, fit_counts[index]):
                    fitting.append(rule)
        if not fitting and inherited and inherited.subsections:
            fitting.append(inherited.model_copy(update={"entries": ()}))
        rules[section] = fitting[0] if fitting else None
        return rules[section]

    for section in sections:
        settle(section)
    return rules


def _fits(rule: SectionRule, section: Section, matcher: Matcher) -> bool:
    if not section.is_called(rule.heading, matcher):
        return False
    if rule.under is None:
        return True
    return section.parent is not None and section.parent.is_called(rule.under, matcher)


class _Sharer:
    def __init__(self, sections: list[Section], matcher: Matcher) -> None:
        self.matcher = matcher
        self.terms = _bold_terms(sections)
        self.within_entries: set[Section] = set()
        self.children: dict[Section | None, list[Section]] = {}
        for section in sections:
            self.children.setdefault(section.parent, []).append(section)

    def share(self, section: Section, rule: SectionRule) -> Shares:
        diverted = {line for line in section.lines if self._is_diverted(line, rule)}
        shares = self._share_lines(section, rule, diverted)
        for entry_rule in rule.entries:
            if entry_rule.layout == "section":
                self._take_the_rest(shares, entry_rule, section, diverted)
            elif entry_rule.layout == "inside":
                shares.parts += self._entries_inside(shares.entries, entry_rule)
        if any(entry_rule.layout in ROW_LAYOUTS for entry_rule in rule.entries):
            _leave_stray_rows_unclaimed(shares, diverted)
        for entry_rule in rule.entries:
            if entry_rule.layout == "headings":
                self._take_subsections(shares, entry_rule, section)
        return shares

    def _is_diverted(self, line: SourceLine, rule: SectionRule) -> bool:
        """Whether the line goes to the chapter, even where an entry would take it."""
        return line.is_note or any(self.matcher.search(prose.match, plain(line.text)) for prose in rule.prose)

    def _share_lines(self, section: Section, rule: SectionRule, diverted: set[SourceLine]) -> Shares:
        scope = Scope([line for line in section.lines if line not in diverted], self.terms, self.matcher)
        index_of = {line: index for index, line in enumerate(scope.lines)}
        shares = Shares()
        taken: set[SourceLine] = set()
        captions: list[str] = []
        for line in section.lines:
            if line in taken:
                continue
            first_claim = None if line in diverted else self._first_claim(scope, index_of[line], rule)
            if first_claim:
                entry_rule, claim = first_claim
                lines = [scope.lines[index] for index in claim.taken]
                taken.update(lines)
                for printed in claim.entries:
                    shares.parts.append(self._claimed(entry_rule, printed, section, lines, captions))
                if not claim.entries:
                    shares.headers += lines
            elif line.shape == "row" and rule.table and line not in diverted:
                shares.add_row(line)
            else:
                shares.parts.append(line)
                captions = [*captions, plain(line.text)]  # A new list, since earlier entries hold the old one.
        return shares

    def _first_claim(self, scope: Scope, at: int, rule: SectionRule) -> tuple[EntryRule, Claim] | None:
        for entry_rule in rule.entries:
            if entry_rule.layout not in LINE_LAYOUTS:
                continue
            claim = LINE_LAYOUTS[entry_rule.layout](scope, at, entry_rule)
            if claim and all(self._wants(entry_rule, printed) for printed in claim.entries):
                return entry_rule, claim
        return None

    def _take_subsections(self, shares: Shares, rule: EntryRule, section: Section) -> None:
        """For the `headings` layout: each section under this one is an entry, with its own as labelled parts."""
        for child in self.children.get(section, ()):
            if child in self.within_entries:
                continue
            below = self._sections_below(child)
            lines = list(child.lines)
            for inner in below:
                lines.append(SourceLine("prose", (f"**{escaped(inner.heading.text)}**",), inner.heading.spot))
                lines += inner.lines
            body = [line for line in lines if not line.is_note]
            printed = PrintedEntry(child.heading.text, child.heading.spot, body, copies=child.heading.copies)
            if self._wants(rule, printed):
                shares.parts.append(self._claimed(rule, printed, child, body, []))
                shares.parts += [line for line in lines if line.is_note]
                self.within_entries.update([child, *below])

    def _sections_below(self, section: Section) -> list[Section]:
        below = []
        for child in self.children.get(section, ()):
            below += [child, *self._sections_below(child)]
        return below

    def _take_the_rest(self, shares: Shares, rule: EntryRule, section: Section, diverted: set[SourceLine]) -> None:
        """For the `section` layout: the heading names an entry, whose text is all that nothing else took."""
        body = [part for part in shares.parts if isinstance(part, SourceLine) and part not in diverted]
        others = [part for part in shares.parts if not isinstance(part, SourceLine) or part in diverted]
        printed = PrintedEntry(section.heading.text, section.heading.spot, body)
        if self._wants(rule, printed):
            shares.parts = [self._claimed(rule, printed, section, body, []), *others]

    def _entries_inside(self, hosts: list[ClaimedEntry], rule: EntryRule) -> list[ClaimedEntry]:
        """For the `inside` layout: an entry that another one's text names and describes. The two share that text."""
        if not rule.name:
            return []
        entries = []
        for host in hosts:
            body = host.printed.body
            match = self.matcher.search(rule.name, plain(as_markdown(body)))
            if match:
                printed = replace(host.printed, name=match[0], tags=[], spot=body[0].spot)
                entries.append(self._claimed(rule, printed, host.section, body, []))
        return entries

    def _wants(self, rule: EntryRule, printed: PrintedEntry) -> bool:
        return name_match(rule, plain(printed.name), self.matcher) is not None

    def _claimed(
        self, rule: EntryRule, printed: PrintedEntry, section: Section, lines: list[SourceLine], captions: list[str]
    ) -> ClaimedEntry:
        printed_name = plain(printed.name)
        match = name_match(rule, printed_name, self.matcher)
        groups = {}
        if match:
            groups = {group: words for group, words in match.groupdict().items() if words}
        name = groups.get("name", printed_name).rstrip(":. ") or printed_name
        if rule.title_case:
            name = in_title_case(name)
        return ClaimedEntry(rule, printed, name, groups, section, lines, captions)


def _bold_terms(sections: list[Section]) -> frozenset[str]:
    terms: set[str] = set()
    for section in sections:
        for line in section.lines:
            terms.update(term.rstrip(":") for term in _BOLD.findall(line.text))
    return frozenset(terms)


def _leave_stray_rows_unclaimed(shares: Shares, diverted: set[SourceLine]) -> None:
    """Where rows are entries, one that fits no layout is an error, not prose."""
    kept = []
    for part in shares.parts:
        is_stray_row = isinstance(part, SourceLine) and part.shape == "row" and part not in diverted
        if not is_stray_row:
            kept.append(part)
    shares.parts = kept
