"""Every `rulebinder` command that the README and the manual show is run as shown.

A page is followed from top to bottom in one folder, but each command in a table starts afresh, since rows are
alternatives. A block that comes after "`name`:" is saved under that name. A `text` block that comes after a command
is part of what the command prints. A command must succeed, unless it is marked `# fails` or is shown printing an error.
"""

import io
import re
import shlex
import subprocess
import sys
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import openpyxl
import pytest
import typst
from markdown_it import MarkdownIt

from rulebinder.exchange.starter import start_game
from support import CONTENT, ROOT, SMALLEST_GAME, Run, edit, write_files

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")), CONTENT / "starter/README.md"]
COMMAND = re.compile(r"^[ -]*(?:run: |\$ )?(rulebinder .*)", re.MULTILINE)
OPTIONAL = re.compile(r" \[(?:--|[A-Z])[^\]]*\]")
# A card's stamp changes with the card template, so a page can show only its form.
STAMP = re.compile(r"(?<= · )[0-9a-f]{5}\b")
PLACEHOLDERS = {
    "GAME": "my-game",
    "OLD_GAME": "HEAD",
    "DIR": "new-game",
    "FILE": "cards.csv",
    "SOURCE": "book.txt",
    "KIND": "card",
}
CARDS = [["Name", "Cost", "Stall", "Worth", "Text"], ["Wick", 5, "lamps", 1, "Draw."], ["Jam", 6, "sweets", 2, "Rest."]]
BOOK = "= Spells\n" + "".join(f"== {name}\nRange: 30 feet\n\nIt harms one foe.\n" for name in ("Ash", "Ice", "Zap"))


@dataclass
class Shown:
    line: str
    in_table: bool = False
    output: str = ""


def read_page(text):
    """Its commands, and its files as (name, content), in order."""
    steps, lead, in_table, awaiting_output = [], "", False, None
    for token in MarkdownIt("gfm-like", {"linkify": False}).parse(text):
        if token.type in ("table_open", "table_close"):
            in_table = token.type == "table_open"
        elif token.type == "heading_open":
            awaiting_output = None
        elif token.type == "inline":
            lead = token.content
            spans = [child.content for child in token.children if child.type == "code_inline"]
            steps += [Shown(span, in_table) for span in spans if span.startswith("rulebinder ")]
        elif token.type in ("fence", "code_block"):
            if commands := [Shown(line) for line in COMMAND.findall(token.content.replace("\\\n", " "))]:
                steps += commands
                awaiting_output = commands[-1]
            elif named := re.search(r"`([\w./-]+\.\w+)`:$", lead):
                steps.append((named[1], token.content))
            elif token.info == "text" and awaiting_output:
                awaiting_output.output, awaiting_output = token.content, None
            lead = ""
    return steps


def commit(game):
    """With enough history for `HEAD~3`, and the tag `v1`."""
    git = ["git", "-C", game, "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for arguments in ("init", "add .", *["commit --allow-empty -m Save"] * 4, "tag v1"):
        subprocess.run([*git, *arguments.split()], check=True, capture_output=True)
    return game


def small_game(folder):
    """Two copies of its card were committed, and the card's cost has changed since."""
    spells = write_files(folder, SMALLEST_GAME) / "authored/spells.yaml"
    edit(spells, "quantity: 3", "quantity: 2")
    commit(folder)
    edit(spells, "cost: 2", "cost: 3")
    return folder


def save_workbook(file):
    workbook = openpyxl.Workbook()
    for row in CARDS:
        workbook.active.append(row)
    workbook.save(file)


# What a reader is taken to have. Each is made when a command first reads it.
BELONGINGS = {
    "my-game": small_game,
    "cards.xlsx": save_workbook,
    "cards.csv": lambda file: file.write_text("\n".join(",".join(map(str, row)) for row in CARDS), "utf-8"),
    "cards.yaml": lambda file: file.write_bytes((CONTENT / "untold/authored/cards.yaml").read_bytes()),
    "book.pdf": lambda file: file.write_bytes(typst.compile(BOOK.encode(), ignore_system_fonts=True)),
}


def with_a_typo(folder, _):
    edit(small_game(folder / "my-game") / "authored/spells.yaml", "[burning]", "[burnin]")
    return folder


def with_the_pages_recipe(folder, text):
    book, recipe = (re.search(rf"(?s)```{language}\n(.*?)```", text)[1] for language in ("text", "yaml"))
    (small_game(folder / "my-game") / "authored/spells.yaml").unlink()
    edit(folder / "my-game/game.yaml", "type: integer", "type: amount")
    return write_files(folder, {"book.txt": book, "my-game/recipe.yaml": recipe})


def inside_an_edited_starter(folder, _):
    start_game(folder)
    wares = commit(folder) / "authored/wares.yaml"
    edit(wares, "cost: 10", "cost: 9")
    edit(wares, "name: Odd Sock", "name: Lost Sock")
    edit(wares, "  - name: Thimble", "  - {name: Jam Lid, cost: 5, stall: sweets, worth: 1}\n  - name: Thimble")
    return folder


# Where a page's reader starts, if not in an empty folder. Each is given the page's text, and gives the folder to be in.
SCENES = {
    "docs/checks.md": with_a_typo,
    "docs/recipes.md": with_the_pages_recipe,
    "docs/publishing.md": inside_an_edited_starter,
    "docs/spreadsheets.md": inside_an_edited_starter,
    "content/starter/README.md": inside_an_edited_starter,
}


def serve_until_ready(arguments):
    """The one command that is not run to its end, since it has none."""
    command = [sys.executable, "-m", "rulebinder", *arguments, "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
        said = ""
        for line in server.stderr:
            said += line
            if line.startswith("Serving at"):
                server.terminate()
                server.communicate()
                return Run(0, "", said)
    return Run(server.returncode or 1, "", said)


def run_shown(cli, monkeypatch, shown):
    words = shlex.split(OPTIONAL.sub("", shown.line), comments=True)[1:]
    arguments = [PLACEHOLDERS.get(word, word) for word in words]
    for option in re.findall(r"--[a-z-]+", "".join(OPTIONAL.findall(shown.line))):
        assert option in cli(arguments[0], "--help").out, shown.line
    made = [word for before, word in pairwise(arguments) if before in ("new", "--out")]
    for word in arguments:
        if word in BELONGINGS and word not in made and not Path(word).exists():
            BELONGINGS[word](Path(word))
    if "<" in arguments:
        *arguments, _, source = arguments
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(Path(source).read_bytes())))
    if shown.line == f"rulebinder {arguments[0]}":
        run = cli(arguments[0], "--help")  # The command is only named.
    else:
        run = serve_until_ready(arguments) if arguments[0] == "serve" else cli(*arguments)
    fails = "# fails" in shown.line or ": error [" in shown.output
    assert run.status == fails, f"{shown.line}\n{run.out}{run.err}"
    assert STAMP.sub("", shown.output) in STAMP.sub("", run.out + run.err), shown.line
    assert fails or all(Path(word).exists() for word in made), shown.line


@pytest.mark.parametrize("name", [page.relative_to(ROOT).as_posix() for page in PAGES])
def test_the_commands_work_as_shown(cli, monkeypatch, tmp_path_factory, name):
    text = (ROOT / name).read_text("utf-8")
    steps = read_page(text)
    commands = [step for step in steps if isinstance(step, Shown)]
    mentions = re.findall(r"(?<![\w./-])(?<!from )rulebinder [a-z-]", text)
    assert len(commands) == len(mentions), "Each command must start a line of a block, or a code span."

    def set_scene():
        folder = tmp_path_factory.mktemp("reader")
        return SCENES[name](folder, text) if name in SCENES else folder

    folder = set_scene()
    for step in steps:
        if isinstance(step, Shown):
            monkeypatch.chdir(set_scene() if step.in_table else folder)
            run_shown(cli, monkeypatch, step)
        else:
            write_files(folder, dict([step]))
