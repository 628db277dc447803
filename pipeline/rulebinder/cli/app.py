"""The `rulebinder` command. A command's module is imported only when that command runs."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from rulebinder.model.findings import InputError, RulebinderError, UsageError, did_you_mean

COMMANDS = (
    "new",
    "import",
    "extract",
    "validate",
    "build",
    "serve",
    "cards",
    "design",
    "odds",
    "balance",
    "play",
    "translate",
    "export",
    "diff",
    "schemas",
)


class _LazyCommands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            raise UsageError(f"There is no command '{cmd_name}'.{did_you_mean(cmd_name, COMMANDS)}")
        single = typer.Typer(add_completion=False, rich_markup_mode=None)
        module = import_module(f"rulebinder.cli.{cmd_name}_command")
        single.command(cmd_name, context_settings=getattr(module, "CONTEXT_SETTINGS", None))(module.run)
        return typer.main.get_command(single)


app = typer.Typer(
    cls=_LazyCommands, add_completion=False, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False
)


def _print_version(wanted: bool) -> None:
    if wanted:
        print("rulebinder", import_module("importlib.metadata").version("rulebinder"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version.")] = False,
) -> None:
    """Turn a game's rulebook and card tables into checked YAML, a reference site, printable cards and dice odds.

    GAME is a folder, or the name of a bundled game.
    """


def main(arguments: list[str] | None = None) -> None:
    """Exit status: 0 fine, 1 errors in the input, 2 wrong usage."""
    if arguments is None and sys.getfilesystemencoding() == "ascii":
        # A game names its files in Unicode, and Python settles how to spell those only as it starts.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    # A game is many small objects that all stay alive; collecting them often, or at exit, only costs time.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    # We use none, and looking for them reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(arguments, prog_name="rulebinder")
    except InputError as error:
        import_module("rulebinder.cli.report").print_findings(error.findings)
        sys.exit(1)
    except RulebinderError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, UsageError) else 1)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        print(f"error: {error.filename or 'output'}: {error.strerror or error}.", file=sys.stderr)
        sys.exit(1)
