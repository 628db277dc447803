"""A game's compiled mechanics as the script that its live examples load."""

import json
from dataclasses import fields, is_dataclass, replace
from functools import lru_cache
from typing import Any

from markupsafe import Markup, escape

from rulebinder.engine.compile import program_of
from rulebinder.engine.program import Program, Words, every_step, trees_of
from rulebinder.engine.questions import procedures_with_odds
from rulebinder.model.formulas.expression import Tree, walk
from rulebinder.model.game import Chapter, Entry, Game
from rulebinder.model.text.links import resolve
from rulebinder.model.text.names import slug
from rulebinder.notation.fields import translate_value
from rulebinder.notation.table import notation_of
from rulebinder.site import urls
from rulebinder.site.content.notations import in_both
from rulebinder.site.content.symbols import with_symbols

# The page has no use for these, and a place would give away a path on the builder's machine.
_LEFT_OUT = ("phrasebook", "place", "accepts", "example", "say_key", "formulas_key")


def data_script(game: Game) -> str:
    program = _program_for_page(game)
    if not program.procedures:
        return ""
    data = as_json(mechanics_data(game, program))
    # A browser reads a string of JSON faster than the same data as a literal.
    value = f"JSON.parse({json.dumps(data)})"
    return f"(globalThis.rulebinderMechanics ??= new Map()).set({json.dumps(game.id)}, {value});\n"


def mechanics_data(game: Game, program: Program) -> dict[str, Any]:
    """A program, with what a page needs to show its words."""
    targets = {words.link for words in _all_words(program) if words.link}
    links = {target: link_url(game, target) for target in sorted(targets)}
    return {"game": game.id, "program": program, "links": links, "markup": _markup_in(game, program)}


def _program_for_page(game: Game) -> Program:
    return replace(program_of(game), procedures=procedures_with_odds(game))


@lru_cache(maxsize=4)
def markup_by_text(game: Game) -> dict[str, Markup]:
    """The HTML of each text that an example can show, if it holds a symbol or differs between notations."""
    return _markup_in(game, _program_for_page(game))


def _markup_in(game: Game, program: Program) -> dict[str, Markup]:
    notation = notation_of(game)
    if notation is None and not game.config.symbols:
        return {}
    markup = {}
    for words in _all_words(program):
        target = resolve(game, words.link) if words.link else None
        # An entry's name is not notation, unless the entry explains the notation.
        if isinstance(target, Entry) and target.name == words.text and not (notation and target.kind == notation.kind):
            continue
        html = text_html(game, words.text)
        if html != escape(words.text):
            markup[words.text] = html
    return markup


def text_html(game: Game, text: str) -> Markup:
    """Examples and encounters say the same few things many times over."""
    known = _html_by_text(game)
    if text not in known:
        known[text] = in_both(game, lambda notation: with_symbols(game, translate_value(game, text, notation)))
    return known[text]


@lru_cache(maxsize=4)
def _html_by_text(_game: Game) -> dict[str, Markup]:
    return {}


def _all_words(program: Program) -> list[Words]:
    """Every text that an example can show: labels, sentences, faces, the words in formulas, and entries."""
    texts: list[str] = []
    found: list[Words] = []
    trees: list[Tree] = []
    for procedure in program.procedures.values():
        texts += [procedure.result_label, *procedure.result_nouns]
        texts += [outcome.label for outcome in procedure.outcomes]
        for spec in procedure.inputs:
            texts += [spec.label, *(label for _, label in spec.choices)]
        for step in every_step(procedure.steps):
            trees += trees_of(step)
            for part in step.say:
                found += [part] if isinstance(part, Words) else map(Words, part.nouns)
            if step.roll:
                texts += map(str, step.roll.faces)
    for entry in program.entries.values():
        found.append(Words(entry.name, entry.key))
        texts.append(entry.rule)
        trees += entry.fields.values()
    for tree in trees:
        for node in walk(tree):
            match node:
                case ["entry", key, name]:
                    found.append(Words(name, key))
                case str():
                    texts.append(node)
    return list(dict.fromkeys([*found, *map(Words, texts)]))


def as_json(value: Any) -> str:
    return json.dumps(value, default=_as_mapping, separators=(",", ":"))


def _as_mapping(value: Any) -> dict[str, Any]:
    if not is_dataclass(value):
        raise TypeError(value)
    return {field.name: getattr(value, field.name) for field in fields(value) if field.name not in _LEFT_OUT}


def link_url(game: Game, target: str) -> str:
    """From the site's root; empty for a dead link."""
    found = resolve(game, target)
    if found is None:
        return ""
    url = urls.target_url(game, found)
    heading = target.partition("#")[2]
    if heading and isinstance(found, Chapter):
        return f"{url}#{slug(heading)}"
    return url
