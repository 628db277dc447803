"""Helpers that tests import."""

import json
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).resolve().parent.parent
CONTENT = ROOT / "content"

SMALLEST_GAME = {
    "game.yaml": """
        format: 1
        id: demo
        title: Demo
        kinds:
          condition: {}
          spell:
            card: true
            fields:
              cost: {type: integer, min: 0, required: true}
              school: {type: choice, values: [fire, frost]}
              inflicts: {type: ref, kind: condition, many: true}
    """,
    "authored/conditions.yaml": """
        kind: condition
        entries:
          - name: Burning
            text: Lose 1 health each turn.
    """,
    "authored/spells.yaml": """
        kind: spell
        entries:
          - id: ember
            name: Ember
            cost: 2
            inflicts: [burning]
            quantity: 3
            text: The target is [[Burning]].
    """,
}


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def write_files(folder, files):
    """Text is dedented and loses its first line break, so that line 1 is the first line written."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return folder


def edit(file, old, new):
    """Replaces the first `old`, and gives the number of the line where it started."""
    text = file.read_text("utf-8")
    assert old in text, f"{old!r} is not in {file}"
    file.write_text(text.replace(old, new, 1), "utf-8")
    return text.count("\n", 0, text.index(old)) + 1


def snapshot(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def findings(cli, game, *options):
    return cli("validate", game, "--format", "json", *options).json["diagnostics"]
