"""Joins ES modules into one classic script, because browsers refuse to load modules from file://."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

_IMPORT = re.compile(r'^import\s*\{(?P<names>[^}]*)\}\s*from\s*"(?P<path>\.[^"]+)";?', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:(?:async )?function\*?|const|class) (?P<name>[\w$]+))", re.MULTILINE)
_UNSUPPORTED = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


class LinkError(Exception):
    """A module uses more of the module syntax than named imports and exports."""


@dataclass(frozen=True, slots=True)
class _LinkedModule:
    """`script` runs the module in its own scope, and keeps its exports in `variable`."""

    variable: str
    exports: list[str]
    script: str


def link(entry: Path) -> str:
    """The entry module and all that it imports, each once, in its own scope."""
    linker = _Linker()
    linker.add(entry.resolve(), ())
    scripts = "".join(module.script for module in linker.modules.values())
    return f'(() => {{\n"use strict";\n{scripts}}})();\n'


class _Linker:
    def __init__(self) -> None:
        # Each module comes after those that it imports.
        self.modules: dict[Path, _LinkedModule] = {}

    def add(self, file: Path, importers: tuple[Path, ...]) -> _LinkedModule:
        """`importers` is the chain of modules that led to this one."""
        if file in importers:
            raise LinkError(f"{file.name} imports itself, through {importers[-1].name}.")
        if file in self.modules:
            return self.modules[file]

        source = file.read_text("utf-8")
        exports = _EXPORT.findall(source)
        body = _IMPORT.sub(lambda statement: self._binding(statement, (*importers, file)), source)
        body = _EXPORT.sub("", body)
        unsupported = _UNSUPPORTED.search(body)
        if unsupported:
            raise LinkError(f"{file.name}: only named imports and exports can be linked: {unsupported[0]}")

        variable = f"$module{len(self.modules)}"
        script = f"const {variable} = (() => {{\n{body}return {{ {', '.join(exports)} }};\n}})();\n"
        self.modules[file] = _LinkedModule(variable, exports, script)
        return self.modules[file]

    def _binding(self, statement: re.Match[str], importers: tuple[Path, ...]) -> str:
        """What takes an import's place: `import { a as b } from …` becomes `const { a: b } = $module0`."""
        importer = importers[-1]
        module = self.add(Path(os.path.normpath(importer.parent / statement["path"])), importers)
        bindings = []
        for clause in statement["names"].split(","):
            words = clause.split()
            if not words:
                continue
            exported = words[0]
            if exported not in module.exports:
                raise LinkError(f"{importer.name}: {statement['path']} does not export {exported}.")
            bindings.append(" ".join(words).replace(" as ", ": "))
        return f"const {{ {', '.join(bindings)} }} = {module.variable};"
