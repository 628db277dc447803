"""One page, as the theme is given it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Generic, TypeVar

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from rulebinder.model.phrases import Phrasebook
from rulebinder.model.text.plain import without_control_characters
from rulebinder.site import urls
from rulebinder.site.content.symbols import with_symbols
from rulebinder.site.phrases import template_functions
from rulebinder.store.files import RESOURCES

T = TypeVar("T")

TEMPLATES = RESOURCES / "site_templates"


@dataclass(frozen=True, slots=True)
class PageBody:
    """A page before the theme puts its header, menu and footer around it."""

    title: str
    html: str
    meta: Mapping[str, str]


# What a file holds, or the file that it is a copy of.
Content = bytes | PageBody | Path
# A file of the site, with its path from the root.
File = tuple[str, Content]


@lru_cache(maxsize=8)
def _environment(phrasebook: Phrasebook) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES / "pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # It takes longer than it saves.
    )
    environment.globals.update(template_functions(phrasebook), urls=urls, with_symbols=with_symbols)
    environment.globals["parts"] = environment.get_template("parts.html").module
    return environment


def render(template: str, phrasebook: Phrasebook, **values: Any) -> Markup:
    return Markup(_environment(phrasebook).get_template(f"{template}.html").render(values))


def for_theme(text: str) -> str:
    """Text for Material's templates, which escape nothing."""
    return str(escape(without_control_characters(text)))


def page(url: str, title: str, html: str, **meta: str) -> File:
    """`meta` is for the theme, and holds only ids and addresses: `game`, `section`, `examples` and `forward`.

    Its `assets` names the files under assets/ that only this page loads, in order and with spaces between them.
    """
    body = urls.rooted(str(html), url)
    return url, PageBody(for_theme(title), f'<div class="rb-page">\n{body}\n</div>', meta)


@dataclass(frozen=True, slots=True)
class Slice(Generic[T]):
    """One page's share of a long list."""

    items: Sequence[T]
    number: int
    count: int


def paged(items: Sequence[T], size: int) -> Iterator[Slice[T]]:
    """An empty list still has its one page."""
    starts = range(0, max(len(items), 1), size)
    for number, start in enumerate(starts, 1):
        yield Slice(items[start : start + size], number, len(starts))
