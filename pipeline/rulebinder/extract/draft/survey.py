"""Find the sections that hold lists of entries, and how each list is laid out."""

import re
from collections import Counter
from dataclasses import dataclass, field
from statistics import median

from rulebinder.extract.draft.naming import is_about_list, is_divider, is_explanation, names_a_list
from rulebinder.extract.draft.outline import (
    MOST,
    WHOLE_BOOK,
    Node,
    are_alphabetical,
    labels_of,
    open_alike,
    share_labels,
    with_like_labels,
)
from rulebinder.extract.inline import plain
from rulebinder.extract.labels import opening_of
from rulebinder.extract.layouts.in_text import names_in
from rulebinder.extract.layouts.scope import is_bare_name, is_title
from rulebinder.extract.sections import SourceLine, header_and_rows, tables_in
from rulebinder.model.files.recipe import Layout

FEWEST_ENTRIES = 3
FEWEST_UNMARKED_ENTRIES = 4
# Under a title that does not say that a list follows.
FEWEST_UNANNOUNCED = 5
MANY = 8
LONGEST_USUAL_ENTRY = 260  # words
WIDEST_SPREAD = 5
LONGEST_VALUE = 8  # words
SHORTEST_TEXT = 4  # words
ASIDES = ("Example", "Examples", "Note", "Notes", "Tip", "Special", "Optional", "Important", "Warning")


@dataclass(frozen=True, slots=True)
class Listing:
    """Entries in or under one section. `others` are names there that are not entries. `evidence` is for the report."""

    node: Node
    layout: Layout
    evidence: str
    is_sure: bool
    names: list[str]
    bodies: list[list[SourceLine]]
    others: tuple[str, ...] = ()
    members: tuple[Node, ...] = ()


def find_listings(top: Node) -> tuple[list[Listing], list[Listing]]:
    """The lists of entries, and those that are laid out as lists but read as prose."""
    survey = _Survey(top)
    listings = survey.listings(top)
    absorbed = {node for listing in listings for member in listing.members for node in member.walk()}
    return listings, [listing for listing in survey.prose if listing.node not in absorbed]


@dataclass(slots=True)
class _Survey:
    top: Node
    labels: set[str] = field(default_factory=set)
    titles: Counter[str] = field(default_factory=Counter)
    prose: list[Listing] = field(default_factory=list)

    def __post_init__(self) -> None:
        """A name that comes back again and again is a label within entries, not an entry."""
        values: dict[str, list[int]] = {}
        for node in self.top.walk():
            self.titles[node.title] += 1
            for opening in filter(None, (opening_of(line.text) for line in node.lines if line.shape != "row")):
                values.setdefault(opening.name, []).append(len(opening.rest.split()))
        self.labels = {
            name for name, sizes in values.items() if len(sizes) > (2 if median(sizes) <= LONGEST_VALUE else 3)
        }

    def listings(self, node: Node) -> list[Listing]:
        below = {child: self.listings(child) for child in node.children}
        headed = self._unless_prose(self._headed(node, below))
        inner = [each for child in node.children if not (headed and child in headed.members) for each in below[child]]
        own = [self._unless_prose(self._labelled(node) or _titled(node)), _tabled(node), headed]
        return [*filter(None, own), *inner]

    def _unless_prose(self, listing: Listing | None) -> Listing | None:
        if listing and _reads_as_prose(listing):
            self.prose.append(listing)
            return None
        return listing

    def _headed(self, node: Node, below: dict[Node, list[Listing]]) -> Listing | None:
        if cards := [child for child in node.children if child.section.heading.copies]:
            return _of_members(node, cards, "each is a card", is_sure=True)
        written = [child for child in node.children if child.lines or self._has_only_parts(child)]
        has_labels = share_labels([child.lines for child in written])
        written = [
            child
            for child in written
            if (has_labels and labels_of(child.lines)) or not is_about_list(child.title, node.title)
        ]
        # An entry may have parts with names of their own, but it cannot hold what is plainly a list of entries.
        members = [child for child in written if not any(map(self._is_plain_list, below[child]))]
        if evidence := _likeness(members):
            return _of_members(node, members, evidence, is_sure=True)
        if guess := self._guess(node, [child for child in members if not any(map(self._is_apart, below[child]))]):
            return guess
        some = with_like_labels(members)
        return _of_members(node, some, "they have the same labels", is_sure=True) if len(some) > 2 else None

    def _guess(self, node: Node, members: list[Node]) -> Listing | None:
        if sum(_is_mostly_table(member) for member in members) > len(members) / 2:
            return None
        sizes = sorted(child.words() for child in members)
        if not members or median(sizes) > LONGEST_USUAL_ENTRY or self._are_parts(members):
            return None
        # A book's own title may be a plural too, but then some of what stands under it is no entry.
        is_book_title = _is_highest(node) and (len(members) < len(node.children) or re.search(r"&|\band\b", node.title))
        are_enough = len(members) > (1 if 2 * len(members) >= len(node.children) else 2) and sizes[-2] >= SHORTEST_TEXT
        if is_divider(node.title) or (names_a_list(node.title) and are_enough and not is_book_title):
            return _of_members(node, members, "the section's title names them", is_sure=False)
        spread = sizes[-1 - len(sizes) // 10] / max(1, sizes[len(sizes) // 10])
        is_even = spread <= (WIDEST_SPREAD if len(members) < MANY else WIDEST_SPREAD**2)
        is_whole = len(members) >= len(node.children) - (1 + len(members) // MANY if node.title else 0)
        if len(members) >= FEWEST_UNMARKED_ENTRIES and is_even and is_whole and not _is_chapters(node, members):
            return _of_members(node, members, "they are short and of a like length", is_sure=False)
        return None

    def _are_parts(self, nodes: list[Node]) -> bool:
        """Titles that come back under other headings, such as `Actions`."""
        return sum(self.titles[node.title] > 2 for node in nodes) >= len(nodes) / 2

    def _is_plain_list(self, listing: Listing) -> bool:
        title = listing.node.title
        if is_divider(title):
            return True
        if listing.layout == "headings":
            return listing.is_sure and not self._are_parts(list(listing.members))
        is_named = names_a_list(title) and self.titles[title] < 3 and len(listing.bodies) > FEWEST_UNMARKED_ENTRIES
        return listing.layout == "labelled" and (is_named or share_labels(listing.bodies))

    def _has_only_parts(self, node: Node) -> bool:
        return bool(node.children) and all(self.titles[child.title] > 2 for child in node.children)

    def _is_apart(self, listing: Listing) -> bool:
        """Whether a list is worth more than the section that holds it would be as one entry."""
        if listing.layout == "headings":
            return not self._has_only_parts(listing.node)
        fills_section = len(listing.bodies) + sum(map(len, listing.bodies)) > MOST * len(listing.node.lines)
        return names_a_list(listing.node.title) or (len(listing.bodies) >= MANY and fills_section)

    def _labelled(self, node: Node) -> Listing | None:
        lines = node.lines
        openings = [opening.name for line in lines if line.shape != "row" and (opening := opening_of(line.text))]
        counts = Counter(openings)
        # In a long list, a name that other lists have too is still a name.
        is_long = sum(name not in self.labels for name in openings) >= max(MANY, (1 + MOST) / 2 * len(openings))
        others = {
            name for name in counts if name in ASIDES or (name in self.labels and (counts[name] > 1 or not is_long))
        }
        others |= {name for name in counts if counts[name] > max(2, len(openings) / 6)}
        # Two or three entries, each with the same labels.
        others |= {name for name in counts if counts[name] > 1 and counts[name] >= len(counts) / 3}
        names = names_in(lines, lambda name: name not in others)
        starts = list(names)
        if len(starts) < (2 if is_divider(node.title) else FEWEST_ENTRIES):
            return None
        bodies = [lines[start + 1 : end] for start, end in zip(starts, [*starts[1:], len(lines)], strict=True)]
        has_labels = share_labels(bodies)
        texts = [names[at].rest or "".join(line.text for line in lines[at + 1 : at + 2]) for at in starts]
        is_worded = median(len(text.split()) for text in texts) >= SHORTEST_TEXT
        # The rest of a stat block looks like a list of names, but most of its lines have the usual labels.
        is_stat_block = not has_labels and len(openings) - len(starts) > len(starts)
        if is_stat_block or not (is_worded or has_labels):
            return None
        is_sure = has_labels or names_a_list(node.title) or is_divider(node.title) or len(starts) >= MANY
        evidence = "each starts with its name"
        unless = tuple(name for name in counts if name in others)
        return Listing(node, "labelled", evidence, is_sure, [each.name for each in names.values()], bodies, unless)


def _reads_as_prose(listing: Listing) -> bool:
    """No title outweighs the strong signs of a list."""
    if (listing.members and listing.is_sure) or share_labels(listing.bodies) or are_alphabetical(listing.names):
        return False
    title = listing.node.title
    is_slight = listing.layout == "labelled" and not listing.is_sure and len(listing.names) < FEWEST_UNANNOUNCED
    return is_explanation(title, listing.names, are_headings=bool(listing.members)) or (
        is_slight and not _is_highest(listing.node)
    )


def _of_members(node: Node, members: list[Node], evidence: str, *, is_sure: bool) -> Listing:
    titles = {member.title for member in members}
    others = tuple(dict.fromkeys(child.title for child in node.children if child.title not in titles))
    taken = tuple(child for child in node.children if child.title in titles)
    names, bodies = [member.title for member in taken], [member.lines for member in taken]
    return Listing(node, "headings", evidence, is_sure, names, bodies, others, taken)


def _likeness(members: list[Node]) -> str:
    """What shows that sections are entries of one kind, if anything does."""
    bodies = [member.lines for member in members if not _is_mostly_table(member)]
    if share_labels(bodies):
        return "they have the same labels"
    if open_alike(bodies):
        return "they open alike"
    return "they are in alphabetical order" if are_alphabetical([member.title for member in members]) else ""


def _is_mostly_table(node: Node) -> bool:
    return sum(len(line.text.split()) for line in node.lines if line.shape == "row") > node.words() / 2


def _is_highest(node: Node) -> bool:
    """Whether it is the whole document, or the title over nearly all of it."""
    return node.parent is None or (node.parent.parent is None and node.words() > WHOLE_BOOK * node.parent.words())


def _is_chapters(node: Node, members: list[Node]) -> bool:
    """The highest sections of a book are its chapters, unless there are very many."""
    return _is_highest(node) and (
        len(members) < 2 * FEWEST_UNMARKED_ENTRIES or any(member.children for member in members)
    )


def _titled(node: Node) -> Listing | None:
    """Names on lines of their own, where nothing marks them as headings."""
    lines = node.lines
    starts = [at for at, line in enumerate(lines) if is_bare_name(line)]
    bodies = [lines[start + 1 : end] for start, end in zip(starts, [*starts[1:], len(lines)], strict=False)]
    written = [body for body in bodies if body and body[0].shape == "prose" and plain(body[-1].text).endswith(".")]
    names = {
        plain(lines[start].text) for start in starts if lines[start].opens and re.search(r"\w{3}", lines[start].text)
    }
    if min(len(written), len(names)) < max(FEWEST_UNMARKED_ENTRIES, 0.8 * len(starts)):
        return None
    return Listing(
        node,
        "titled",
        "each has its name on a line of its own",
        share_labels(bodies),
        [plain(lines[at].text) for at in starts],
        bodies,
    )


def _tabled(node: Node) -> Listing | None:
    """Tables with a name and a description for each thing. A layout takes all a section's tables, so all must fit."""
    tables = tables_in(node.lines)
    has_headers = all(map(_has_header, tables))
    layout: Layout = "columns" if has_headers else "rows"
    parts = [header_and_rows(table)[1] for table in tables] if has_headers else tables
    rows = [row for body in parts for row in body]
    each_fits = has_headers and all(map(_describes_things, parts))
    if not tables or not (each_fits or (not any(table[0].header for table in tables) and _describes_things(rows))):
        return None
    bodies = [[row] for row in rows if row.cells[0] and is_title(row.cells[0])]
    return Listing(
        node, layout, "each row has a name and a description", True, [plain(row.cells[0]) for [row] in bodies], bodies
    )


def _has_header(table: list[SourceLine]) -> bool:
    is_brief = all(cell and len(cell.split()) < SHORTEST_TEXT for cell in table[0].cells)
    return bool(table[0].header) or (is_brief and not any(map(_is_text_row, table)))


def _is_text_row(row: SourceLine) -> bool:
    return len(row.filled) == 1 and not is_title(row.filled[0])


def _describes_things(table: list[SourceLine]) -> bool:
    rows = [row for row in table if len(row.filled) > 1]
    names = {plain(row.cells[0]) for row in rows}
    good = [name for name in names if is_title(name) and name[0].isupper() and not re.search(r"\d", name)]
    if len(good) < max(FEWEST_ENTRIES, (1 + MOST) / 2 * len(rows)):
        return False
    has_text_rows = sum(map(_is_text_row, table)) > MOST * len(rows)
    return has_text_rows or median(max(len(cell.split()) for cell in row.cells[1:]) for row in rows) > SHORTEST_TEXT
