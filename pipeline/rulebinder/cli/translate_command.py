import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from rulebinder.cli.arguments import BaseOption
from rulebinder.cli.report import say
from rulebinder.model.findings import RulebinderError, UsageError
from rulebinder.notation.card_files import translate_card_file
from rulebinder.notation.table import notation_of
from rulebinder.notation.text import find_unknown_terms, translate_text
from rulebinder.store.files import decode
from rulebinder.store.load import open_game

MAX_INPUT_BYTES = 4 * 1024 * 1024
# Text may start with a minus sign, so `run` itself refuses what looks like an unknown option.
CONTEXT_SETTINGS = {"ignore_unknown_options": True}


def run(
    game: Annotated[str, typer.Option(help="The game whose notation table to use.")],
    to: Annotated[str, typer.Option(metavar="NOTATION", help="The notation to write, as notation.yaml names it.")],
    text: Annotated[str | None, typer.Argument(metavar="[TEXT]", help="By default, standard input.")] = None,
    base: BaseOption = None,
) -> None:
    """Put text, a formula or a whole card file into a game's other notation."""
    if text and re.fullmatch(r"--\w\S*", text):
        raise UsageError(f"There is no option {text}.")
    opened = open_game(game, base or ())
    table = notation_of(opened)
    if table is None:
        raise UsageError(f"{opened.title} has one notation. A notation.yaml names a second, and the table for it.")
    to = table.named(to)
    source = _standard_input() if text is None else text + "\n"
    translated = translate_card_file(opened, table, source, to) or translate_text(opened, source, to)
    sys.stdout.buffer.write(translated.encode(errors="replace"))
    sys.stdout.buffer.flush()
    for term in find_unknown_terms(opened, source):
        say(f"warning: {term} is not in the notation table, so it is left as it is.")


def _standard_input() -> str:
    """The text, with the line ends that it came with."""
    data = sys.stdin.buffer.read(MAX_INPUT_BYTES + 1)
    if len(data) > MAX_INPUT_BYTES:
        raise RulebinderError("The input is larger than the limit of 4 MB. Split it.")
    text = decode(data, Path("standard input"))
    # Decoding has made every line end the same. In UTF-16, a zero byte stands between the two halves of one.
    line_ends = iter(re.findall(rb"\r\n|\r|\n", data.replace(b"\0", b"")))
    return re.sub("\n", lambda _: next(line_ends, b"\n").decode(), text)
