import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated

import typer

from rulebinder.cli.arguments import BaseOption
from rulebinder.cli.report import print_findings, say
from rulebinder.extract.blocks import Document, Progress
from rulebinder.extract.changes import list_changes
from rulebinder.extract.coverage import Coverage
from rulebinder.extract.draft.folder import DEBUG_FOLDER, REPORT_FILE, write_draft
from rulebinder.extract.draft.game import draft_game
from rulebinder.extract.draft.report import list_doubts
from rulebinder.extract.draft.review_page import REVIEW_PAGE
from rulebinder.extract.edition import write_edition
from rulebinder.extract.readers import read_document
from rulebinder.extract.run import Reading, read_by_recipe
from rulebinder.model.files.kinds import RESERVED_KINDS
from rulebinder.model.files.recipe import ExampleRule
from rulebinder.model.findings import InputError, UsageError, in_quotes
from rulebinder.model.text.names import counted, slug
from rulebinder.store.atomic import check_output_folder
from rulebinder.store.extracted import Extraction, write_extraction

# A shorter PDF is read in a moment. In a log, a longer one gets a line for so many pages in place of a bar.
PAGES_BETWEEN_REPORTS = 25
MOST_DOUBTS_SHOWN = 8


def run(
    source: Annotated[Path, typer.Argument(metavar="SOURCE", help="The rulebook: a PDF, Markdown or plain text.")],
    game: Annotated[str | None, typer.Option(help="The game whose recipe to follow.")] = None,
    out: Annotated[
        Path | None,
        typer.Option(help="Draft a new game here. With --game, write a copy of that game in the source's wording."),
    ] = None,
    pages: Annotated[str, typer.Option(help="The pages of a PDF to read, such as 4-8,12.", show_default=False)] = "",
    example: Annotated[
        list[str] | None,
        typer.Option(metavar="KIND=NAME", help="With a draft, take whatever is set like this entry. May be repeated."),
    ] = None,
    check: Annotated[bool, typer.Option("--check", help="Write nothing; list what differs, and exit 1.")] = False,
    errata: Annotated[bool, typer.Option(help="Whether to apply the recipe's errata.")] = True,
    debug: Annotated[
        bool, typer.Option("--debug", help="With a draft, write a page that shows each entry beside its source.")
    ] = False,
    base: BaseOption = None,
) -> None:
    """Read a rulebook into a game's extracted/ folder, or draft a new game from it."""
    if check and out:
        raise UsageError("--check writes nothing, so it does not go with --out.")
    if game is not None:
        if debug:
            raise UsageError("--debug goes with a draft. Use --out without --game.")
        if example:
            advice = "For a game that has a recipe, add {kind: KIND, like: NAME} to the recipe's 'examples'."
            raise UsageError(f"--example goes with a draft. {advice}")
        with _progress() as progress:
            reading = read_by_recipe(source, game, base or (), errata=errata, pages=pages, progress=progress)
        _store(reading, out, check=check)
    elif out:
        _draft(source, out, pages, tuple(map(_example_rule, example or ())), debug=debug)
    else:
        raise UsageError("Give --out DIR to draft a new game, or --game GAME to follow that game's recipe.")


def _example_rule(option: str) -> ExampleRule:
    kind, _, name = option.partition("=")
    if not any(map(str.isalnum, kind)) or not name.strip() or not option.isprintable():
        raise UsageError(f"{in_quotes(option)} is not a kind and an entry's name. Write it like spell=Fireball.")
    if slug(kind) in RESERVED_KINDS:
        raise UsageError(f"A kind cannot be called '{slug(kind)}'. Choose another word.")
    return ExampleRule(kind=slug(kind), like=name.strip())


@contextmanager
def _progress() -> Iterator[Progress]:
    with ExitStack() as stack:
        bar = None

        def show(done: int, total: int) -> None:
            nonlocal bar
            if total <= PAGES_BETWEEN_REPORTS:
                return
            if sys.stderr.isatty():
                if bar is None:  # Only now is its length known.
                    bar = typer.progressbar(range(total), label="Reading pages", show_pos=True, file=sys.stderr)
                    stack.enter_context(bar)
                bar.update(1)
            elif done % PAGES_BETWEEN_REPORTS == 0 or done == total:
                say(f"Read {done} of {total} pages.")

        yield show


def _describe_reading(document: Document, coverage: Coverage) -> None:
    print_findings(document.warnings)
    shares = ", ".join(f"{count} {place}" for place, count in coverage.shares().items())
    say(f"Coverage of {counted(len(coverage.lines), 'non-blank line')}: {shares}.")
    differing = [str(doubt.page) for doubt in document.doubts if doubt.differs]
    if differing:
        say(f"A second reader does not confirm the words of {counted(len(differing), 'page')}: {', '.join(differing)}.")
    elif document.regions:
        say("A second reader confirms the words and figures of every page.")
    in_text = [glyph for glyph in document.unknown_glyphs if glyph.count]
    if in_text:
        example = f"glyphs: {{{in_text[0].name}: '?'}}"
        say(f"No letter is known for {counted(len(in_text), 'glyph')}. Map each in the recipe, as in {example}")


def _counts(found: Extraction) -> str:
    entries = counted(sum(map(len, found.entries.values())), "entry")
    return f"{entries}, {counted(len(found.chapters), 'chapter')} and {counted(len(found.tables), 'table')}"


def _say_indented(lines: list[str]) -> None:
    for line in lines:
        say("  " + "".join(filter(str.isprintable, line)))


def _draft(source: Path, out: Path, pages: str, examples: tuple[ExampleRule, ...], *, debug: bool) -> None:
    check_output_folder(out, keep_edits=True)  # Before the long wait.
    with _progress() as progress:
        document = read_document(source, pages, progress)
    draft = draft_game(document, source, pages, examples)
    write_draft(draft, source, out, debug=debug)
    _describe_reading(document, draft.coverage)
    say(f"Found {_counts(draft.found)}.")
    kinds = [f"{len(records)} {kind}" for kind, records in draft.found.entries.items()]
    if kinds:
        say(f"The entries are of these kinds: {', '.join(kinds)}.")
    doubts = list_doubts(draft)
    _say_indented(doubts[:MOST_DOUBTS_SHOWN])
    more = len(doubts) - MOST_DOUBTS_SHOWN
    rest = f", and {counted(more, 'more thing')} to check" if more > 0 else ""
    say(f"Wrote {out}. {out / REPORT_FILE} lists what was found where{rest}.")
    if debug:
        say(f"To see each entry beside its place in the book, open {out / DEBUG_FOLDER / REVIEW_PAGE}")
    say(f"To read it, run: rulebinder serve {out}")


def _store(reading: Reading, out: Path | None, *, check: bool) -> None:
    _describe_reading(reading.document, reading.coverage)
    # There is no report to send the reader to.
    _say_indented([f"Page {doubt.page}: {doubt.message}" for doubt in reading.document.doubts if doubt.differs])
    if reading.findings:
        raise InputError(*reading.findings)
    found = reading.verbatim
    say(f"Found {_counts(found)}, and made {counted(len(found.errata), 'correction')}.")
    if out:
        write_edition(reading.game, found, out, drop_restatements=reading.recipe.wording == "facts")
        say(f"Wrote {out}.")
        return
    changes = list_changes(reading.game.root, reading.to_store)
    if not changes:
        say("extracted/ is up to date.")
    elif check:
        print(*changes, sep="\n")
        raise typer.Exit(1)
    else:
        write_extraction(reading.game.root, reading.to_store)
        say(f"Wrote {reading.game.root / 'extracted' / found.source}, with {counted(len(changes), 'change')}.")
