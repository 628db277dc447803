"""What belongs to the whole site rather than to one game: its name, home page, hand, styles and scripts."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from markupsafe import Markup

from rulebinder.model.files.language import ENGLISH
from rulebinder.model.game import Game
from rulebinder.site import urls
from rulebinder.site.browser.scripts import link
from rulebinder.site.browser.search_data import english_script
from rulebinder.site.browser.stemming import lunr_script
from rulebinder.site.browser.styles import style_sheet
from rulebinder.site.pages.context import GameContext
from rulebinder.site.pages.menu import game_menu, tool_anchors, writing_of
from rulebinder.site.pages.page import TEMPLATES, File, for_theme, page, render
from rulebinder.site.pages.play import shared_play_files
from rulebinder.site.phrases import SITE_SCRIPT, phrase_scripts, site_phrasebook, theme_phrases

# Up to this many entries, a page prepares search while idle. A larger site waits until it is wanted.
MOST_ENTRIES_PRELOADED = 5000
# The header's colour, which a phone gives its own bars too.
_THEME_COLOUR = "#23203a"
# Browsers ask for these two before they offer to install a site.
_ICON_SIZES = (192, 512)


def site_name(contexts: Sequence[GameContext]) -> str:
    return contexts[0].game.title if len(contexts) == 1 else "Rulebinder"


def site_settings(contexts: Sequence[GameContext], with_cards: Sequence[Game]) -> dict[str, Any]:
    """What goes on top of the base mkdocs.yml."""
    entry_count = sum(len(context.game.entries) for context in contexts)
    languages = {context.game.config.language for context in contexts}
    extra = {
        "games": [game_menu(context, has_cards=context.game in with_cards) for context in contexts],
        "writing": writing_of(languages.pop() if len(languages) == 1 else ENGLISH),
        "phrases": theme_phrases(site_phrasebook([context.game for context in contexts]), SITE_SCRIPT),
        "preload": entry_count <= MOST_ENTRIES_PRELOADED,
        "theme_colour": _THEME_COLOUR,
    }
    return {"site_name": for_theme(site_name(contexts)), "extra": extra}


def shared_files(contexts: Sequence[GameContext], with_cards: Sequence[Game]) -> Iterator[File]:
    name = site_name(contexts)
    games = [context.game for context in contexts]
    phrasebook = site_phrasebook(games)
    tools = {context.game.id: tool_anchors(context, has_cards=context.game in with_cards) for context in contexts}
    yield page(urls.HOME, name, render("home", phrasebook, contexts=contexts, tools=tools), section=urls.HOME)
    yield page(urls.HAND, phrasebook.phrase("My hand"), render("hand", phrasebook), section=urls.HAND)
    yield "manifest.webmanifest", _manifest(name)
    yield "assets/site.css", style_sheet(games)
    yield "assets/site.js", link(TEMPLATES / "js" / "main.js").encode()
    yield "assets/examples.css", (TEMPLATES / "css" / "examples.css").read_bytes()
    yield "assets/engine.js", link(TEMPLATES / "js" / "engine" / "main.js").encode()
    yield "assets/builder.css", (TEMPLATES / "css" / "builder.css").read_bytes()
    yield "assets/builder.js", link(TEMPLATES / "js" / "builder" / "main.js").encode()
    yield english_script()
    yield from phrase_scripts(games)
    store_script = Markup(link(TEMPLATES / "js" / "store" / "frame.js"))
    yield "assets/store.htm", render("store", phrasebook, script=store_script).encode()
    if any("play" in game_tools for game_tools in tools.values()):
        yield from shared_play_files()
    yield "assets/lunr.js", lunr_script(context.game for context in contexts)
    for image in sorted((TEMPLATES / "images").iterdir()):
        yield f"assets/{image.name}", image.read_bytes()


def _manifest(name: str) -> bytes:
    icons = []
    for size in _ICON_SIZES:
        for purpose in ("any", "maskable"):
            source = f"assets/icon-{size}.png"
            icons.append({"src": source, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose})
    manifest = {
        "name": name,
        "short_name": name,
        "start_url": urls.HOME,
        "scope": "./",
        "display": "standalone",
        "theme_color": _THEME_COLOUR,
        "background_color": _THEME_COLOUR,
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()
