"""Decide which of a book's runs of names are its lists.

The book is gone through twice, from the innermost sections outwards. The first time, each run stands on its own
evidence. The second time, it is also weighed against the lists that were found the first time.
"""

from dataclasses import dataclass, field, replace

from rulebinder.extract.lists import english
from rulebinder.extract.lists.candidates import NEARLY_ALL, Candidate, RunMember, candidates_in
from rulebinder.extract.lists.evidence import FEWEST_ALIKE, MANY, MOST, Support, Verdict, shared_shape, weigh
from rulebinder.extract.lists.outline import OutlineNode, count_words
from rulebinder.extract.lists.usage import Usage

# A section with so many of the book's short labels is a stat block, even alone amid prose.
STAT_BLOCK_LABELS = 3
# A book with fewer headings than this under its title has chapters there, not entries.
FEWEST_WITHOUT_CHAPTERS = 8
# A book with so many sure entries has shown how it sets them.
FEWEST_TO_SHOW_HOW = 20


@dataclass(frozen=True, slots=True, eq=False)
class Listing:
    """A run of names, and the verdict on it. `kind` is set where the designer's example gave it one."""

    run: Candidate
    verdict: Verdict
    kind: str = ""


@dataclass(slots=True)
class BookSurvey:
    """The lists in the book's order, and the runs that are laid out as lists but stay prose."""

    lists: list[Listing] = field(default_factory=list)
    prose: list[Listing] = field(default_factory=list)

    def extend(self, other: "BookSurvey") -> None:
        self.lists += other.lists
        self.prose += other.prose


def all_candidates(top: OutlineNode, usage: Usage) -> dict[OutlineNode, list[Candidate]]:
    return {node: candidates_in(node, usage) for node in top.walk()}


def survey_book(
    top: OutlineNode, usage: Usage, candidates: dict[OutlineNode, list[Candidate]], pointed_to: list[Listing]
) -> BookSurvey:
    """`pointed_to` are the lists that the designer's examples gave, which nothing outweighs."""
    first = _Surveyor(usage, candidates, pointed_to, known=[]).survey(top)
    return _Surveyor(usage, candidates, pointed_to, known=first.lists).survey(top)


def sections_within_entries(lists: list[Listing]) -> set[OutlineNode]:
    within: set[OutlineNode] = set()
    for listing in lists:
        for member in listing.run.members:
            if member.node and listing.run.layout == "headings":
                within.update(member.node.walk())
    return within


def as_own_text(run: Candidate, member: RunMember) -> Candidate:
    """An entry that holds a list cannot take the sections under it, so it takes only its own text."""
    assert member.node is not None  # Only a heading has sections under it.
    return replace(run, node=member.node, layout="section", members=[member], others=())


@dataclass
class _Surveyor:
    usage: Usage
    candidates: dict[OutlineNode, list[Candidate]]
    pointed_to: list[Listing]
    known: list[Listing]

    def survey(self, node: OutlineNode) -> BookSurvey:
        below = {child: self.survey(child) for child in node.children}
        result = BookSurvey(lists=[listing for listing in self.pointed_to if listing.run.node is node])
        for candidate in self.candidates[node]:
            run = self._not_pointed_to(candidate)
            if run and run.layout == "headings":
                result.extend(self._survey_headings(run, below))
            elif run and (run.is_table or not _has_list_in_text(result)):
                self._file(run, self._weigh(run), result)
        within_entries = sections_within_entries(result.lists)
        for child in node.children:
            if child not in within_entries:
                result.extend(below[child])
        return result

    def _not_pointed_to(self, run: Candidate) -> Candidate | None:
        taken = set()
        for listing in self.pointed_to:
            if listing.run.node is run.node or listing.run.node.parent is run.node:
                taken.update(listing.run.members)
        left = [member for member in run.members if member not in taken]
        if len(left) == len(run.members):
            return run
        return run.keeping(left) if left and run.layout == "headings" else None

    def _file(self, run: Candidate, verdict: Verdict, result: BookSurvey) -> None:
        if verdict.is_list:
            result.lists.append(Listing(run, verdict))
        elif len(run.members) >= FEWEST_ALIKE and not run.is_table:
            result.prose.append(Listing(run, verdict))

    def _survey_headings(self, whole: Candidate, below: dict[OutlineNode, BookSurvey]) -> BookSurvey:
        result = BookSurvey()
        as_a_whole = weigh(whole, self.usage, Support())
        has_shape = as_a_whole.is_list and as_a_whole.is_sure
        free = []
        for member in whole.members:
            assert member.node is not None  # The members are headings.
            inner = below[member.node].lists
            is_stat_block = self._is_stat_block(member)
            if not any(self._is_apart(listing, is_host_shaped=has_shape or is_stat_block) for listing in inner):
                free.append(member)
            elif (is_stat_block or _has_head_of(whole, member)) and not _has_own_list(member, inner):
                verdict = Verdict(True, True, "it has the shape of the book's other entries")
                result.lists.append(Listing(as_own_text(whole, member), verdict))
        if not free:
            return result
        run = self._without_introductions(whole.keeping(free))
        verdict = self._weigh(run, is_beside_sections=len(free) < NEARLY_ALL * len(whole.members))
        if verdict.is_list and not verdict.is_sure and _are_chapters(run, whole, self.usage):
            verdict = Verdict(False, False, "they are chapters")
        stat_blocks = [member for member in run.members if self._is_stat_block(member)]
        if stat_blocks and not verdict.is_sure:
            run = run.keeping(stat_blocks)
            verdict = Verdict(True, True, "they have the labels of the book's other entries")
        self._file(run, verdict, result)
        return result

    def _is_stat_block(self, member: RunMember) -> bool:
        labels = {trait.value for trait in member.traits if trait.sort == "label"}
        return len(labels & self.usage.stat_labels) >= STAT_BLOCK_LABELS and not self.usage.is_part(member.name)

    def _is_apart(self, inner: Listing, *, is_host_shaped: bool) -> bool:
        """Whether a list is worth more than the section that holds it would be as one entry."""
        run = inner.run
        if inner.kind or run.layout == "section":
            return True
        if run.layout == "headings":
            return inner.verdict.is_sure or not is_host_shaped
        if not run.is_table and shared_shape(run) and len(run.members) >= FEWEST_ALIKE:
            return True
        if is_host_shaped or self.usage.is_part(run.node.title):
            return False
        is_announced = self.usage.is_english and english.announces_list(run.node.title)
        fills_section = sum(member.word_count for member in run.members) > MOST * count_words(run.node.lines)
        return is_announced or (len(run.members) >= MANY and fills_section)

    def _without_introductions(self, run: Candidate) -> Candidate:
        if shared_shape(run):
            return run.without_introductions()
        members = [member for member in run.members if not english.is_about_list(member.name, run.node.title)]
        return run.keeping(members) if members and self.usage.is_english else run

    def _weigh(self, run: Candidate, *, is_beside_sections: bool = False) -> Verdict:
        others = [listing for listing in self.known if listing.run.node is not run.node]
        alike = [each.run.node for each in others if (each.run.layout, each.run.style) == (run.layout, run.style)]
        sure_entries = sum(len(each.run.members) for each in others if each.verdict.is_sure)
        last_word = run.node.title.split()[-1:]
        support = Support(
            has_same_title=any(node.title.split()[-1:] == last_word for node in alike),
            has_same_style=any(_are_neighbours(node, run.node) for node in alike),
            is_beside_sections=is_beside_sections,
            has_surer_lists=sure_entries >= FEWEST_TO_SHOW_HOW,
            names_elsewhere=self._names_under_same_title(run) if run.layout == "headings" else 0,
        )
        verdict = weigh(run, self.usage, support)
        is_shaped = run.are_cards or (not run.is_table and shared_shape(run))
        if verdict.is_list and not is_shaped and _repeats_names(run, verdict, others):
            return Verdict(False, True, "they only come back to the entries of another list")
        return verdict

    def _names_under_same_title(self, run: Candidate) -> int:
        if not self.usage.is_part(run.node.title):
            return 0
        count = 0
        for node, candidates in self.candidates.items():
            if node.title == run.node.title and node is not run.node:
                count += sum(len(other.members) for other in candidates if other.style == run.style)
        return count


def _has_head_of(run: Candidate, member: RunMember) -> bool:
    """Whether it has the labels or the subtitle that mark the run as a list."""
    shared = member.traits & run.profile.keys()
    return bool(shared_shape(run)) and any(trait.sort in ("label", "subtitle") for trait in shared)


def _has_own_list(member: RunMember, inner: list[Listing]) -> bool:
    """One among its own lines, whose labels would pass for its own."""
    return any(listing.run.node is member.node and listing.run.layout != "headings" for listing in inner)


def _has_list_in_text(result: BookSurvey) -> bool:
    """Two layouts would take the same lines."""
    return any(listing.run.layout in ("labelled", "titled") for listing in result.lists)


def _are_neighbours(first: OutlineNode, second: OutlineNode) -> bool:
    return first.parent is second.parent and first.parent is not None and not first.parent.is_whole_book


def _are_chapters(run: Candidate, whole: Candidate, usage: Usage) -> bool:
    """The highest sections of a book are its chapters, unless they are very many or its title names them."""
    if not run.node.is_whole_book:
        return False
    if len(run.members) < len(whole.members) - 1 or any(each.node and each.node.children for each in run.members):
        return True
    is_announced = usage.is_english and english.announces_list(run.node.title) and not whole.others
    return len(run.members) < FEWEST_WITHOUT_CHAPTERS and not is_announced


def _repeats_names(run: Candidate, verdict: Verdict, others: list[Listing]) -> bool:
    """A summary or a commentary names the entries of a list that is set more prominently, is surer or is earlier."""
    line = run.node.section.heading.spot.line
    names: set[str] = set()
    for other in others:
        is_earlier = other.run.node.section.heading.spot.line < line
        comes_first = is_earlier if other.verdict.is_sure == verdict.is_sure else other.verdict.is_sure
        if run.layout != other.run.layout:
            comes_first = other.run.layout == "headings" or run.is_table
        is_twin = (other.run.style, other.run.node.title) == (run.style, run.node.title)
        if comes_first and not (is_twin and other.run.node.parent is not run.node.parent):
            names.update(name.casefold() for name in other.run.names)
    repeated = [name for name in run.names if name.casefold() in names]
    return len(repeated) >= MOST * len(run.members)
