"""The MkDocs project that the site's source files make, and building it."""

import os
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml

from rulebinder.site.pages.page import TEMPLATES, File
from rulebinder.store.files import RESOURCES


def write_project(files: Iterable[File], settings: Mapping[str, Any], folder: Path) -> Path:
    """A folder that `mkdocs build` accepts as it is. Gives its mkdocs.yml: the root one, with `settings` on top."""
    config = yaml.safe_load((RESOURCES / "mkdocs.yml").read_text("utf-8"))
    config.update(settings)
    theme_files = [(file.name, file.read_bytes()) for file in (TEMPLATES / "theme").iterdir()]
    _write(theme_files, folder / config["theme"]["custom_dir"])
    _write(files, folder / config["docs_dir"])
    config_file = folder / "mkdocs.yml"
    config_file.write_text(yaml.safe_dump(config, sort_keys=False), "utf-8")
    return config_file


def run_mkdocs(files: Iterable[File], settings: Mapping[str, Any], site: Path) -> None:
    """Fills `site`, which is emptied first. No page depends on another, so `files` may be any part of a site."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    from mkdocs.commands.build import build  # Deferred until the banner is silenced.
    from mkdocs.config import load_config

    project = Path(tempfile.mkdtemp(prefix=".project-", dir=site.parent))
    try:
        config_file = write_project(files, settings, project)
        build(load_config(str(config_file), site_dir=str(site)))
    finally:
        shutil.rmtree(project, ignore_errors=True)


def _write(files: Iterable[File], folder: Path) -> None:
    # Asking for a folder once for each of many thousand files is slow.
    made = {folder}
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files:
        path = folder / name
        if path.parent not in made:
            path.parent.mkdir(parents=True, exist_ok=True)
            made.add(path.parent)
        path.write_bytes(data)
