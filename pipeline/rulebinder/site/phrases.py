"""Gives a game's phrases to the templates, the theme and the scripts. A wording is text, and never markup."""

import json
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from markupsafe import Markup, escape

from rulebinder.model.files.language import ENGLISH
from rulebinder.model.game import Game
from rulebinder.model.phrases import Phrasebook, with_blanks_filled
from rulebinder.store.phrases import shipped_phrasebook

SITE_SCRIPT = "assets/phrases.js"


def script_path(game: Game) -> str:
    return f"assets/phrases/{game.id}.js"


def site_phrasebook(games: Sequence[Game]) -> Phrasebook:
    """For the pages of the whole site: what all its games share."""
    if len({game.config.language for game in games}) != 1:
        return shipped_phrasebook(ENGLISH)
    if len({game.phrasebook for game in games}) != 1:
        return shipped_phrasebook(games[0].config.language)
    return games[0].phrasebook


def template_functions(phrasebook: Phrasebook) -> dict[str, Callable[..., Markup]]:
    """In a template, a blank may hold markup, such as a link."""

    def html_of(key: str, /, **blanks: object) -> Markup:
        escaped = {name: escape(value) for name, value in blanks.items()}
        return Markup(with_blanks_filled(escape(phrasebook.phrase(key)), escaped))

    def counted_html(count: int, key_for_one: str, key_for_others: str) -> Markup:
        return escape(phrasebook.counted_phrase(count, key_for_one, key_for_others))

    return {"phrase": html_of, "counted_phrase": counted_html}


def theme_phrases(phrasebook: Phrasebook, script: str) -> dict[str, Any]:
    """Material's templates escape nothing. Pages in plain English load no script."""
    wordings = {key: str(escape(wording)) for key, wording in phrasebook.wordings.items()}
    return {"wordings": wordings, "script": script if wordings else "", "style": _style(phrasebook)}


def _style(phrasebook: Phrasebook) -> str:
    """The words that style sheets add. Every character is escaped, so that none can end the string or the element."""
    wordings = {"--rb-not": phrasebook.phrase("Not"), "--rb-over-to-you": phrasebook.phrase("Over to you:")}
    properties = []
    for name, wording in wordings.items():
        escaped = "".join(f"\\{ord(character):x}" for character in wording)
        properties.append(f'{name}: "{escaped}";')
    return f":root {{ {' '.join(properties)} }}"


def phrase_scripts(games: Sequence[Game]) -> Iterator[tuple[str, bytes]]:
    phrasebooks = {script_path(game): game.phrasebook for game in games} | {SITE_SCRIPT: site_phrasebook(games)}
    for path, phrasebook in phrasebooks.items():
        if phrasebook.wordings:
            yield path, f"globalThis.rulebinderPhrases = {json.dumps(phrasebook.wordings)};\n".encode()
