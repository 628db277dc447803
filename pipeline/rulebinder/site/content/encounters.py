"""A game's own encounters on the site: told on an entry's page with no script, and linked to the play page."""

import json
from dataclasses import dataclass
from functools import lru_cache, partial
from urllib.parse import quote

from markupsafe import Markup

from rulebinder.encounters.compile import play_rules
from rulebinder.encounters.fight import Fight, Member, Written
from rulebinder.encounters.replay import playable, shown_encounters
from rulebinder.encounters.rules import PlayRules
from rulebinder.encounters.scope import TurnScope
from rulebinder.encounters.slots import in_words
from rulebinder.encounters.turns import Played
from rulebinder.engine.program import Words
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.symbols import symbols_in_words
from rulebinder.site import urls
from rulebinder.site.browser.examples_data import text_html
from rulebinder.site.content.examples import render_example

# Enough to choose from, and few enough to leave the page's own start in view.
_MOST_STAND_INS = 3


@dataclass(frozen=True, slots=True)
class ReadyCast:
    """An encounter of the game's own, before its first turn."""

    name: str
    members: list[str]
    url: str


def ready_made_casts(game: Game) -> list[ReadyCast]:
    """Those that are there to show an entry are left out, unless the game has no others."""
    whole_fights = [encounter for encounter in game.encounters if not encounter.value.shows]
    casts = []
    for _, whole in playable(game, whole_fights or list(game.encounters[:_MOST_STAND_INS])):
        names = [member.name for member in whole.played[0].fight.cast.values()]
        casts.append(ReadyCast(whole.script["name"], names, _play_url(game, {**whole.script, "turns": []})))
    return casts


def entry_encounter(game: Game, entry: Entry) -> Markup:
    """Empty if no encounter shows the entry."""
    rules = play_rules(game)
    if rules is None or entry.key not in _shown_encounters(game):
        return Markup()
    script, played = _shown_encounters(game)[entry.key]
    html = render_example(
        "encounter.html",
        game,
        name=script["name"],
        start=played[0],
        turns=played[1:],
        shown=entry.key,
        standing=partial(_standing, rules),
        holdings=partial(_holdings, rules),
        play_url=_play_url(game, script),
        marked=partial(text_html, game),
        spoken=partial(symbols_in_words, game),
    )
    return Markup(html)


def _standing(rules: PlayRules, fight: Fight, member: Member) -> str:
    """What the member starts with. State that is empty is left out, to keep the page short."""
    scope = TurnScope(rules, fight)
    parts = [words for words, tree in rules.status if scope.for_member(member, tree)]
    for slot in rules.state.values():
        value = member.state[slot.name]
        if value and not slot.folded and scope.for_member(member, slot.shown_when):
            parts.append(f"{slot.label} {in_words(scope, member, slot, value)}")
    return " ".join(f"{part}." for part in parts)


def _holdings(rules: PlayRules, member: Member) -> list[Words]:
    return [Words(rules.program.entries[key].name, key) for key in dict.fromkeys(member.keys)]


@lru_cache(maxsize=4)
def _shown_encounters(game: Game) -> dict[str, tuple[Written, list[Played]]]:
    return shown_encounters(game)


def _play_url(game: Game, script: Written) -> str:
    """The link holds the whole encounter, as js/play/main.js reads it."""
    text = json.dumps(script, separators=(",", ":"))
    return f"{urls.game_url(game, 'play')}#fight={quote(text, safe=':,')}"
