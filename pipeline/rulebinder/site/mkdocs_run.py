"""Writes a site's files. MkDocs puts each page into the theme, and all else is written as it is."""

import os
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml

from rulebinder.site.pages.page import PAGE_SOURCE, File
from rulebinder.store.files import RESOURCES


def add_to_site(files: Iterable[File], settings: Mapping[str, Any], site: Path) -> None:
    """No page depends on another, so `files` may be any part of a site. `settings` go on top of mkdocs.yml."""
    with tempfile.TemporaryDirectory(prefix=".project-", dir=site.parent) as name:
        sources = Path(name, "sources")
        finished = Path(name, "finished")
        themed = Path(name, "themed")
        for path, content in files:
            folder = sources if path.endswith(PAGE_SOURCE) else finished
            _write(folder / path, content)
        _move_files(finished, site)
        if sources.exists():
            _run_mkdocs(sources, settings, themed)
            _move_files(themed, site)


def built_path(path: str) -> str:
    """Where one of those files ends up."""
    if path.endswith(PAGE_SOURCE):
        return path.removesuffix(PAGE_SOURCE) + ".html"
    return path


def _run_mkdocs(sources: Path, settings: Mapping[str, Any], out: Path) -> None:
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    from mkdocs.commands.build import build  # Deferred until the banner is silenced.
    from mkdocs.config import load_config

    config = yaml.safe_load((RESOURCES / "mkdocs.yml").read_text("utf-8"))
    config.update(settings, docs_dir=sources.name)
    config["theme"]["custom_dir"] = str(RESOURCES / config["theme"]["custom_dir"])
    config_file = sources.parent / "mkdocs.yml"
    config_file.write_text(yaml.safe_dump(config, sort_keys=False), "utf-8")
    build(load_config(str(config_file), site_dir=str(out)))


def _write(file: Path, content: bytes | Path) -> None:
    if not file.parent.is_dir():
        file.parent.mkdir(parents=True)
    if isinstance(content, Path):
        shutil.copyfile(content, file)
    else:
        file.write_bytes(content)


def _move_files(source: Path, destination: Path) -> None:
    """Each is renamed into place, so that a browser that is reading the site never gets half of one."""
    for folder, _, names in os.walk(source):
        new_folder = destination / Path(folder).relative_to(source)
        new_folder.mkdir(parents=True, exist_ok=True)
        for name in names:
            Path(folder, name).replace(new_folder / name)
