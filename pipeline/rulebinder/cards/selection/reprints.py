"""What to print, and what to pull out, to bring a printed deck up to date.

A card is printed again exactly when it would print differently. Where all that goes into a card is the same, it is
not drawn at all. Otherwise both versions are drawn, with one stamp, and their pixels are compared.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rulebinder.cards.faces.face import Face
from rulebinder.cards.output.raster import fingerprints
from rulebinder.cards.renderer import Card, DeckRenderer, by_size
from rulebinder.model.decks import ChosenDeck
from rulebinder.model.findings import InputError, errors_in
from rulebinder.model.game import Entry


@dataclass(frozen=True, slots=True)
class Stale:
    """Copies of an old card that no longer belong in the deck."""

    entry: Entry
    stamp: str
    count: int
    reason: str


class DeckVersion:
    """A deck as one version of the game has it."""

    def __init__(self, renderer: DeckRenderer, deck: ChosenDeck) -> None:
        self.renderer = renderer
        self.deck = deck
        self.faces = renderer.faces(deck)
        self.sizes = {entry: renderer.size(deck, entry, face) for entry, face in self.faces.items()}

    def back(self, entry: Entry) -> Face:
        return self.renderer.back_face(entry, self.faces[entry])

    def printed(self, faces: Mapping[Entry, Face], *, backs: bool) -> dict[Entry, list[bytes]]:
        """The fingerprints of the fronts, or of the backs, of each entry that can be printed."""
        cards: list[Card] = []
        for fitting in self.renderer.fit(self.deck, faces):
            if not errors_in(fitting.findings):
                cards += self.renderer.cards_of(self.deck, fitting)
        printed: dict[Entry, list[bytes]] = {}
        for size, same_size in by_size(cards).items():
            sides = self.renderer.backs(same_size) if backs else [card.front for card in same_size]
            by_side = fingerprints(self.renderer, sides, size)
            for card, side in zip(same_size, sides, strict=True):
                printed.setdefault(card.entry, []).append(by_side[side])
        return printed


def compare_decks(old: DeckVersion, new: DeckVersion, *, with_backs: bool) -> tuple[ChosenDeck, list[Stale]]:
    """The cards of `new` that `old` lacks, and those of `old` to pull."""
    successors = _successors(old, new)
    changes = _changes(old, new, successors, with_backs=with_backs)
    lacking = dict(new.deck.copies)
    stale = []
    for entry, count in old.deck.copies.items():
        kept = 0
        if entry not in successors:
            reason = "removed"
        elif entry in changes:
            reason = changes[entry]
        else:
            reason = "fewer copies"
            kept = min(count, lacking[successors[entry]])
            lacking[successors[entry]] -= kept
        if kept < count:
            stale.append(Stale(entry, old.faces[entry].stamp, count - kept, reason))
    return replace(new.deck, copies={entry: count for entry, count in lacking.items() if count}), stale


def _successors(old: DeckVersion, new: DeckVersion) -> dict[Entry, Entry]:
    """What each old entry has become, under the same id or a new one."""
    by_id: dict[tuple[str, str], Entry] = {}
    for entry in new.deck.entries:
        by_id[entry.kind, entry.id] = entry
        for former_id in entry.former_ids:
            by_id.setdefault((entry.kind, former_id), entry)
    successors = {entry: by_id[entry.kind, entry.id] for entry in old.deck.entries if (entry.kind, entry.id) in by_id}

    # A card that does not show its id is the same card under another.
    matched = set(successors.values())
    by_name = {}
    for entry, face in new.faces.items():
        if entry not in matched and not face.has_stamp:
            by_name[entry.kind, entry.name] = entry
    for entry in old.deck.entries:
        if entry not in successors and (entry.kind, entry.name) in by_name:
            successors[entry] = by_name.pop((entry.kind, entry.name))
    return successors


def _changes(
    old: DeckVersion, new: DeckVersion, successors: Mapping[Entry, Entry], *, with_backs: bool
) -> dict[Entry, str]:
    """The old entries that now print differently, each with the reason."""
    all_are_suspect = old.renderer.unstamped != new.renderer.unstamped
    changes = {}
    suspects = {}
    for was, now in successors.items():
        if old.sizes[was] != new.sizes[now]:
            changes[was] = "new size"
        elif all_are_suspect or not _is_same(old.faces[was], new.faces[now]):
            suspects[was] = now
    for was in _differing(old, new, suspects, backs=False):
        changes[was] = _reason(old.faces[was], new.faces[successors[was]])
    if with_backs:
        suspects = {}
        for was, now in successors.items():
            if was not in changes and (all_are_suspect or not _is_same(old.back(was), new.back(now))):
                suspects[was] = now
        changes |= dict.fromkeys(_differing(old, new, suspects, backs=True), "new back")
    return changes


def _is_same(old: Face, new: Face) -> bool:
    """The digest leaves out a default look, which moves when a kind is added before this one."""
    return old.digest == new.digest and old.look == new.look


def _reason(old: Face, new: Face) -> str:
    if old.digest != new.digest:
        return "changed"
    if old.look != new.look:
        return "new colour, icon or border"
    return "new title or font"


def _differing(old: DeckVersion, new: DeckVersion, suspects: Mapping[Entry, Entry], *, backs: bool) -> list[Entry]:
    new_faces = {now: new.faces[now] for now in suspects.values()}
    old_faces = {was: replace(old.faces[was], stamp=new.faces[now].stamp) for was, now in suspects.items()}
    after = new.printed(new_faces, backs=backs)
    try:
        before = old.printed(old_faces, backs=backs)
    except InputError:
        # The old version cannot be drawn, so nothing shows that these cards are the same.
        return list(suspects)
    return [was for was, now in suspects.items() if was not in before or before[was] != after.get(now)]
