"""Gather a book's lists into kinds. The parts of one pattern are one kind, wherever they stand."""

from dataclasses import dataclass, field

from rulebinder.extract.lists import english
from rulebinder.extract.lists.candidates import Candidate
from rulebinder.extract.lists.naming import UNNAMED_KIND, Noun, noun_for, noun_in
from rulebinder.extract.lists.shape import Profile, likeness, profile_of
from rulebinder.extract.lists.survey import STAT_BLOCK_LABELS, Listing
from rulebinder.extract.lists.usage import Usage
from rulebinder.model.files.kinds import RESERVED_KINDS
from rulebinder.model.text.names import slug

# Two runs with at least the first of these in common have one shape. With less than the second, they are two lists.
SAME_SHAPE, OTHER_SHAPE = 0.5, 0.25

Pattern = list[Listing]


@dataclass(slots=True)
class ListedKind:
    """`words` are those that its id was made from. Its lists are in the book's order."""

    words: str
    listings: list[Listing] = field(default_factory=list)


def sort_into_kinds(lists: list[Listing], usage: Usage) -> dict[str, ListedKind]:
    kinds: dict[str, ListedKind] = {}
    for listing in lists:
        if listing.kind:
            kinds.setdefault(listing.kind, ListedKind(listing.kind)).listings.append(listing)
    patterns = _patterns([listing for listing in lists if not listing.kind], usage)
    # Where two would have one name, the larger keeps it.
    patterns.sort(key=lambda pattern: -sum(len(listing.run.members) for listing in pattern))
    nouns = []
    for pattern in patterns:
        runs = [listing.run for listing in pattern]
        nouns.append(noun_for(runs, usage))
    heads = [noun.head for noun in nouns] + list(kinds)
    for pattern, noun in zip(patterns, nouns, strict=True):
        words = noun.head if heads.count(noun.head) > 1 else noun.phrase
        namesake = kinds.get(_kind_id(words))
        if namesake and not noun.is_own and _differ(_profile(namesake.listings), _profile(pattern)):
            words = _other_name(pattern, noun, usage)
        kinds.setdefault(_kind_id(words), ListedKind(words)).listings.extend(pattern)
    order = {listing: at for at, listing in enumerate(lists)}
    for kind in kinds.values():
        kind.listings.sort(key=order.__getitem__)
    return dict(sorted(kinds.items(), key=lambda item: order[item[1].listings[0]]))


def _patterns(lists: list[Listing], usage: Usage) -> list[Pattern]:
    patterns: list[Pattern] = []
    for listing in lists:
        for pattern in patterns:
            if any(are_one_pattern(listing.run, other.run, usage) for other in pattern):
                pattern.append(listing)
                break
        else:
            patterns.append([listing])
    return patterns


def are_one_pattern(first: Candidate, second: Candidate, usage: Usage) -> bool:
    if first.are_cards or second.are_cards:
        return False  # A deck says itself what its kinds are.
    shared_labels = [trait for trait in first.profile.keys() & second.profile.keys() if trait.sort == "label"]
    # A long name may be set smaller to fit, but many labels in common outweigh that.
    is_set_alike = first.style == second.style or len(shared_labels) >= STAT_BLOCK_LABELS
    if not is_set_alike or first.is_table != second.is_table:
        return False
    if first.profile and second.profile:
        has_one_shape = likeness(first.profile, second.profile) >= SAME_SHAPE
        # One label or column, such as `Cost`, may well be common to lists that their titles tell apart.
        is_slight = len(shared_labels) == len(first.profile) == 1
        return has_one_shape and not (is_slight and _name_other_things(first, second, usage))
    parent = first.node.parent
    are_neighbours = parent is second.node.parent and parent is not None and not parent.is_whole_book
    return are_neighbours and not first.profile and not second.profile and not usage.is_english


def _name_other_things(first: Candidate, second: Candidate, usage: Usage) -> bool:
    titles = (first.node.title, second.node.title)
    if not usage.is_english or not all(map(english.names_things, titles)):
        return False
    return len({english.subject_of(title).split()[-1] for title in titles}) > 1


def _profile(listings: list[Listing]) -> Profile:
    shapes = []
    for listing in listings:
        shapes += [member.traits for member in listing.run.members]
    return profile_of(shapes)


def _differ(first: Profile, second: Profile) -> bool:
    return bool(first or second) and likeness(first, second) < OTHER_SHAPE


def _other_name(pattern: Pattern, taken: Noun, usage: Usage) -> str:
    """For the second of two lists that stand under one title."""
    largest = max(pattern, key=lambda listing: len(listing.run.members))
    own = noun_in(largest.run.node.title, usage)
    if own and own.head != taken.head:
        return own.phrase
    return f"{taken.qualifier or 'other'} {taken.head}"


def _kind_id(words: str) -> str:
    kind = slug(words)
    return f"{kind}-{UNNAMED_KIND}" if kind in RESERVED_KINDS else kind
