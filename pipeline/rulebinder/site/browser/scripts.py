"""Joins ES modules into one classic script, because browsers refuse to load modules from file://."""

import re
from pathlib import Path

_IMPORT = re.compile(r'^import\s*\{(?P<names>[^}]*)\}\s*from\s*"(?P<path>\.[^"]+)";?', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:(?:async )?function\*?|const|class) (?P<name>[\w$]+))", re.MULTILINE)
_UNSUPPORTED = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


class LinkError(Exception):
    """A module uses more of the module syntax than named imports and exports."""


def link(entry: Path) -> str:
    """The entry module and all that it imports, each once, in its own scope."""
    linked: dict[Path, tuple[str, list[str]]] = {}
    bodies: list[str] = []

    def add(module: Path, importers: tuple[Path, ...]) -> tuple[str, list[str]]:
        if module in importers:
            raise LinkError(f"{module.name} imports itself, through {importers[-1].name}.")
        if module not in linked:
            source = module.read_text("utf-8")
            exports = _EXPORT.findall(source)
            body = _EXPORT.sub("", _IMPORT.sub(lambda found: bind(found, (*importers, module)), source))
            if unsupported := _UNSUPPORTED.search(body):
                raise LinkError(f"{module.name}: only named imports and exports can be linked: {unsupported[0]}")
            linked[module] = f"$module{len(linked)}", exports
            bodies.append(f"const {linked[module][0]} = (() => {{\n{body}return {{ {', '.join(exports)} }};\n}})();\n")
        return linked[module]

    def bind(found: re.Match[str], importers: tuple[Path, ...]) -> str:
        variable, exports = add((importers[-1].parent / found["path"]).resolve(), importers)
        names = [name.split()[::2] for name in found["names"].split(",") if name.strip()]
        if missing := [name[0] for name in names if name[0] not in exports]:
            raise LinkError(f"{importers[-1].name}: {found['path']} does not export {', '.join(missing)}.")
        return f"const {{ {', '.join(': '.join(name) for name in names)} }} = {variable};"

    add(entry.resolve(), ())
    return f'(() => {{\n"use strict";\n{"".join(bodies)}}})();\n'
