"""Real processes that are killed, run out of disk, or are handed far too much."""

import io
import os
import subprocess
import sys
from functools import partial
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pypdfium2
import pytest

from support import SMALLEST_GAME, edit, snapshot, write_files

resource = pytest.importorskip("resource")

# Dies as a power cut would, just before its nth step that changes a file.
DYING = """
import os, sys
from rulebinder.cli.app import main
left = int(sys.argv[1])
def watch(event, details):
    global left
    writes = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR) and str(details[0]) != os.devnull
    if writes or event == "os.rename":
        left -= 1
        if not left:
            os._exit(137)
sys.addaudithook(watch)
main(sys.argv[2:])
"""
FILES = SMALLEST_GAME | {
    "recipe.yaml": "source: book\nsections: [{heading: States, entries: [{layout: rows, kind: condition}]}]\n",
    "../book.md": "# States\n\nDazed\tSkip 1 turn.\n",
    "../items.csv": "Name,Weight\nRope,1\n",
}
COMMANDS = {
    "extract": ["extract", "book.md", "--game", "game"],
    "import": ["import", "items.csv", "--game", "game", "--kind", "item"],
    "build": ["build", "game", "--no-cards", "--out", "site"],
    "cards": ["cards", "game", "--out", "deck.pdf"],
}


def run(arguments, cwd, limits=(), **options):
    def apply_limits():
        for which, most in limits:
            resource.setrlimit(which, (most, most))

    command = [sys.executable, "-B", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, preexec_fn=apply_limits, capture_output=True, encoding="utf-8", **options)


def outputs(folder):
    """Every file but those of a run's hidden workspace."""
    return {name: data for name, data in snapshot(folder).items() if ".rulebinder-" not in name.rpartition("/")[0]}


@pytest.fixture(params=COMMANDS)
def second_run(request, cli, tmp_path, monkeypatch):
    """A command whose output exists, and whose input has changed since."""
    monkeypatch.chdir(tmp_path)
    write_files(tmp_path / "game", FILES)
    assert cli(*COMMANDS[request.param]).status == 0
    edit(tmp_path / "book.md", "Skip 1 turn.", "Skip 2 turns. " * 200)
    edit(tmp_path / "items.csv", "Rope,1", "\n".join(f"Rope {n},{n}" for n in range(99)))
    edit(tmp_path / "game/authored/spells.yaml", "cost: 2", "cost: 3")
    return COMMANDS[request.param]


def test_a_killed_run_leaves_the_previous_output_whole(second_run, tmp_path, cli):
    before = outputs(tmp_path)
    for step in (2, 3) if second_run[0] != "build" else (2, 30):
        assert run(["-c", DYING, step, *second_run], tmp_path).returncode == 137
        assert outputs(tmp_path) == before
    assert cli(*second_run).status == 0
    assert before != outputs(tmp_path) == snapshot(tmp_path)


def test_a_kill_between_the_two_renames_is_undone_by_the_next_run(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_files(tmp_path / "game", SMALLEST_GAME)
    assert cli(*COMMANDS["build"]).status == 0
    write_files(tmp_path / "site", {"CNAME": "example.org"})
    before = snapshot(tmp_path)
    is_of_the_swap = 'event == "os.rename" and os.path.realpath("site") in map(str, details[:2])'
    dying = DYING.replace('writes or event == "os.rename"', is_of_the_swap)
    assert run(["-c", dying, 2, *COMMANDS["build"]], tmp_path).returncode == 137
    assert not (tmp_path / "site").exists()
    assert cli(*COMMANDS["build"]).status == 0
    assert snapshot(tmp_path) == before


def test_a_template_that_never_ends_is_given_up(tmp_path):
    endless = "#let face(card, body) = for a in range(99999) { for b in range(99999) {} }"
    write_files(tmp_path / "game", SMALLEST_GAME | {"card.typ": endless})
    edit(tmp_path / "game/game.yaml", "card: true", "card: true\n    layout: {template: card.typ}")
    hasty = (
        "from rulebinder.cards.typesetting import typesetter; typesetter.TEMPLATE_SECONDS = 1\n"
        "import rulebinder.__main__"
    )
    result = run(["-c", hasty, *COMMANDS["cards"]], tmp_path, [(resource.RLIMIT_CPU, 15)])
    assert result.returncode == 1
    assert "card.typ:1:1: error [bad-template] The template took more than 1 second " in result.stderr


def test_a_full_disk_leaves_the_previous_output_whole(second_run, tmp_path):
    before = snapshot(tmp_path)
    result = run(["-m", "rulebinder", *second_run], tmp_path, [(resource.RLIMIT_FSIZE, 1000)])
    assert (result.returncode, "Traceback" in result.stderr, "File too large" in result.stderr) == (1, False, True)
    assert snapshot(tmp_path) == before


def workbook(row, count=1):
    plain, changed = io.BytesIO(), io.BytesIO()
    book = openpyxl.Workbook()
    book.active.append(["Name"])
    book.save(plain)
    with ZipFile(plain) as source, ZipFile(changed, "w", ZIP_DEFLATED, compresslevel=1) as target:
        for name in source.namelist():
            before, end, after = source.read(name).partition(b"</sheetData>")
            with target.open(name, "w") as part:
                part.writelines([before, *[row.encode()] * (count if end else 0), end, after])
    return changed.getvalue()


def blank_pdf(pages):
    document, file = pypdfium2.PdfDocument.new(), io.BytesIO()
    for _ in range(pages):
        document.new_page(200, 200)
    document.save(file)
    return file.getvalue()


CAPS = [(resource.RLIMIT_CPU, 15), (resource.RLIMIT_DATA, 500 * 2**20)]
IMPORT_WORKBOOK = ["import", "a.xlsx", "--game", "game", "--kind", "item"]
FAR_CELL = '<row><c r="XFD2"><v>1</v></c></row>'
SPELLS = "game/authored/spells.yaml"
TOO_MUCH = {
    "file size": ({SPELLS: b"#" * (33 * 2**20)}, ["validate", "game"], "32 MB"),
    "nesting": ({SPELLS: "entries: " + "[" * 900 + "]" * 900}, ["validate", "game"], "40 deep"),
    "expansion": (
        {SPELLS: "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(99))},
        ["validate", "game"],
        "1,000,000",
    ),
    "quantity": (
        {SPELLS: "kind: spell\nentries: [{name: A, cost: 1, quantity: 999999999}]"},
        COMMANDS["cards"],
        "at most 1000",
    ),
    "rows": ({"items.csv": "Name\n" + "".join(f"a{n}\n" for n in range(200_000))}, COMMANDS["import"], "100,000"),
    "columns": ({"items.csv": "Name" + "".join(f",c{n}" for n in range(600)) + "\na"}, COMMANDS["import"], "500 col"),
    "unpacked size": ({"a.xlsx": partial(workbook, " " * 2**20, 201)}, IMPORT_WORKBOOK, "200 MB"),
    "a far column": ({"a.xlsx": partial(workbook, FAR_CELL, 90_000)}, IMPORT_WORKBOOK, "500 col"),
    "pages": ({"book.pdf": partial(blank_pdf, 1501)}, ["extract", "book.pdf", "--out", "draft"], "1,500 pages"),
    "findings": (
        {SPELLS: "kind: spell\nentries:\n- &a {inflicts: [" + "[], " * 900 + "]}\n" + "- *a\n" * 900},
        ["validate", "game"],
        "50,000",
    ),
    "JSON nesting": ({"deep.json": "[" * 100_000}, ["import", "deep.json", "--game", "game", "--kind", "item"], "deep"),
    "dice": ({}, ["odds", "ghostfield", "strike", "strike=1", "defense=1", "bonus=900"], "dice"),
}


@pytest.mark.parametrize(("files", "command", "limit"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_too_much_is_refused_in_little_time_and_memory(tmp_path, files, command, limit):
    write_files(tmp_path / "game", SMALLEST_GAME)
    write_files(tmp_path, {name: content() if callable(content) else content for name, content in files.items()})
    result = run(["-m", "rulebinder", *command], tmp_path, CAPS)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert limit in result.stdout + result.stderr


@pytest.mark.parametrize(
    ("row", "count", "result"),
    [
        ('<row r="2000000000"><c><v>1</v></c></row>', 1, "Imported 1 entry"),
        ('<row><c r="XFD2"/></row>', 90_000, "nothing under the header"),
    ],
    ids=["rows", "columns"],
)
def test_the_empty_parts_of_a_worksheet_cost_little_time_and_memory(tmp_path, row, count, result):
    write_files(tmp_path, {"a.xlsx": workbook(row, count)})
    assert result in run(["-m", "rulebinder", *IMPORT_WORKBOOK], tmp_path, CAPS).stderr


def test_too_much_to_translate_is_refused(tmp_path):
    command = ["-m", "rulebinder", "translate", "--game", "untold", "--to", "playtest"]
    assert "limit of 4 MB" in run(command, tmp_path, CAPS, input="a " * 2**22).stderr


def test_long_runs_of_markup_are_checked_in_little_time(copy_game, tmp_path):
    runs = ["~" * 60_000, "```" + "a" * 60_000, "-|" * 60_000, "[[a " * 15_000, "[[" + "1" * 60_000]
    game = write_files(copy_game("untold"), {f"rules/run-{n}.md": text.encode() for n, text in enumerate(runs)})
    result = run(["-m", "rulebinder", "validate", game], tmp_path, CAPS)
    assert (result.returncode, result.stdout.count("[broken-link]")) == (1, 1000)


@pytest.mark.parametrize("command", [["build", "--no-cards"], ["cards"]])
def test_a_link_that_loops_is_not_replaced(cli, make_game, tmp_path, command):
    (out := tmp_path / "out.pdf").symlink_to(out)
    assert "did not make it" in cli(*command, make_game(SMALLEST_GAME), "--out", out).err
    assert out.is_symlink()


def test_odd_paths_and_an_ascii_locale_give_the_same_bytes(cli, tmp_path):
    game = write_files(tmp_path / "mes jeux/déjà vu", SMALLEST_GAME)
    edit(game / "authored/spells.yaml", "name: Ember", "name: Braise α\n    art: é.svg")
    write_files(game, {"é.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>'})
    assert cli("build", game, "--out", tmp_path / "plain").status == 0
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONHASHSEED": "7"}
    result = run(["-m", "rulebinder", "build", game, "--out", game.parent / "le sité"], tmp_path, env=ascii_only)
    assert result.returncode == 0, result.stderr
    assert snapshot(game.parent / "le sité") == snapshot(tmp_path / "plain")
