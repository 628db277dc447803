"""What belongs to the whole site rather than to one game: its name, home page, hand, styles and scripts."""

import json
from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from typing import Any

from rulebinder.site import urls
from rulebinder.site.binder import Binder
from rulebinder.site.linker import link
from rulebinder.site.menu import game_menu, tool_anchors
from rulebinder.site.page import TEMPLATES, File, for_theme, page, render
from rulebinder.site.printed import Printed
from rulebinder.site.styles import style_sheet

# Up to this many entries, a page prepares search while idle. A larger site waits until it is wanted.
MOST_ENTRIES_PRELOADED = 5000
_THEME_COLOUR = "#23203a"


def site_name(binders: Sequence[Binder]) -> str:
    return binders[0].game.title if len(binders) == 1 else "Rulebinder"


def site_settings(binders: Sequence[Binder], printed: Mapping[str, Printed]) -> dict[str, Any]:
    """What goes on top of the base mkdocs.yml."""
    extra = {
        "games": [game_menu(binder, printed[binder.game.id]) for binder in binders],
        "preload": sum(len(binder.game.entries) for binder in binders) <= MOST_ENTRIES_PRELOADED,
        "theme_colour": _THEME_COLOUR,
    }
    return {"site_name": for_theme(site_name(binders)), "extra": extra}


def shared_files(binders: Sequence[Binder], printed: Mapping[str, Printed]) -> Iterator[File]:
    name = site_name(binders)
    tools = {binder.game.id: tool_anchors(binder, printed[binder.game.id]) for binder in binders}
    yield page(urls.HOME, name, render("home", binders=binders, tools=tools), section=urls.HOME)
    yield page(urls.HAND, "My hand", render("hand"), section=urls.HAND)
    yield "manifest.webmanifest", _manifest(name)
    yield "assets/site.css", style_sheet([binder.game for binder in binders])
    yield "assets/site.js", link(TEMPLATES / "js" / "main.js").encode()
    yield "assets/examples.css", (TEMPLATES / "css" / "examples.css").read_bytes()
    yield "assets/engine.js", link(TEMPLATES / "js" / "engine" / "main.js").encode()
    yield "assets/lunr.js", files("mkdocs").joinpath("contrib/search/templates/search/lunr.js").read_bytes()
    for image in sorted((TEMPLATES / "images").iterdir()):
        yield f"assets/{image.name}", image.read_bytes()


def _manifest(name: str) -> bytes:
    icons = [{"src": f"assets/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"} for size in (192, 512)]
    manifest = {
        "name": name,
        "short_name": name,
        "start_url": urls.HOME,
        "scope": "./",
        "display": "standalone",
        "theme_color": _THEME_COLOUR,
        "background_color": _THEME_COLOUR,
        "icons": [icon | {"purpose": purpose} for icon in icons for purpose in ("any", "maskable")],
    }
    return json.dumps(manifest, indent=2).encode()
