"""A game's cards as typeset pages. Each face is typeset once, however many decks, outputs and copies use it."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from rulebinder.cards.components import back_of, designed_size, size_of, too_small
from rulebinder.cards.faces.assets import Assets
from rulebinder.cards.faces.backs import back_face
from rulebinder.cards.faces.face import Face, face_of
from rulebinder.cards.faces.stamp import STAMP_LENGTH, sized_digest
from rulebinder.cards.geometry import PrintOptions, PrintSettings, Size
from rulebinder.cards.parallel import in_parallel
from rulebinder.cards.progress import OnProgress, silently
from rulebinder.cards.selection.notations import notation_called
from rulebinder.cards.typesetting.fitting import Fitting
from rulebinder.cards.typesetting.glyphs import missing_glyphs
from rulebinder.cards.typesetting.project import CardSide, TypstProject
from rulebinder.cards.typesetting.typesetter import Typesetter, batch_size
from rulebinder.model.decks import ChosenDeck
from rulebinder.model.files.language import ENGLISH
from rulebinder.model.findings import InputError, RawFinding, RulebinderError, errors_in
from rulebinder.model.game import Entry, Game
from rulebinder.model.origins import title_on_cards
from rulebinder.store.files import read_bytes

MOST_COPIES = 20_000


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """One physical card. An entry whose text runs on has several `parts`, counted from 1."""

    entry: Entry
    face: Face
    size: Size
    part: int
    parts: int
    front: CardSide

    @property
    def file_stem(self) -> str:
        # Ids hold no dots, so no two cards can share a name.
        stem = f"{self.entry.kind}.{self.entry.id}"
        return f"{stem}.{self.part}" if self.part > 1 else stem


class _FrontsToSet(NamedTuple):
    typesetter: Typesetter
    size: Size
    faces: Mapping[Entry, Face]

    def fitted(self) -> tuple[Size, list[Fitting]]:
        return self.size, self.typesetter.fronts(self.faces)


class DeckRenderer:
    def __init__(
        self,
        game: Game,
        options: PrintOptions | None = None,
        on_progress: OnProgress = silently,
        assets: Assets | None = None,
    ) -> None:
        self.game = game
        self.options = options or PrintOptions()
        self.on_progress = on_progress
        self.assets = assets or Assets(game)
        self._faces: dict[tuple[Entry, str], Face] = {}
        # These two are keyed by a face's digest and its size.
        self._fittings: dict[tuple[str, Size], Fitting] = {}
        self._backs: dict[tuple[str, Size], CardSide] = {}
        self._findings: list[RawFinding] = []

    @cached_property
    def project(self) -> TypstProject:
        return TypstProject(self.assets)

    @cached_property
    def unstamped(self) -> tuple[str, ...]:
        """What may show on any card, though no card's digest covers it: the game's title, words and fonts."""
        fonts = [hashlib.sha256(read_bytes(font)).hexdigest() for font in self.assets.fonts()]
        language = [self.game.config.language] if self.game.config.language != ENGLISH else []
        wordings = [f"{key}: {wording}" for key, wording in sorted(self.game.phrasebook.wordings.items())]
        return (title_on_cards(self.game), *language, *wordings, *fonts)

    @property
    def warnings(self) -> list[RawFinding]:
        """What is amiss with the cards made so far, though they could be printed."""
        findings = dict.fromkeys(self.assets.warnings + self._findings)
        return [finding for finding in findings if finding.severity == "warning"]

    def faces(self, deck: ChosenDeck) -> dict[Entry, Face]:
        return dict(self._each_face(deck))

    def size(self, deck: ChosenDeck, entry: Entry, face: Face) -> Size:
        return size_of(self.game, deck, entry, face, self.options.size)

    def sizes(self, deck: ChosenDeck) -> list[Size]:
        """In the order in which they first come. It typesets nothing."""
        return list(dict.fromkeys(self.size(deck, entry, face) for entry, face in self.faces(deck).items()))

    def fit(self, deck: ChosenDeck, faces: Mapping[Entry, Face] | None = None) -> list[Fitting]:
        """How each entry fits, with its findings. `faces` are the deck's own, unless others are given."""
        if faces is None:
            # The first cards are typeset while the later ones' faces are being made.
            self._typeset_fronts(self._batches(deck, self._each_face(deck)), len(deck.copies))
            faces = self.faces(deck)
        else:
            self._typeset_fronts(self._batches(deck, faces.items()), len(faces))
        return [self._fittings[face.digest, self.size(deck, entry, face)] for entry, face in faces.items()]

    def cards(self, deck: ChosenDeck) -> list[Card]:
        """One of each card."""
        fittings = self.fit(deck)
        errors: list[RawFinding] = []
        for fitting in fittings:
            errors += errors_in(fitting.findings)
        if errors:
            raise InputError(*errors)
        cards = []
        for fitting in fittings:
            cards += self.cards_of(deck, fitting)
        return cards

    def cards_of(self, deck: ChosenDeck, fitting: Fitting) -> list[Card]:
        entry, face, pages = fitting.entry, fitting.face, fitting.pages
        size = self.size(deck, entry, face)
        return [Card(entry, face, size, part, len(pages), page) for part, page in enumerate(pages, 1)]

    def copies(self, deck: ChosenDeck) -> list[Card]:
        """Every card to be cut out. The parts of each copy stay together."""
        if deck.count > MOST_COPIES:
            most = max(deck.copies, key=deck.copies.__getitem__)
            raise RulebinderError(
                f"This deck has {deck.count:,} cards ({deck.copies[most]:,} of {most.name}), and the limit is "
                f"{MOST_COPIES:,}. Lower a quantity, or print it in parts."
            )
        parts: dict[Entry, list[Card]] = {}
        for card in self.cards(deck):
            parts.setdefault(card.entry, []).append(card)
        copies = []
        for entry, count in deck.copies.items():
            copies += parts[entry] * count
        return copies

    def back_face(self, entry: Entry, face: Face) -> Face:
        typed, place = back_of(self.game, entry)
        return back_face(self.assets, entry, face, typed, place)

    def backs(self, cards: Sequence[Card]) -> list[CardSide]:
        """Each card's back. Cards whose backs are the same face at the same size share one page."""
        faces = {card: self.back_face(card.entry, card.face) for card in dict.fromkeys(cards)}
        new: dict[Size, dict[str, Face]] = {}
        for card, face in faces.items():
            if (face.digest, card.size) not in self._backs:
                new.setdefault(card.size, {})[face.digest] = face
        for size, by_digest in new.items():
            pages = self._typesetter(size).backs(list(by_digest.values()))
            for digest, page in zip(by_digest, pages, strict=True):
                self._backs[digest, size] = page
        return [self._backs[faces[card].digest, card.size] for card in cards]

    def _each_face(self, deck: ChosenDeck) -> Iterator[tuple[Entry, Face]]:
        notation = notation_called(self.game, deck.notation)
        self.assets.read_art([entry for entry in deck.copies if (entry, notation) not in self._faces], self.on_progress)
        for entry in deck.copies:
            if (entry, notation) not in self._faces:
                self._faces[entry, notation] = face_of(self.game, entry, notation, self.assets)
            yield entry, self._stamped(deck, entry, self._faces[entry, notation])

    def _stamped(self, deck: ChosenDeck, entry: Entry, face: Face) -> Face:
        """A size that the game gives a card is part of its stamp. One that is chosen for a single printing is not."""
        size = size_of(self.game, deck, entry, face)
        if size == designed_size(face):
            return face
        digest = sized_digest(face.digest, size)
        return replace(face, stamp=digest[:STAMP_LENGTH], digest=digest)

    def _batches(self, deck: ChosenDeck, faces: Iterable[tuple[Entry, Face]]) -> Iterator[_FrontsToSet]:
        """The faces that are yet to be typeset. Each batch is given as soon as it is full."""
        waiting: dict[Size, dict[Entry, Face]] = {}
        for entry, face in faces:
            size = self.size(deck, entry, face)
            if min(size) < face.smallest_side:
                raise too_small(self.game, deck, entry, face, self.options.size)
            if (face.digest, size) in self._fittings:
                continue
            waiting.setdefault(size, {})[entry] = face
            if len(waiting[size]) >= batch_size(waiting[size].values()):
                yield _FrontsToSet(self._typesetter(size), size, waiting.pop(size))
        for size, same_size in waiting.items():
            yield _FrontsToSet(self._typesetter(size), size, same_size)

    def _typeset_fronts(self, batches: Iterable[_FrontsToSet], most: int) -> None:
        """`most` is the number of cards that the batches may hold."""
        new: dict[tuple[str, Size], Fitting] = {}
        for size, fittings in in_parallel(_FrontsToSet.fitted, batches):
            new |= {(fitting.face.digest, size): fitting for fitting in fittings}
            self.on_progress("Setting cards", len(new), most)
        if not new:
            return
        if len(new) < most:
            self.on_progress("Setting cards", most, most)
        self._fittings |= new
        faces = {fitting.entry: fitting.face for fitting in new.values()}
        self._findings += missing_glyphs(self.assets, faces, self.project)
        for fitting in new.values():
            self._findings += fitting.findings

    def _typesetter(self, size: Size) -> Typesetter:
        return Typesetter(self.game, PrintSettings(size, self.options.bleed, self.options.low_ink), self.project)


def by_size(cards: Iterable[Card]) -> dict[Size, list[Card]]:
    """The sizes are in the order in which they first come."""
    groups: dict[Size, list[Card]] = {}
    for card in cards:
        groups.setdefault(card.size, []).append(card)
    return groups
