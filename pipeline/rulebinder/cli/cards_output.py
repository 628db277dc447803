"""The output that `cards` is asked for: whether its options go together, and writing it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from rulebinder.cards.components import names_backs
from rulebinder.cards.geometry import PrintOptions
from rulebinder.cards.output.documents import PRINT_DPI, is_our_pdf
from rulebinder.cards.output.pages import write_pages
from rulebinder.cards.output.paper import NO_OFFSET, PaperLayout, write_paper
from rulebinder.cards.output.pngs import write_pngs
from rulebinder.cards.output.tabletop import write_tabletop
from rulebinder.cards.renderer import DeckRenderer
from rulebinder.model.decks import ChosenDeck
from rulebinder.model.findings import UsageError
from rulebinder.model.text.names import counted
from rulebinder.store.atomic import check_output_folder, output_file, refuse_foreign_file

Format = Literal["pdf", "pages", "png", "tts"]


@dataclass(frozen=True, slots=True)
class CardOutput:
    out: Path
    format: Format
    layout: PaperLayout
    dpi: int | None
    base_url: str

    def check(self, options: PrintOptions, *, calibrate: bool) -> None:
        """Refuses before any work is done."""
        self._check_format_options(options, calibrate=calibrate)
        self._check_duplex(calibrate=calibrate)
        if self.format == "pdf" and options.size:
            self.layout.grids([options.size], options.bleed)
        is_named_pdf = self.out.suffix.casefold() == ".pdf"
        if self.format in ("pdf", "pages"):
            if not is_named_pdf:
                raise UsageError("--out must end in .pdf. For a folder of pictures, add --format png or tts.")
            refuse_foreign_file(self.out, is_our_pdf)
        else:
            if is_named_pdf:
                raise UsageError(f"--format {self.format} writes a folder. Name it with --out.")
            check_output_folder(self.out)

    def has_backs(self, renderer: DeckRenderer, deck: ChosenDeck) -> bool:
        """Files for a print shop hold the backs that a game names. On paper, backs need --duplex."""
        if self.layout.duplex or self.format == "tts":
            return True
        return self.format != "pdf" and names_backs(renderer.game, deck)

    def is_for_print_shop(self, options: PrintOptions) -> bool:
        return self.format == "pages" or (self.format == "png" and options.bleed > 0)

    def write(self, renderer: DeckRenderer, deck: ChosenDeck, *, with_backs: bool) -> str:
        """Says what was written."""
        if self.format == "png":
            write_pngs(renderer, deck, self.out, self.dpi or PRINT_DPI, with_backs=with_backs)
            return f"pictures of {counted(len(renderer.cards(deck)), 'card')}"
        if self.format == "tts":
            taken = counted(write_tabletop(renderer, deck, self.out, self.base_url), "sheet")
        elif self.format == "pages":
            with output_file(self.out, is_ours=is_our_pdf) as file:
                taken = counted(write_pages(renderer, deck, file, with_backs=with_backs), "page")
        else:
            with output_file(self.out, is_ours=is_our_pdf) as file:
                taken = counted(write_paper(renderer, deck, self.layout, file), "sheet")
        cards = renderer.copies(deck)
        summary = f"{counted(len(cards), 'card')} on {taken}"
        continued = {card.entry for card in cards if card.parts > 1}
        if continued:
            summary += f"; {counted(len(continued), 'entry')} continued on further cards"
        return summary

    def _check_format_options(self, options: PrintOptions, *, calibrate: bool) -> None:
        if calibrate and self.format != "pdf":
            raise UsageError("--calibrate makes a PDF, so it does not go with --format.")
        if self.dpi and self.format != "png":
            raise UsageError("--dpi goes with --format png.")
        if options.bleed and self.format == "tts":
            raise UsageError("Tabletop Simulator shows the whole card, so leave out --bleed.")
        if self.base_url and self.format != "tts":
            raise UsageError("--base-url goes with --format tts.")
        if self.base_url and not _is_folder_address(self.base_url):
            raise UsageError(
                "--base-url takes the web address of the folder that will hold the pictures, "
                f"such as https://example.org/cards; not '{self.base_url}'."
            )

    def _check_duplex(self, *, calibrate: bool) -> None:
        has_offset = self.layout.offset != NO_OFFSET
        if has_offset and not (self.layout.duplex or calibrate):
            raise UsageError("--offset moves backs: add --duplex.")
        if self.layout.duplex != "fold":
            return
        if has_offset or calibrate:
            raise UsageError("--duplex fold prints on one side of the paper, so it needs no --offset or --calibrate.")
        if self.format != "pdf":
            raise UsageError(f"--duplex fold is for paper. To add backs to --format {self.format}, use --duplex long.")


def _is_folder_address(typed: str) -> bool:
    """Whether a file's name can be added to the end of it."""
    try:
        parts = urlsplit(typed)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.netloc) and not (parts.query or parts.fragment)
