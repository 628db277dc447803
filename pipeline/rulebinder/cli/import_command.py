from pathlib import Path
from typing import Annotated

import typer

from rulebinder.cli.arguments import BaseOption
from rulebinder.cli.report import AllWarningsOption, for_log, print_findings, say
from rulebinder.exchange.importing.options import ImportOptions, Mode
from rulebinder.exchange.importing.run import import_file
from rulebinder.model.findings import UsageError
from rulebinder.store.files import GAME_FILE, bundled_games


def run(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A CSV, TSV, xlsx, JSON or YAML file.")],
    game: Annotated[str, typer.Option(metavar="DIR", help="The game's folder. It is created if it is missing.")],
    kind: Annotated[
        str, typer.Option(help="What the rows are, such as 'spell'. Only a translator's workbook needs none.")
    ] = "",
    sheet: Annotated[
        str, typer.Option(help="The sheet of a workbook, or the list in a JSON or YAML file, to read.")
    ] = "",
    name: Annotated[str, typer.Option(metavar="COLUMN", help="The column that holds the names.")] = "",
    id_column: Annotated[str, typer.Option("--id", metavar="COLUMN", help="The column that identifies each row.")] = "",
    encoding: Annotated[str, typer.Option(metavar="NAME", help="The file's code page, such as cp1251.")] = "",
    html: Annotated[bool, typer.Option("--html", help="Turn HTML tags in cells into formatting.")] = False,
    links: Annotated[bool, typer.Option(help="Whether [[double brackets]] are links.")] = True,
    update: Annotated[bool, typer.Option("--update", help="Change other files' entries of the same name.")] = False,
    replace: Annotated[bool, typer.Option("--replace", help="Drop this kind's entries from other files.")] = False,
    all_warnings: AllWarningsOption = False,
    base: BaseOption = None,
) -> None:
    """Read a spreadsheet into a game, one entry for each row."""
    if game in bundled_games() and not Path(game).exists():
        raise UsageError(
            f"'{game}' is a bundled game. Import into a copy of its folder, or write ./{game} for a new one."
        )
    if update and replace:
        raise UsageError("Give --update or --replace, not both.")
    root = Path(game).parent if Path(game).name == GAME_FILE else Path(game)
    mode: Mode = "add"
    if update:
        mode = "update"
    elif replace:
        mode = "replace"
    options = ImportOptions(
        part=sheet, name_column=name, id_column=id_column, encoding=encoding, html=html, links=links, mode=mode
    )
    result = import_file(file, root, kind, options, base or ())
    print_findings(result.warnings, all_warnings=all_warnings)
    for line in result.report:
        say(for_log(line))
