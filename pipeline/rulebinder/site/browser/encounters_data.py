"""A game's rules of play as the JSON that js/encounters/ runs."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from functools import lru_cache
from typing import Any

from rulebinder.encounters.compile import play_rules
from rulebinder.encounters.rules import PlayRules
from rulebinder.engine.program import Words
from rulebinder.model.findings import Place
from rulebinder.model.game import Game
from rulebinder.site.browser.examples_data import as_json, link_url, markup_by_text


@lru_cache(maxsize=4)
def play_data(game: Game) -> str:
    """Empty for a game that has no rules of play."""
    rules = play_rules(game)
    if rules is None:
        return ""
    targets = {*rules.program.entries, *rules.entries, *_links_in(rules)}
    targets.update(action.link for action in rules.actions.values())
    links = {target: link_url(game, target) for target in sorted(targets) if target}
    former_keys: dict[str, str] = {}
    for entry in game.entries:
        former_keys |= {f"{entry.kind}:{former_id}": entry.key for former_id in entry.former_ids}
    parts = {field.name: getattr(rules, field.name) for field in fields(rules)}
    return as_json({"game": game.id, "links": links, "markup": markup_by_text(game), "renamed": former_keys, **parts})


def _links_in(rules: PlayRules) -> Iterator[str]:
    """The targets of the links in every phrase, and of the entries that fields name."""
    waiting: list[Any] = [rules]
    while waiting:
        match value := waiting.pop():
            case str() | int() | Place():
                pass
            case Words(link=link):
                yield link
            case ["entry", str() as key, str()]:
                yield key
            case list() | tuple():
                waiting += value
            case dict():
                waiting += value.values()
            case _ if is_dataclass(value):
                waiting += [getattr(value, field.name) for field in fields(value)]
