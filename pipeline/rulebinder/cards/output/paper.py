"""Cards laid on paper, each size on pages of its own, with their backs and the marks to cut by."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulebinder.cards.geometry import Paper, Point, Size
from rulebinder.cards.output.documents import MADE_BY, PRINT_DPI, title_of, write_pdf
from rulebinder.cards.output.grid import Duplex, PaperGrid, folded_grid, grid_for
from rulebinder.cards.output.marks import Marks, cut_marks, fold_line
from rulebinder.cards.renderer import Card, DeckRenderer, by_size
from rulebinder.cards.typesetting.project import CardSide
from rulebinder.model.decks import ChosenDeck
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


def write_paper(renderer: DeckRenderer, deck: ChosenDeck, layout: PaperLayout, out: Path) -> int:
    """Writes a PDF, and gives the number of pieces of paper that it takes."""
    bleed = renderer.options.bleed
    grids = layout.grids(renderer.sizes(deck), bleed)
    copies = renderer.copies(deck)
    groups = by_size(copies)
    backs = dict(zip(copies, renderer.backs(copies), strict=True)) if layout.duplex else {}
    pages: list[dict[str, Any]] = []
    paper_count = 0
    for size, grid in grids.items():
        for start in range(0, len(groups[size]), grid.capacity):
            paper_count += 1
            cards = groups[size][start : start + grid.capacity]
            pages += _pages_of_one_paper(paper_count, cards, backs, grid, layout, bleed)
    project = renderer.project
    captions = {"title": title_of(renderer.game, deck), "credit": credit_of(renderer.game), "maker": MADE_BY}
    project.load({"pages": pages, "total": paper_count, "fonts": project.own_fonts, **captions})
    write_pdf(project, project.pdf("paper.typ"), PRINT_DPI, out, renderer.on_progress)
    return paper_count


def _pages_of_one_paper(
    number: int, cards: list[Card], backs: Mapping[Card, CardSide], grid: PaperGrid, layout: PaperLayout, bleed: float
) -> list[dict[str, Any]]:
    """The data for paper.typ: one page, or two for a printer that prints both sides."""
    blank = {"size": grid.page, "cell": grid.cell, "margin": grid.origin, "number": None, "marks": (), "fold": None}
    placed_fronts = [_placed(card.front, grid.corner(slot)) for slot, card in enumerate(cards)]
    marks = cut_marks(grid, len(cards), bleed, layout.marks)
    front = blank | {"number": number, "cards": placed_fronts, "marks": marks}
    if not layout.duplex:
        return [front]

    sideways = grid.turns_over_sideways(layout.duplex)
    placed_backs = []
    for slot, card in enumerate(cards):
        x, y = grid.corner_behind(slot, sideways=sideways)
        corner = Point(x + layout.offset.x, y + layout.offset.y)
        placed_backs.append(_placed(backs[card], corner, inverted=not sideways))
    if layout.duplex == "fold":
        return [front | {"cards": placed_fronts + placed_backs, "fold": fold_line(grid)}]
    return [front, blank | {"cards": placed_backs}]


def _placed(side: CardSide, corner: Point, *, inverted: bool = False) -> tuple[str, int, float, float, bool]:
    return side.file, side.number, corner.x, corner.y, inverted
