import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from rulebinder.cards.geometry import Paper, PrintOptions, read_bleed, read_offset, read_size
from rulebinder.cards.output.calibration import calibration_pdf
from rulebinder.cards.output.documents import is_our_pdf
from rulebinder.cards.output.grid import Duplex
from rulebinder.cards.output.marks import Marks
from rulebinder.cards.output.paper import PaperLayout
from rulebinder.cards.output.sharpness import blurred_pictures
from rulebinder.cards.renderer import DeckRenderer
from rulebinder.cards.selection.past_assets import PastAssets
from rulebinder.cards.selection.reprints import DeckVersion, Stale, compare_decks
from rulebinder.cards.selection.request import Request
from rulebinder.checks.validate import validate_game
from rulebinder.cli.arguments import BaseOption, GameArgument
from rulebinder.cli.cards_output import CardOutput, Format
from rulebinder.cli.report import print_findings, say
from rulebinder.model.decks import ChosenDeck
from rulebinder.model.findings import InputError, RawFinding, RulebinderError, UsageError, errors_in
from rulebinder.model.game import Game
from rulebinder.model.text.names import counted
from rulebinder.store.atomic import write_file
from rulebinder.store.extending.bases import Bases
from rulebinder.store.load import open_game
from rulebinder.store.revisions import open_version

# What most print-on-demand services ask for.
_PAGES_BLEED = "0.125in"
# A step with fewer things to do is over before a count of them would help. In a log, a line is written each so many.
_LONG_RUN = 300


def run(
    game: GameArgument,
    out: Annotated[Path, typer.Option(help="The PDF to write; a folder for png and tts.")] = Path("cards.pdf"),
    output_format: Annotated[
        Format, typer.Option("--format", help="Sheets, a page a card, a PNG a card, or Tabletop Simulator.")
    ] = "pdf",
    deck: Annotated[str, typer.Option(metavar="ID", help="A deck named in game.yaml.")] = "",
    where: Annotated[str, typer.Option("--filter", metavar="FILTER", help="Such as 'kind:spell cost<=2'.")] = "",
    ids: Annotated[list[str] | None, typer.Option(metavar="ID,...", help="Cards by id; ID=3 for three copies.")] = None,
    build: Annotated[str, typer.Option(metavar="ID", help="A saved build: its sheet and its cards.")] = "",
    copies: Annotated[int | None, typer.Option(min=1, help="So many of each card, whatever its quantity.")] = None,
    since: Annotated[str, typer.Option(metavar="OLD", help="Only what changed since a folder or git revision.")] = "",
    notation: Annotated[str, typer.Option(metavar="NAME", help="For a game that has two notations.")] = "",
    design: Annotated[str, typer.Option(metavar="NAME", help="For every card: a built-in design, or your own.")] = "",
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The size of the sheets.")] = "a4",
    size: Annotated[str, typer.Option(help="For every card: poker, bridge, tarot, mini, or one like 63x88mm.")] = "",
    marks: Annotated[Marks, typer.Option(help="Crop marks, cut lines across the sheet, or none.")] = "crop",
    bleed: Annotated[str, typer.Option(metavar="MM", help="Extra to cut off each side, such as 3mm or 0.125in.")] = "",
    duplex: Annotated[Duplex | None, typer.Option(help="Add backs, to flip on this edge or to fold.")] = None,
    offset: Annotated[str, typer.Option(metavar="X,Y", help="Move the backs right and down, in millimetres.")] = "",
    calibrate: Annotated[bool, typer.Option("--calibrate", help="Print a page for measuring --offset.")] = False,
    low_ink: Annotated[bool, typer.Option("--low-ink", help="Outlines in place of solid colour.")] = False,
    dpi: Annotated[int | None, typer.Option(min=36, max=1200, help="For png. By default 300.")] = None,
    base_url: Annotated[str, typer.Option(metavar="URL", help="For tts: where you will put its pictures.")] = "",
    base: BaseOption = None,
) -> None:
    """Print a game's cards: by default all of them, each at its own size, on A4 sheets."""
    default_bleed = _PAGES_BLEED if output_format == "pages" else "0"
    options = PrintOptions(read_size(size) if size else None, read_bleed(bleed or default_bleed), low_ink)
    layout = PaperLayout(paper, marks, duplex, read_offset(offset or "0,0"))
    output = CardOutput(out, output_format, layout, dpi, base_url.strip())
    output.check(options, calibrate=calibrate)
    request = Request(deck, where, tuple(",".join(ids).split(",")) if ids else (), build, copies, notation, design)
    if calibrate:
        _calibrate(game, base or (), request, options, output)
    else:
        _print(game, base or (), request, options, output, since)


def _calibrate(game: str, bases: Bases, request: Request, options: PrintOptions, output: CardOutput) -> None:
    loaded = request.prepare(open_game(game, bases))
    pdf = calibration_pdf(DeckRenderer(loaded, options), request.gather(loaded), output.layout)
    write_file(output.out, pdf, is_ours=is_our_pdf)
    say(f"Wrote {output.out}. Print both sides, and follow the steps on it.")


def _print(game: str, bases: Bases, request: Request, options: PrintOptions, output: CardOutput, since: str) -> None:
    loaded, chosen, warnings, error_count = _open(game, bases, request)
    if request.design:
        _say_which_keep_their_design(loaded, chosen, request.design)
    renderer = DeckRenderer(loaded, options, _show_progress)
    with_backs = output.has_backs(renderer, chosen)
    stale: list[Stale] = []
    if since:
        chosen, stale = _changes_since(since, request, DeckVersion(renderer, chosen), with_backs=with_backs)
    if chosen.copies:
        summary = output.write(renderer, chosen, with_backs=with_backs)
        if output.is_for_print_shop(options):
            warnings += blurred_pictures(renderer.project)
        print_findings(warnings + renderer.warnings)
        say(f"Wrote {output.out}: {summary}.")
    else:
        older = " What is there is from an earlier run." if output.out.exists() else ""
        say(f"No card needs printing since {since}, so {output.out} was not written.{older}")
    if error_count:
        say(f"The game has {counted(error_count, 'error')} outside these cards. Run `rulebinder validate` to see.")
    if stale:
        print("Pull from the deck:")
    for card in stale:
        name = " ".join(card.entry.name.split())
        foot = f"{card.entry.id} · {card.stamp}" if card.stamp else card.entry.id
        print(f"  {card.count} × {name} ({foot}): {card.reason}")


def _say_which_keep_their_design(game: Game, deck: ChosenDeck, design: str) -> None:
    for kind_id in dict.fromkeys(entry.kind for entry in deck.copies):
        kind = game.kinds[kind_id]
        if kind.layout.design != design and kind.layout.size:
            say(f"The {kind.plural} are too small for '{design}', so they keep their own design.")


def _open(game: str, bases: Bases, request: Request) -> tuple[Game, ChosenDeck, list[RawFinding], int]:
    """With the warnings about the chosen cards, and the number of errors elsewhere, which do not stop the printing."""
    report = validate_game(game, bases)
    errors = errors_in(report.findings)
    # An error that is no one entry's may mean that a whole file is missing, which `open_game` refuses.
    is_whole = all(finding.subject for finding in errors)
    loaded = request.prepare(report.game if report.game and is_whole else open_game(game, bases))
    chosen = request.choose(loaded)
    own = _about(loaded, chosen, report.findings)
    if errors_in(own):
        raise InputError(*own)
    return loaded, chosen, own, len(errors)


def _about(game: Game, deck: ChosenDeck, found: list[RawFinding]) -> list[RawFinding]:
    keys = {entry.key for entry in deck.copies}
    files = {layer.file for entry in deck.copies for layer in entry.layers}
    has_template = any(game.kinds[entry.kind].layout.template for entry in deck.copies)
    return [
        finding
        for finding in found
        if finding.subject in keys
        or finding.code in ("bad-layout", "bad-symbol")
        or (finding.code == "bad-template" and has_template)
        or (finding.code == "text-cut-short" and not finding.subject and finding.place.file in files)
    ]


def _changes_since(
    since: str, request: Request, new: DeckVersion, *, with_backs: bool
) -> tuple[ChosenDeck, list[Stale]]:
    game = new.renderer.game
    with open_version(since, beside=game.root, bases=[base.root for base in game.lineage[1:]]) as old_game:
        with suppress(UsageError):  # The build or the design may be new.
            old_game = request.prepare(old_game)
        assets = PastAssets(old_game, game)
        old_renderer = DeckRenderer(old_game, new.renderer.options, assets=assets)
        try:
            old = DeckVersion(old_renderer, request.choose_again(old_game, new.deck))
        except InputError as error:
            raise RulebinderError(f"The cards of {since} cannot be made. {error.findings[0].message}") from None
        changed, stale = compare_decks(old, new, with_backs=with_backs)
    # A stamp follows the art, so it is not known where that could not be read.
    stale = [replace(card, stamp="") if card.entry.art in assets.unread else card for card in stale]
    return replace(changed, title=f"{changed.title} (changes)"), stale


def _show_progress(step: str, done: int, total: int) -> None:
    if total < _LONG_RUN:
        return
    line = f"{step}: {done:,} of {total:,}"
    if sys.stderr.isatty():
        print(f"\r{line}", end="\n" if done == total else "", file=sys.stderr, flush=True)
    elif done % _LONG_RUN == 0 or done == total:
        say(line)
