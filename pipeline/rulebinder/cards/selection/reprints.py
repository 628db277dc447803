"""What to print, and what to pull out, to bring a printed deck up to date."""

from dataclasses import dataclass, replace

from rulebinder.cards.faces.face import Face
from rulebinder.cards.faces.looks import Look
from rulebinder.cards.renderer import DeckRenderer
from rulebinder.model.decks import ChosenDeck
from rulebinder.model.game import Entry


@dataclass(frozen=True, slots=True)
class Stale:
    """Copies of an old card that no longer belong in the deck."""

    entry: Entry
    stamp: str
    count: int
    reason: str


def compare_decks(
    old_renderer: DeckRenderer, old: ChosenDeck, renderer: DeckRenderer, new: ChosenDeck
) -> tuple[ChosenDeck, list[Stale]]:
    """The cards of `new` that `old` lacks, and those of `old` to pull."""
    old_faces, faces = old_renderer.faces(old), renderer.faces(new)
    had = {_appearance(face): old.copies[entry] for entry, face in old_faces.items()}
    wanted = {_appearance(face): new.copies[entry] for entry, face in faces.items()}
    digests = {face.digest for face in faces.values()}
    kept_keys = {f"{entry.kind}:{entry_id}" for entry in faces for entry_id in (entry.id, *entry.former_ids)}
    stale = []
    for entry, face in old_faces.items():
        if (surplus := had[_appearance(face)] - wanted.get(_appearance(face), 0)) > 0:
            if face.digest in digests:
                reason = "fewer copies" if _appearance(face) in wanted else "new colour, icon or border"
            else:
                reason = "changed" if entry.key in kept_keys else "removed"
            stale.append(Stale(entry, face.stamp, surplus, reason))
    lacking = {entry: new.copies[entry] - had.get(_appearance(face), 0) for entry, face in faces.items()}
    return replace(new, copies={entry: count for entry, count in lacking.items() if count > 0}), stale


def _appearance(face: Face) -> tuple[str, Look | None]:
    """The digest leaves out a default look, which moves when a kind is added before this one."""
    return face.digest, face.look
