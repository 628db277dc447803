"""Puts pages into the theme, which MkDocs sets up from mkdocs.yml, and writes a site's files."""

import os
import shutil
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Template
from mkdocs.commands.build import get_context
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File as MkDocsFile
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from rulebinder.site.pages.page import File, PageBody
from rulebinder.store.files import RESOURCES

_CONFIG_FILE = str(RESOURCES / "mkdocs.yml")


def write_files(files: Iterable[File], settings: Mapping[str, Any], folder: Path) -> None:
    """No page depends on another, so `files` may be any part of a site. `settings` go on top of mkdocs.yml."""
    config = _config_with(settings)
    for path, content in files:
        file = folder / path
        if not file.parent.is_dir():
            file.parent.mkdir(parents=True)
        if isinstance(content, PageBody):
            file.write_bytes(_in_theme(path, content, config))
        elif isinstance(content, Path):
            shutil.copyfile(content, file)
        else:
            file.write_bytes(content)


def _in_theme(url: str, body: PageBody, config: MkDocsConfig) -> bytes:
    """This is the last step of `mkdocs build`. Its others want Markdown files, and take three times as long."""
    page = Page(body.title, MkDocsFile(url, None, config.site_dir, config.use_directory_urls), config)
    page.meta = {"title": body.title, "html": body.html, **body.meta}
    context = get_context(Navigation([], []), [], config, page)
    return _main_template().render(context).encode(errors="xmlcharrefreplace")


def _config_with(settings: Mapping[str, Any]) -> MkDocsConfig:
    # Material prints a notice as it loads.
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    return load_config(_CONFIG_FILE, config_file_path=_CONFIG_FILE, **settings)


@cache
def _main_template() -> Template:
    return _config_with({}).theme.get_env().get_template("main.html")
