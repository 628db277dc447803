"""Cards laid on paper, each size on pages of its own, with their backs and the marks to cut by."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import pikepdf

from rulebinder.cards.geometry import Paper, Point, Size
from rulebinder.cards.output.documents import MADE_BY, PRINT_DPI, bytes_of, title_of, write_pdf
from rulebinder.cards.output.grid import Duplex, PaperGrid, folded_grid, grid_for
from rulebinder.cards.output.marks import Marks, cut_marks, fold_line
from rulebinder.cards.output.placing import PageDrawing, PlacedSide, draw_pages
from rulebinder.cards.renderer import Card, DeckRenderer, by_size
from rulebinder.cards.typesetting.project import CardSide
from rulebinder.model.decks import ChosenDeck
from rulebinder.model.game import Game
from rulebinder.model.text.display import credit_of

NO_OFFSET = Point(0, 0)


@dataclass(frozen=True, slots=True)
class PaperLayout:
    """How cards go on paper. `offset` moves the backs right and down, as seen from behind."""

    paper: Paper = "a4"
    marks: Marks = "crop"
    duplex: Duplex | None = None
    offset: Point = NO_OFFSET

    def grids(self, sizes: Sequence[Size], bleed: float) -> dict[Size, PaperGrid]:
        """Raises UsageError for a size that does not fit the paper."""
        grids: dict[Size, PaperGrid] = {}
        for size in sizes:
            if self.duplex == "fold":
                grids[size] = folded_grid(self.paper, size, bleed)
            elif self.duplex and grids:
                # A printer's drift is measured with the paper one way up, so all of it lies that way if it can.
                grids[size] = grid_for(self.paper, size, bleed, like=grids[sizes[0]].page)
            else:
                grids[size] = grid_for(self.paper, size, bleed)
        return grids


@dataclass(frozen=True, slots=True)
class _PaperPage:
    """One side of a piece of paper. Only its front has a `number`, and with that its captions."""

    grid: PaperGrid
    drawing: PageDrawing
    number: int | None = None


def write_paper(renderer: DeckRenderer, deck: ChosenDeck, layout: PaperLayout, out: Path) -> int:
    """Writes a PDF, and gives the number of pieces of paper that it takes."""
    bleed = renderer.options.bleed
    copies = renderer.copies(deck)
    grids = layout.grids(renderer.sizes(deck), bleed)
    backs = dict(zip(copies, renderer.backs(copies), strict=True)) if layout.duplex else {}
    pages: list[_PaperPage] = []
    paper_count = 0
    for size, same_size in by_size(copies).items():
        grid = grids[size]
        for start in range(0, len(same_size), grid.capacity):
            paper_count += 1
            cards = same_size[start : start + grid.capacity]
            pages += _pages_of_one_paper(paper_count, cards, backs, grid, layout, bleed)
    write_pdf(renderer.project, _pdf_of(renderer, deck, pages, paper_count), PRINT_DPI, out, renderer.on_progress)
    return paper_count


def _pages_of_one_paper(
    number: int, cards: list[Card], backs: Mapping[Card, CardSide], grid: PaperGrid, layout: PaperLayout, bleed: float
) -> list[_PaperPage]:
    """One page, or two for a printer that prints both sides."""
    placed_fronts = [PlacedSide(card.front, grid.corner(slot)) for slot, card in enumerate(cards)]
    marks = cut_marks(grid, len(cards), bleed, layout.marks)
    # The standard face is white at its edge.
    has_halo = any(card.face.boxes or card.face.template for card in cards)
    fronts = PageDrawing(placed_fronts, marks, has_halo=has_halo)
    if not layout.duplex:
        return [_PaperPage(grid, fronts, number)]

    sideways = grid.turns_over_sideways(layout.duplex)
    placed_backs = []
    for slot, card in enumerate(cards):
        x, y = grid.corner_behind(slot, sideways=sideways)
        corner = Point(x + layout.offset.x, y + layout.offset.y)
        placed_backs.append(PlacedSide(backs[card], corner, is_inverted=not sideways))
    if layout.duplex == "fold":
        return [_PaperPage(grid, replace(fronts, sides=placed_fronts + placed_backs, fold=fold_line(grid)), number)]
    return [_PaperPage(grid, fronts, number), _PaperPage(grid, PageDrawing(placed_backs))]


def _heading(game: Game, deck: ChosenDeck, page: _PaperPage, paper_count: int) -> str:
    parts = [
        game.phrase("Sheet {number} of {count}", number=page.number, count=paper_count),
        game.phrase("Print at 100%"),
    ]
    if page.drawing.fold is not None:
        parts.append(game.phrase("Fold on the dashed line, glue, then cut"))
    return " · ".join([*parts, title_of(game, deck)])


def _pdf_of(renderer: DeckRenderer, deck: ChosenDeck, pages: list[_PaperPage], paper_count: int) -> bytes:
    """Typst makes the pages with their captions, and the cards and marks are then drawn on those."""
    described = []
    for page in pages:
        heading = _heading(renderer.game, deck, page, paper_count) if page.number else None
        described.append({"size": page.grid.page, "margin": page.grid.origin, "heading": heading})
    project = renderer.project
    captions = {"title": title_of(renderer.game, deck), "credit": credit_of(renderer.game), "maker": MADE_BY}
    project.load({"pages": described, "fonts": project.own_fonts, **captions})
    with pikepdf.open(io.BytesIO(project.pdf("captions.typ"))) as document:
        draw_pages(document, [page.drawing for page in pages], project)
        return bytes_of(document)
