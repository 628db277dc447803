import sys
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from rulebinder.cards.geometry import Flip, Paper, PrintSettings, grid_for, read_bleed, read_offset, read_size
from rulebinder.cards.output.calibration import calibration_pdf
from rulebinder.cards.output.files import is_our_pdf, write_pngs, write_tabletop
from rulebinder.cards.output.paper import Marks, PaperLayout
from rulebinder.cards.renderer import DeckRenderer
from rulebinder.cards.selection.reprints import compare_decks
from rulebinder.cards.selection.request import Request
from rulebinder.checks.validate import validate_game
from rulebinder.cli.arguments import GameArgument
from rulebinder.cli.report import print_findings, say
from rulebinder.model.decks import ChosenDeck
from rulebinder.model.findings import InputError, RawFinding, UsageError, errors_in
from rulebinder.model.game import Game
from rulebinder.model.text.names import counted
from rulebinder.store.atomic import check_output_folder, refuse_foreign_file, write_file
from rulebinder.store.load import open_game
from rulebinder.store.revisions import open_version

Format = Literal["pdf", "png", "tts"]

_DEFAULT_DPI = 300
_LONG_RUN = 300


def run(
    game: GameArgument,
    out: Annotated[Path, typer.Option(help="The PDF to write; a folder for png and tts.")] = Path("cards.pdf"),
    output: Annotated[Format, typer.Option("--format", help="Sheets, a PNG a card, or Tabletop Simulator.")] = "pdf",
    deck: Annotated[str, typer.Option(metavar="ID", help="A deck named in game.yaml.")] = "",
    where: Annotated[str, typer.Option("--filter", metavar="FILTER", help="Such as 'kind:spell cost<=2'.")] = "",
    ids: Annotated[list[str] | None, typer.Option(metavar="ID,...", help="Cards by id; ID=3 for three copies.")] = None,
    build: Annotated[str, typer.Option(metavar="ID", help="A saved build: its sheet and its cards.")] = "",
    copies: Annotated[int | None, typer.Option(min=1, help="So many of each card, whatever its quantity.")] = None,
    since: Annotated[str, typer.Option(metavar="OLD", help="Only what changed since a folder or git revision.")] = "",
    notation: Annotated[str, typer.Option(metavar="NAME", help="For a game that has two notations.")] = "",
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The size of the sheets.")] = "a4",
    size: Annotated[str, typer.Option(help="poker, bridge, tarot, mini, or one like 63x88mm.")] = "poker",
    marks: Annotated[Marks, typer.Option(help="Crop marks in the margin, or cut lines across the sheet.")] = "crop",
    bleed: Annotated[str, typer.Option(metavar="MM", help="Extra to cut off each side, such as 3mm or 0.125in.")] = "0",
    duplex: Annotated[Flip | None, typer.Option(help="Add backs, for a printer that flips on this edge.")] = None,
    offset: Annotated[str, typer.Option(metavar="X,Y", help="Move the backs right and down, in millimetres.")] = "",
    calibrate: Annotated[bool, typer.Option("--calibrate", help="Print a page for measuring --offset.")] = False,
    low_ink: Annotated[bool, typer.Option("--low-ink", help="Outlines in place of solid colour.")] = False,
    dpi: Annotated[int | None, typer.Option(min=36, max=1200, help="For png. By default 300.")] = None,
) -> None:
    """Print a game's cards: by default all of them, poker size, nine to an A4 sheet."""
    style = PrintSettings(read_size(size), read_bleed(bleed), low_ink)
    target = _Target(out, output, PaperLayout(paper, marks, duplex, read_offset(offset or "0,0")), dpi)
    target.check(style, calibrate=calibrate)
    if calibrate:
        write_file(out, calibration_pdf(DeckRenderer(open_game(game), style), target.layout), is_ours=is_our_pdf)
        say(f"Wrote {out}. Print both sides, and follow the steps on it.")
        return
    request = Request(
        deck, where, tuple(item for items in ids or () for item in items.split(",")), build, copies, notation
    )
    loaded, chosen, warnings = _open(game, request)
    renderer = DeckRenderer(loaded, style, _show_progress)
    pulls: list[str] = []
    if since:
        chosen, pulls = _changes_since(since, request, renderer, chosen)
    if chosen.copies:
        summary = target.write(renderer, chosen)
        print_findings(warnings + renderer.warnings)
        say(f"Wrote {out}: {summary}.")
    else:
        older = " What is there is from an earlier run." if out.exists() else ""
        say(f"No card needs printing since {since}, so {out} was not written.{older}")
    if pulls:
        print("Pull from the deck:", *pulls, sep="\n")


@dataclass(frozen=True, slots=True)
class _Target:
    out: Path
    format: Format
    layout: PaperLayout
    dpi: int | None

    def check(self, style: PrintSettings, *, calibrate: bool) -> None:
        """Refuses before any work is done."""
        is_pdf, named_pdf = self.format == "pdf", self.out.suffix.casefold() == ".pdf"
        for wrong, message in (
            (is_pdf and not named_pdf, "--out must end in .pdf. For a folder of pictures, add --format png or tts."),
            (named_pdf and not is_pdf, f"--format {self.format} writes a folder. Name it with --out."),
            (calibrate and not is_pdf, "--calibrate makes a PDF, so it does not go with --format."),
            (self.dpi and self.format != "png", "--dpi goes with --format png."),
            (style.bleed and self.format == "tts", "Tabletop Simulator shows the whole card, so leave out --bleed."),
            (any(self.layout.offset) and not (self.layout.duplex or calibrate), "--offset moves backs: add --duplex."),
        ):
            if wrong:
                raise UsageError(message)
        if is_pdf:
            grid_for(self.layout.paper, style.size, style.bleed)
            refuse_foreign_file(self.out, is_our_pdf)
        else:
            check_output_folder(self.out)

    def write(self, renderer: DeckRenderer, deck: ChosenDeck) -> str:
        if self.format == "png":
            count = write_pngs(renderer, deck, self.out, self.dpi or _DEFAULT_DPI, with_backs=bool(self.layout.duplex))
            return f"pictures of {counted(count, 'card')}"
        if self.format == "tts":
            paper_count = write_tabletop(renderer, deck, self.out)
        else:
            write_file(self.out, renderer.on_paper(deck, self.layout), is_ours=is_our_pdf)
            paper_count = renderer.paper_count(deck, self.layout.paper)
        summary = f"{counted(len(renderer.copies(deck)), 'card')} on {counted(paper_count, 'sheet')}"
        if continued := sum(len(fitting.pages) > 1 for fitting in renderer.fit(deck)):
            summary += f"; {counted(continued, 'entry')} continued on further cards"
        return summary


def _open(game: str, request: Request) -> tuple[Game, ChosenDeck, list[RawFinding]]:
    """With the warnings about the chosen cards. An error in one stops the printing, and one elsewhere does not."""
    report = validate_game(game)
    errors = errors_in(report.findings)
    # An error that is no one entry's may mean that a whole file is missing, which `open_game` refuses.
    is_whole = all(finding.subject for finding in errors)
    loaded = request.prepare(report.game if report.game and is_whole else open_game(game))
    chosen = request.choose(loaded)
    own = _about(loaded, chosen, report.findings)
    if errors_in(own):
        raise InputError(*own)
    if errors:
        say(f"The game has {counted(len(errors), 'error')} outside these cards; `rulebinder validate` lists them.")
    return loaded, chosen, own


def _about(game: Game, deck: ChosenDeck, found: list[RawFinding]) -> list[RawFinding]:
    keys = {entry.key for entry in deck.copies}
    files = {layer.file for entry in deck.copies for layer in entry.layers}
    is_designed = any(game.kinds[entry.kind].layout.template for entry in deck.copies)
    return [
        finding
        for finding in found
        if finding.subject in keys
        or finding.code == "bad-layout"
        or (finding.code == "bad-template" and is_designed)
        or (finding.code == "text-cut-short" and not finding.subject and finding.place.file in files)
    ]


def _changes_since(
    since: str, request: Request, renderer: DeckRenderer, chosen: ChosenDeck
) -> tuple[ChosenDeck, list[str]]:
    with open_version(since, beside=renderer.game.root) as old_game:
        with suppress(UsageError):  # The build may be new.
            old_game = request.prepare(old_game)
        old = request.choose_again(old_game, chosen)
        changed, stale = compare_decks(DeckRenderer(old_game), old, renderer, chosen)
    pulls = [
        f"  {card.count} × {' '.join(card.entry.name.split())} ({card.entry.id} · {card.stamp}): {card.reason}"
        for card in stale
    ]
    return replace(changed, title=f"{chosen.title} (changes)"), pulls


def _show_progress(done: int, total: int) -> None:
    if total < _LONG_RUN:
        return
    if sys.stderr.isatty():
        print(f"\rSetting cards: {done:,} of {total:,}", end="\n" if done == total else "", file=sys.stderr, flush=True)
    elif done % _LONG_RUN == 0 or done == total:
        say(f"Setting cards: {done:,} of {total:,}")
