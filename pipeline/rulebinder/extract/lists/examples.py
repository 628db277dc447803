"""Take whatever is set like an entry that the designer points to."""

from dataclasses import dataclass
from typing import NamedTuple

from rulebinder.extract.lists.candidates import NEARLY_ALL, Candidate, RunMember
from rulebinder.extract.lists.evidence import FEWEST_ALIKE, MOST, Support, Verdict, shared_shape, weigh
from rulebinder.extract.lists.kinds import SAME_SHAPE, are_one_pattern
from rulebinder.extract.lists.naming import noun_in
from rulebinder.extract.lists.outline import OutlineNode
from rulebinder.extract.lists.shape import Profile, likeness, profile_of
from rulebinder.extract.lists.survey import Listing, as_own_text
from rulebinder.extract.lists.usage import Usage
from rulebinder.model.files.recipe import ExampleRule
from rulebinder.model.findings import did_you_mean, in_quotes
from rulebinder.model.text.names import short_name, slug

# Runs with no shape to go by are alike if neither's texts are usually this many times as long as the other's.
LENGTH_RATIO = 2.5


class ExampleNotFoundError(Exception):
    """`index` is the example's place among the others."""

    def __init__(self, index: int, message: str) -> None:
        super().__init__(message)
        self.index = index


@dataclass(frozen=True, slots=True, eq=False)
class _PointedEntry:
    """`profile` is the shape that it shares with its like, if it has one.

    `has_own_style` says that the book sets little else in the style of its name.
    """

    kind: str
    member: RunMember
    run: Candidate
    profile: Profile
    has_own_style: bool


class _Share(NamedTuple):
    """The members of a run that go to one example."""

    run: Candidate
    example: _PointedEntry
    members: list[RunMember]


def lists_like(
    rules: tuple[ExampleRule, ...], candidates: dict[OutlineNode, list[Candidate]], usage: Usage
) -> list[Listing]:
    runs = []
    for in_section in candidates.values():
        runs += in_section
    examples = [_find(index, rule, runs, usage) for index, rule in enumerate(rules)]
    shares: list[_Share] = []
    within_shaped_entries: set[OutlineNode] = set()
    for run in runs:
        # The traits of a stat block may be set like some other list, and are still the stat block's.
        is_part = run.node in within_shaped_entries
        in_reach = [each for each in examples if not is_part or each.profile or each.run.node.title == run.node.title]
        for share in _share_out(run, in_reach, usage):
            shares.append(share)
            for member in share.members:
                if member.node and share.example.profile:
                    within_shaped_entries.update(member.node.walk())
    holders: set[OutlineNode] = set()
    for share in shares:
        holders.update(share.run.node.lineage())
    listings = []
    for run, example, members in shares:
        verdict = Verdict(True, True, f"they are set like {example.member.name}")
        free = [member for member in members if member.node not in holders]
        if free:
            listings.append(Listing(run.keeping(free), verdict, example.kind))
        listings += [Listing(as_own_text(run, each), verdict, example.kind) for each in members if each not in free]
    return listings


def _share_out(run: Candidate, examples: list[_PointedEntry], usage: Usage) -> list[_Share]:
    alike = {example: set(_members_like(example, run, usage)) for example in examples}
    by_example: dict[_PointedEntry, list[RunMember]] = {}
    for member in run.members:
        fitting = [example for example in examples if member in alike[example]]
        if fitting:
            by_example.setdefault(_nearest(fitting, run, member, usage), []).append(member)
    return [_Share(run, example, members) for example, members in by_example.items()]


def _find(index: int, rule: ExampleRule, runs: list[Candidate], usage: Usage) -> _PointedEntry:
    """A name may also stand in a table of contents or a commentary, so the one in the surest run is taken."""
    wanted = slug(rule.like)
    found = []
    names = []
    for run in runs:
        names += run.names
        for member in run.members:
            if wanted in (slug(member.name), slug(short_name(member.name))):
                found.append((run, member))
    if not found:
        advice = did_you_mean(rule.like, names) or " Give its name alone, as the book prints it."
        message = f"No heading, run-in name or row of a table is called {in_quotes(rule.like)}.{advice}"
        raise ExampleNotFoundError(index, message)

    def sureness(place: tuple[Candidate, RunMember]) -> tuple[bool, ...]:
        run, member = place
        verdict = weigh(run, usage, Support())
        is_plain_prose = verdict.is_sure and not verdict.is_list
        is_named = any(_is_called(node, rule.kind, usage) for node in run.node.lineage())
        return not is_plain_prose, is_named, slug(member.name) == wanted, not run.is_table, verdict.is_list

    run, member = max(found, key=sureness)
    return _PointedEntry(rule.kind, member, run, _shape_to_go_by(member, run), _has_own_style(run, runs))


def _shape_to_go_by(member: RunMember, run: Candidate) -> Profile:
    if shared_shape(run) and member.traits & run.profile.keys():
        return run.profile
    labels = frozenset(trait for trait in member.traits if trait.sort == "label")
    return profile_of([labels]) if len(labels) > 1 else {}


def _has_own_style(own: Candidate, runs: list[Candidate]) -> bool:
    in_style = [run for run in runs if (run.layout, run.style) == (own.layout, own.style)]
    of_like_length = [run for run in in_style if _are_of_like_length(run, own)]
    return sum(len(run.members) for run in of_like_length) >= NEARLY_ALL * sum(len(run.members) for run in in_style)


def _are_of_like_length(first: Candidate, second: Candidate) -> bool:
    shorter, longer = sorted((first.usual_word_count, second.usual_word_count))
    return longer <= LENGTH_RATIO * shorter


def _is_called(node: OutlineNode, kind: str, usage: Usage) -> bool:
    noun = noun_in(node.title, usage)
    return noun is not None and slug(noun.head) in kind.split("-")


def _members_like(example: _PointedEntry, run: Candidate, usage: Usage) -> list[RunMember]:
    if run.layout != example.run.layout:
        return []
    if example.profile:
        return _members_of_its_shape(example, run, usage)
    if run is example.run:
        return run.members
    if run.style != example.run.style or run.is_table or not _is_plainly_alike(run, example, usage):
        return []
    return [member for member in run.members if not (member.node and member.node.children)]


def _members_of_its_shape(example: _PointedEntry, run: Candidate, usage: Usage) -> list[RunMember]:
    if run.style != example.run.style and not are_one_pattern(run, example.run, usage):
        return []
    is_alike = likeness(run.profile, example.profile) >= SAME_SHAPE
    if run.layout != "headings":
        return run.members if is_alike or run is example.run else []
    if is_alike:
        return run.without_introductions().members
    return [member for member in run.members if _has_shape(member, example.profile)]


def _has_shape(member: RunMember, profile: Profile) -> bool:
    shared = sum(share for trait, share in profile.items() if trait in member.traits)
    return shared >= SAME_SHAPE * sum(profile.values())


def _is_plainly_alike(run: Candidate, example: _PointedEntry, usage: Usage) -> bool:
    """For a run in the style of an example that has no shape. Prose may be set in that style too."""
    own = example.run
    if run.node.title == own.node.title and run.node.parent is not own.node.parent:
        return True
    verdict = weigh(run, usage, Support(has_same_style=True))
    is_plain_prose = verdict.is_sure and not verdict.is_list
    is_commentary = len([name for name in run.names if usage.titles[name] > 1]) >= MOST * len(run.members)
    has_other_shape = bool(shared_shape(run)) and not _same_noun(run, own, usage)
    if is_plain_prose or is_commentary or has_other_shape:
        return False
    if verdict.is_list and _same_noun(run, own, usage):
        return True
    if len(run.members) < (2 if run.layout == "headings" else FEWEST_ALIKE):
        return False
    return _are_of_like_length(run, own) and (example.has_own_style or verdict.is_list)


def _same_noun(first: Candidate, second: Candidate, usage: Usage) -> bool:
    one, other = (noun_in(run.node.title, usage) for run in (first, second))
    return one is not None and other is not None and one.head == other.head


def _nearest(examples: list[_PointedEntry], run: Candidate, member: RunMember, usage: Usage) -> _PointedEntry:
    """Of examples that are set alike: the one of that name, or in that section, or under that title, or last before."""
    # Only headings can be shared out one by one. Other layouts take all of a section's names.
    line = (member.node or run.node).section.heading.spot.line

    def nearness(example: _PointedEntry) -> tuple[bool | float, ...]:
        own_line = (example.member.node or example.run.node).section.heading.spot.line
        is_before = own_line <= line
        return (
            example.member.name == member.name and run.layout == "headings",
            example.run is run,
            example.run.node.title == run.node.title,
            _same_noun(example.run, run, usage),
            round(likeness(example.profile, run.profile), 1),
            is_before,
            own_line if is_before else -own_line,
        )

    return max(examples, key=nearness)
