"""Every run of names that are set alike within one section, whether it proves to be a list or prose."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from statistics import median

from rulebinder.extract.inline import plain
from rulebinder.extract.labels import opening_of
from rulebinder.extract.layouts.in_text import LEAST_SHARE_OF_A_FORM, names_in
from rulebinder.extract.layouts.scope import is_bare_name, is_title, prose_line
from rulebinder.extract.lists.english import ASIDES
from rulebinder.extract.lists.outline import OutlineNode, count_words
from rulebinder.extract.lists.shape import Profile, Trait, profile_of, traits_of, usual_traits
from rulebinder.extract.lists.usage import Usage
from rulebinder.extract.sections import SourceLine, header_and_rows, tables_in
from rulebinder.model.files.recipe import Layout
from rulebinder.model.text.names import short_name, slug

# Where this share of so many names or more are the section's own, the few that others have too are names as well.
NEARLY_ALL, LONG_LIST = 0.8, 8
# A cell of fewer words than this is a header's or a figure.
SHORTEST_TEXT = 4
# Five names fall in alphabetical order by chance once in 120 runs. A long list may have a few out of place.
FEWEST_IN_ORDER, SHARE_IN_ORDER = 5, 0.85
# The sections that introduce or close a list are no more than so many, or this share of it.
MOST_INTRODUCTIONS, SHARE_OF_INTRODUCTIONS = 2, 0.2

# A column of rolls or ranks may stand before the names.
_NUMBER_CELL = re.compile(r"[\d\s.,+–—-]*")


@dataclass(frozen=True, eq=False)
class RunMember:
    """A name and what follows it. `node` is its section, if the name is a heading."""

    name: str
    lines: list[SourceLine]
    traits: frozenset[Trait]
    node: OutlineNode | None = None

    @cached_property
    def word_count(self) -> int:
        return self.node.word_count if self.node else count_words(self.lines)

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def words_outside_tables(self) -> int:
        return self.word_count - count_words([line for line in self.lines if line.shape == "row"])


@dataclass(frozen=True, eq=False)
class Candidate:
    """Names in or under one section, all in one `style`.

    `others` are the names there that the layout would take too, but that are not members. For a table, `headers` are
    those of its tables, and `name_column` counts from 0.
    """

    node: OutlineNode
    layout: Layout
    style: str
    members: list[RunMember]
    others: tuple[str, ...] = ()
    headers: tuple[tuple[str, ...], ...] = ()
    name_column: int = 0

    @property
    def names(self) -> list[str]:
        return [member.name for member in self.members]

    @property
    def is_table(self) -> bool:
        return self.layout in ("columns", "rows")

    @property
    def are_cards(self) -> bool:
        return any(member.node and member.node.section.heading.copies for member in self.members)

    @cached_property
    def profile(self) -> Profile:
        return profile_of([member.traits for member in self.members])

    @cached_property
    def usual_word_count(self) -> float:
        return median(member.words_outside_tables for member in self.members)

    def without_introductions(self) -> "Candidate":
        """A list may open or close with sections about itself, set like its entries but without their shape."""
        if self.are_cards:
            return self
        usual = usual_traits([member.traits for member in self.members])
        shaped = [at for at, member in enumerate(self.members) if member.traits & usual.keys()]
        if are_alphabetical(self.names):
            # One that keeps to the list's order is in the list.
            names = [slug(name) for name in self.names]
            if names[0] <= names[1]:
                shaped.insert(0, 0)
            if names[-2] <= names[-1]:
                shaped.append(len(names) - 1)
        most = max(MOST_INTRODUCTIONS, SHARE_OF_INTRODUCTIONS * len(self.members))
        start, end = 0, len(self.members)
        if shaped and shaped[0] <= most:
            start = shaped[0]
        if shaped and end - 1 - shaped[-1] <= most:
            end = shaped[-1] + 1
        return self.keeping(self.members[start:end])

    def keeping(self, members: list[RunMember]) -> "Candidate":
        """The same, with only these members. A recipe tells names apart by their words, so namesakes stay."""
        names = {member.name for member in members}
        kept = [member for member in self.members if member.name in names]
        others = [name for name in self.names if name not in names]
        return replace(self, members=kept, others=tuple(dict.fromkeys([*self.others, *others])))


def are_alphabetical(names: list[str]) -> bool:
    """Numbered names are in order anyway."""
    numbered = [name for name in names if re.search(r"\d", name)]
    if len(names) < FEWEST_IN_ORDER or len(numbered) > len(names) / 2:
        return False
    rising = [first for first, second in pairwise(map(slug, names)) if first <= second]
    return len(rising) >= SHARE_IN_ORDER * (len(names) - 1)


def candidates_in(node: OutlineNode, usage: Usage) -> list[Candidate]:
    """Those among the section's own lines, and then those among the headings under it."""
    found = [_run_in_names(node, usage), _bare_names(node), *_tables(node), *_headings(node, usage)]
    return [candidate for candidate in found if candidate and candidate.members]


def _headings(node: OutlineNode, usage: Usage) -> list[Candidate]:
    by_style: dict[str, list[RunMember]] = {}
    for child in node.children:
        if (child.word_count or child.section.heading.copies) and not _is_own_stat_block(child, usage):
            by_style.setdefault(child.style, []).append(_section_as_member(child, usage))
    candidates = []
    for style, members in by_style.items():
        names = {member.name for member in members}
        others = dict.fromkeys(child.title for child in node.children if child.title not in names)
        candidates.append(Candidate(node, "headings", style, members, tuple(others)))
    return candidates


def _is_own_stat_block(node: OutlineNode, usage: Usage) -> bool:
    """An entry may describe itself first, and give its name again over its figures."""
    if node.parent is None or slug(short_name(node.title)) != slug(short_name(node.parent.title)):
        return False
    return all(sibling is node or usage.is_part(sibling.title) for sibling in node.parent.children)


def _section_as_member(node: OutlineNode, usage: Usage) -> RunMember:
    """Its shape takes in the parts under it that other sections have too."""
    lines = list(node.lines)
    traits = traits_of(node.lines)
    for child in node.children:
        if usage.is_part(child.title):
            traits.add(Trait("part", child.title.casefold()))
            if not node.lines:
                traits |= traits_of(child.lines)
            lines += child.lines
        elif _is_own_stat_block(child, usage):
            stat_block = _section_as_member(child, usage)
            traits |= stat_block.traits
            lines += stat_block.lines
    return RunMember(node.title, lines, frozenset(traits), node)


def _run_in_names(node: OutlineNode, usage: Usage) -> Candidate | None:
    lines = node.lines
    openings = [opening_of(line.text, small_letters=True) for line in lines if line.shape != "row"]
    labels = _labels_among([opening.name for opening in openings if opening], usage)
    names = names_in(lines, lambda name: name not in labels, small_letters=True)
    if not names:
        return None
    starts = list(names)
    members = []
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        opening = names[start]
        first_words = [prose_line(opening.rest, lines[start])] if opening.rest else []
        below = lines[start + 1 : end]
        members.append(RunMember(opening.name, [*first_words, *below], frozenset(traits_of(below))))
    style = f"{names[starts[0]].form} {lines[starts[0]].shape}"
    return Candidate(node, "labelled", style, members, tuple(labels))


def _labels_among(names: list[str], usage: Usage) -> list[str]:
    """Those of a section's run-in names that are labels within entries."""
    counts = Counter(names)
    own = [name for name in names if name not in usage.labels]
    is_long_list = len(own) >= max(LONG_LIST, NEARLY_ALL * len(names))
    labels = []
    for name, count in counts.items():
        is_label_elsewhere = name in usage.labels and (count > 1 or not is_long_list)
        is_frequent = count > max(2, LEAST_SHARE_OF_A_FORM * len(names))
        # Two or three entries, each with the same labels.
        is_in_each = count > 1 and 3 * count >= len(counts)
        if name in ASIDES or is_label_elsewhere or is_frequent or is_in_each:
            labels.append(name)
    return labels


def _bare_names(node: OutlineNode) -> Candidate | None:
    """Names on lines of their own, where nothing marks them as headings."""
    lines = node.lines
    starts = [at for at, line in enumerate(lines) if is_bare_name(line)]
    members = []
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        name, body = plain(lines[start].text), lines[start + 1 : end]
        is_described = body and body[0].shape == "prose" and plain(body[-1].text).endswith(".")
        if is_described and lines[start].opens and re.search(r"\w{3}", name):
            members.append(RunMember(name, body, frozenset(traits_of(body))))
    # The layout takes every short line for a name, so nearly all of them must be one.
    if len({member.name for member in members}) < NEARLY_ALL * len(starts):
        return None
    return Candidate(node, "titled", "", members)


def _tables(node: OutlineNode) -> list[Candidate]:
    """Tables that have the same columns, apart from the one with the names, are one list."""
    tables = tables_in(node.lines)
    if tables and not any(map(_has_header, tables)):
        rows = [line for line in node.lines if line.shape == "row" and len(line.filled) > 1]
        return [Candidate(node, "rows", "", _named_rows(rows, 0, frozenset()))]
    by_columns: dict[tuple[int, frozenset[Trait]], list[list[SourceLine]]] = {}
    for table in filter(_has_header, tables):
        header, rows = header_and_rows(table)
        column = _name_column(rows)
        titles = [plain(title).casefold() for at, title in enumerate(header) if at != column]
        traits = frozenset(Trait("label", title) for title in titles)
        by_columns.setdefault((column, traits), []).append(table)
    candidates = []
    for (column, traits), alike in by_columns.items():
        headers, members = [], []
        for header, rows in map(header_and_rows, alike):
            headers.append(tuple(map(plain, header)))
            members += _named_rows([row for row in rows if len(row.filled) > 1], column, traits)
        candidates.append(Candidate(node, "columns", "", members, headers=tuple(headers), name_column=column))
    return candidates


def _has_header(table: list[SourceLine]) -> bool:
    is_brief = all(cell and len(cell.split()) < SHORTEST_TEXT for cell in table[0].cells)
    return bool(table[0].header) or (is_brief and not any(map(is_text_row, table)))


def is_text_row(row: SourceLine) -> bool:
    """One that only goes on with the text of the row above."""
    return row.shape == "row" and len(row.filled) == 1 and not is_title(row.filled[0])


def _name_column(rows: list[SourceLine]) -> int:
    full_rows = [row for row in rows if len(row.filled) > 1]
    are_numbered = all(len(row.cells) > 2 and _NUMBER_CELL.fullmatch(plain(row.cells[0])) for row in full_rows)
    return 1 if full_rows and are_numbered else 0


def _named_rows(rows: list[SourceLine], column: int, traits: frozenset[Trait]) -> list[RunMember]:
    return [RunMember(plain(row.cells[column]), [row], traits) for row in rows if row.cells[column]]
