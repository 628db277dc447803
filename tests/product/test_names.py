"""The rule about names that docs/architecture.md states."""

import ast
from collections import defaultdict

from support import ROOT


def test_no_two_classes_share_a_name():
    files_by_name = defaultdict(list)
    for file in (ROOT / "pipeline").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.ClassDef):
                files_by_name[node.name].append(file.relative_to(ROOT).as_posix())
    assert len(files_by_name) > 100
    assert {name: files for name, files in files_by_name.items() if len(files) > 1} == {}
