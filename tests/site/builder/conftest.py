import base64
import json

import pytest

from rulebinder.site.build import build_site, valid_games
from support import CONTENT, write_files

# It has every sort of input, defaults that can be emptied, two entries with one id, and two that were renamed.
EXPEDITION = {
    "game.yaml": """
        format: 1
        id: expedition
        title: Expedition
        symbols:
          sun: {icon: white-balance-sunny}
        kinds:
          gear: {card: true, fields: {weight: {type: integer}}}
          beast: {card: true, fields: {weight: {type: integer}}}
    """,
    "authored/gear.yaml": """
        kind: gear
        entries:
          - {name: Rope, weight: 2, former_ids: [cord], text: Climb any cliff.}
          - {name: Tent, weight: 10, aliases: [Big Shelter], text: Sleep dry.}
          - {name: Crane, weight: 7, text: Lift a boulder.}
          - {name: Map, text: Never be lost.}
    """,
    "authored/beasts.yaml": "kind: beast\nentries: [{name: Crane, weight: 3, text: It scouts ahead.}]",
    "procedures/party.yaml": """
        procedures:
          party:
            inputs:
              motto: {type: text, default: Onward}
              guides: {type: text, many: true, default: [Ann]}
              porters: {min: 1, max: 3, default: 2}
              by-sea: {type: flag, default: true}
              season: {type: choice, values: [dry, wet], folded: true}
              load: {type: entries, of: "kind:gear,beast", default: [map]}
            steps:
              - {refuse: A party needs a motto., when: not motto}
              - {refuse: A party has 1 to 2 guides., when: len(guides) < 1 or 2 < len(guides)}
              - {refuse: A party carries fewer than 5 things., when: len(load) >= 5}
              - let: {carried: 0}
              - for_each: own
                steps:
                  - let: {carried: carried + entry.weight * entry.copies}
                  - refuse: "{entry} cannot sail in the wet season."
                    when: entry.kind == 'beast' and by_sea and season == 'wet'
              - {refuse: "The porters carry {porters * 6}, not {carried}.", when: carried > porters * 6}
            sheet: {carried: Weight carried, by_sea: Sails}
            builder:
              load: {budgets: [{label: Weight, spent: carried, limit: porters * 6}], curve: weight}
    """,
}


@pytest.fixture(scope="session")
def games(tmp_path_factory):
    """Their folders, by id."""
    expedition = write_files(tmp_path_factory.mktemp("builder") / "expedition", EXPEDITION)
    return {"ghostfield": CONTENT / "ghostfield", "starter": CONTENT / "starter", "expedition": expedition}


@pytest.fixture(scope="session")
def builders(games):
    """Their site."""
    loaded, _ = valid_games(list(games.values()))
    site = games["expedition"].parent / "site"
    build_site(loaded, site)
    return site


@pytest.fixture
def open_builder(builders, open_page):
    """Opens `GAME/RULES` on a phone, and waits until it can be used."""

    def opened(name, fragment="", *, phone=True, **options):
        game, rules = name.split("/")
        page = open_page((builders / game / f"make-{rules}.html").as_uri() + fragment, phone=phone, **options)
        page.locator(".rb-bd-bar").wait_for()
        return page

    return opened


@pytest.fixture
def link_to():
    """The fragment of a link, written as the manual describes it."""

    def fragment(game, rules, choices, *, name="Sent", text="", version=1):
        build = {"name": name, "rules": rules, "text": text, "choices": choices}
        sent = json.dumps({"version": version, "game": game, "build": build})
        return "#build=" + base64.urlsafe_b64encode(sent.encode()).decode().rstrip("=")

    return fragment
