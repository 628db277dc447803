"""A game's decks as PDFs and pictures. Each face is typeset once, however many decks, papers and copies use it."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from rulebinder.cards.faces.assets import Assets
from rulebinder.cards.faces.face import Face, as_json, face_of, kind_face
from rulebinder.cards.geometry import Paper, PrintSettings, grid_for
from rulebinder.cards.output.documents import finish
from rulebinder.cards.output.paper import PaperLayout, lay_out
from rulebinder.cards.output.raster import first_page_png, page_images, png_of
from rulebinder.cards.pictures.reading import digest_of
from rulebinder.cards.selection.decks import notation_called
from rulebinder.cards.typesetting.fitting import Fitting
from rulebinder.cards.typesetting.glyphs import missing_glyphs
from rulebinder.cards.typesetting.project import TEMPLATES, CardSide, TypstProject
from rulebinder.cards.typesetting.typesetter import Progress, Typesetter
from rulebinder.model.decks import ChosenDeck
from rulebinder.model.findings import InputError, RawFinding, RulebinderError, errors_in
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.display import credit_of
from rulebinder.store.files import read_bytes

MOST_COPIES = 20_000
PREVIEW_WIDTH = 600
GALLERY_DPI = 150
MADE_BY = "Made with Rulebinder"


@dataclass(frozen=True, slots=True)
class Card:
    """One physical card: an entry's first or only one is `part` 1."""

    entry: Entry
    face: Face
    part: int
    front: CardSide

    @property
    def file_name(self) -> str:
        # Ids hold no dots, so no two cards can share a name.
        return f"{self.entry.kind}.{self.entry.id}{f'.{self.part}' if self.part > 1 else ''}.png"


@dataclass(frozen=True, slots=True)
class Picture:
    """A card's face as a PNG file."""

    entry: Entry
    part: int
    name: str
    data: bytes
    width: int
    height: int


class DeckRenderer:
    def __init__(
        self, game: Game, style: PrintSettings | None = None, progress: Progress = lambda done, total: None
    ) -> None:
        self.game, self.style, self._progress = game, style or PrintSettings(), progress
        self._assets = Assets(game)
        self._faces: dict[tuple[Entry, str], Face] = {}
        self._fittings: dict[str, Fitting] = {}
        self._backs: dict[str, CardSide] = {}
        self._pictures: dict[CardSide, bytes] = {}
        self._findings: list[RawFinding] = []

    @property
    def warnings(self) -> list[RawFinding]:
        """What is amiss with the cards made so far, though they could be printed."""
        return [
            finding
            for finding in dict.fromkeys(self._assets.warnings + self._findings)
            if finding.severity == "warning"
        ]

    def faces(self, deck: ChosenDeck) -> dict[Entry, Face]:
        notation = notation_called(self.game, deck.notation)
        self._assets.read_art(deck.copies)
        for entry in deck.copies:
            if (entry, notation) not in self._faces:
                self._faces[entry, notation] = face_of(self.game, entry, notation, self._assets)
        return {entry: self._faces[entry, notation] for entry in deck.copies}

    def stamp(self, deck: ChosenDeck) -> str:
        """Changes whenever the deck's files would. It typesets nothing."""
        cards = [(face.digest, face.look, deck.copies[entry]) for entry, face in self.faces(deck).items()]
        files = [digest_of(read_bytes(file)) for file in (*self._assets.fonts(), *sorted(TEMPLATES.glob("*.typ")))]
        return hashlib.sha256(as_json([cards, files, self.style, self._captions(deck)]).encode()).hexdigest()[:16]

    def fit(self, deck: ChosenDeck) -> list[Fitting]:
        """How each entry fits, with its findings."""
        faces = self.faces(deck)
        if new := {entry: face for entry, face in faces.items() if face.digest not in self._fittings}:
            self._findings += missing_glyphs(self._assets, new, self.project)
            for fitting in self._typesetter.fronts(new, self._progress):
                self._fittings[fitting.face.digest] = fitting
                self._findings += fitting.findings
        return [self._fittings[face.digest] for face in faces.values()]

    def cards(self, deck: ChosenDeck) -> list[Card]:
        """One of each card."""
        fittings = self.fit(deck)
        if errors := errors_in(finding for fitting in fittings for finding in fitting.findings):
            raise InputError(*errors)
        return [Card(f.entry, f.face, part, page) for f in fittings for part, page in enumerate(f.pages, 1)]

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
        return [card for entry, count in deck.copies.items() for card in parts[entry] * count]

    def backs(self, cards: Iterable[Card]) -> list[CardSide]:
        """Each card's back. Ours gives away no more than the kind; a designer's may differ from card to card."""
        plain = {kind_id: kind_face(self.game, kind_id) for kind_id in self.game.kinds}
        faces = [card.face if card.face.template else plain[card.entry.kind] for card in cards]
        new = {face.digest: face for face in faces if face.digest not in self._backs}
        self._backs.update(zip(new, self._typesetter.backs(list(new.values())), strict=True))
        return [self._backs[face.digest] for face in faces]

    def pdf(self, deck: ChosenDeck, paper: Paper = "a4") -> bytes:
        return self.on_paper(deck, PaperLayout(paper))

    def on_paper(self, deck: ChosenDeck, layout: PaperLayout, most: int | None = None) -> bytes:
        """With `most`, only so many pieces of paper from the start."""
        grid = grid_for(layout.paper, self.style.size, self.style.bleed)
        cards = self.copies(deck)
        total = grid.pages_for(len(cards))
        if most:
            cards = cards[: most * grid.capacity]
        backs = self.backs(cards) if layout.duplex else []
        sides = lay_out([card.front for card in cards], backs, self.style, layout)
        page = {"page": grid.page, "cell": grid.cell, "margin": grid.corner(0), "fonts": self.project.own_fonts}
        self.project.load({"sides": sides, "total": total, **page, **self._captions(deck)})
        out = self.project.path_of("out.pdf")
        finish(self.project, self.project.pdf("sheets.typ"), 300, out)
        return out.read_bytes()

    def paper_count(self, deck: ChosenDeck, paper: Paper = "a4") -> int:
        return grid_for(paper, self.style.size, self.style.bleed).pages_for(len(self.copies(deck)))

    def preview(self, deck: ChosenDeck) -> bytes:
        return first_page_png(self.on_paper(deck, PaperLayout(), most=1), PREVIEW_WIDTH)

    def pictures(self, deck: ChosenDeck) -> list[Picture]:
        """Small files for a gallery."""
        cards = self.cards(deck)
        size = self.style.size.grown(self.style.bleed).pixels(GALLERY_DPI)
        new = [card for card in cards if card.front not in self._pictures]
        for card, image in zip(new, page_images(self.project, [card.front for card in new], size), strict=True):
            self._pictures[card.front] = png_of(image, GALLERY_DPI, few_colours=_is_flat(card.face))
        return [Picture(card.entry, card.part, card.file_name, self._pictures[card.front], *size) for card in cards]

    @cached_property
    def project(self) -> TypstProject:
        return TypstProject(self._assets)

    @cached_property
    def _typesetter(self) -> Typesetter:
        return Typesetter(self.game, self.style, self.project)

    def _captions(self, deck: ChosenDeck) -> dict[str, str]:
        return {"title": f"{self.game.title}: {deck.title}", "credit": credit_of(self.game), "maker": MADE_BY}


def _is_flat(face: Face) -> bool:
    return not (face.art or face.template)
