"""A small game that can be played, and a reader's way of using its play page."""

import json

import pytest
from playwright.sync_api import expect

from rulebinder.cli.app import main
from support import write_files

DUEL = {
    "game.yaml": """
        format: 1
        id: duel
        title: Duel
        kinds:
          beast: {fields: {vigour: {type: integer}, tricks: {type: ref, kind: trick, many: true}}}
          trick: {}
          mood: {}
    """,
    "authored/beasts.yaml": """
        kind: beast
        entries:
          - {name: Wolf, vigour: 9, tricks: [howl, pounce]}
          - {name: Boar, vigour: 12}
    """,
    "authored/tricks.yaml": """
        kind: trick
        entries:
          - {name: Howl, text: Frightens a foe.}
          - {name: Pounce, text: Leaps.}
    """,
    "authored/moods.yaml": """
        kind: mood
        entries:
          - {name: Afraid, text: Loses 1 health as a turn starts.}
          - {name: Proud, text: Stands tall.}
    """,
    "procedures/duel.yaml": """
        procedures:
          creature:
            inputs:
              vigour: {min: 1, max: 20, default: 5}
              tricks: {type: entries, of: "kind:trick"}
            steps: [{let: {hardiness: vigour}}]
            sheet: {hardiness: Hardiness}
          bite:
            steps:
              - {let: {jaws: 2}, say: "Each of {jaws} jaws gives a die."}
              - {roll: 2d6, explode: face == 6, tally: {total: face}, say: "The dice make {total}."}
            result: {value: total // 4, label: Harm}
        play:
          sides: {pack: The pack, wild: The wild}
          members:
            creature: {side: wild, of: "kind:beast", holds: [tricks]}
          state:
            health: {start: me.vigour, min: 0, max: me.vigour}
            breath: {start: 1, min: 0, max: 3}
            moods: {type: entries, of: "kind:mood", held: true}
          figures:
            out: me.health == 0
            others: {from: cast, where: it != me}
          actions:
            bite:
              targets: &foe {among: me.others, suggest: {from: me.others, first: 1}}
              steps:
                - run: bite
                - remove: {target.health: roll.outcome}
            howl:
              rule: trick:howl
              offered: "'howl' in me.holds"
              targets: *foe
              first:
                - {refuse: A howl takes 2 breath., when: me.breath < 2}
              steps:
                - remove: {me.breath: 2}
                - ask: Describe the howl.
            rest:
              whole_cast: true
              folded: true
              free: true
              steps: [{set: {me.health: me.vigour}}]
          reactions:
            mood:afraid:
              turn-start:
                - {remove: {me.health: 1}, say: "{entry} costs {me} 1 health."}
    """,
    "encounters/fear.yaml": """
        name: Fear <b>bites</b>
        shows: [mood:afraid]
        cast:
          wolf: {entry: "beast:wolf", state: {moods: [afraid]}}
          boar: {entry: "beast:boar"}
        turns:
          - {who: wolf, do: bite, against: boar, dice: [4, 5]}
          - {who: boar, do: bite, against: wolf, dice: [1, 3]}
    """,
    "encounters/clearing.yaml": """
        name: The clearing
        cast:
          wolf: {entry: "beast:wolf", side: pack}
          boar: {entry: "beast:boar"}
    """,
}


class Player:
    def __init__(self, page):
        self.page = page
        self.dock = page.locator(".rb-play-dock")
        self.title = self.dock.get_by_role("heading", level=2)
        self.problem = self.dock.get_by_role("alert")
        self.notice = page.locator(".rb-play-notice")
        self.log = page.locator(".rb-play-log > ol > li")
        expect(self.title).not_to_have_text("Loading")

    def button(self, name):
        return self.dock.get_by_role("button", name=name).first

    def tap(self, *names):
        for name in names:
            self.button(name).click()

    def card(self, name):
        return self.page.locator(".rb-play-member").filter(has=self.page.get_by_text(name, exact=True))

    def turn(self, name, *buttons):
        self.card(name).click()
        self.tap(*buttons)

    def roll(self, faces):
        self.tap("Real dice")
        self.dock.get_by_label("Faces").fill(faces)
        self.tap("Use these")

    def add(self, *names):
        self.page.get_by_role("button", name="Add", exact=True).click()
        self.tap(*names, "Done")

    def options(self, *buttons):
        self.page.get_by_role("button", name="Options").click()
        self.tap(*buttons)

    def save(self, folder):
        with self.page.expect_download() as download:
            self.options("Save as a file")
        file = folder / download.value.suggested_filename
        download.value.save_as(file)
        self.tap("Done")
        return file

    def open(self, file):
        with self.page.expect_file_chooser() as chooser:
            self.options("Open a file")
        chooser.value.set_files(file)

    def state(self):
        """As the page has worked it out, with ids in place of keys as `rulebinder play` gives them."""
        text = self.page.evaluate("Object.entries(localStorage).find(([key]) => key.includes(':fight:'))[1]")
        states = {}
        for member_id, member in json.loads(text)["standing"]["cast"].items():
            states[member_id] = {name: _without_kinds(value) for name, value in member["state"].items()}
        return states


def _without_kinds(value):
    if isinstance(value, list):
        return [_without_kinds(item) for item in value]
    return value.rpartition(":")[2] if isinstance(value, str) else value


@pytest.fixture(scope="session")
def build_duel():
    """Writes the game into a folder, with some of its text replaced, and gives its play page."""

    def build(folder, replacements=()):
        files = dict(DUEL)
        for old, new in replacements:
            assert any(old in text for text in files.values()), old
            files = {name: text.replace(old, new) for name, text in files.items()}
        game = write_files(folder / "game", files)
        with pytest.raises(SystemExit) as stop:
            main(["build", str(game), "--no-cards", "--out", str(folder / "site")])
        assert not stop.value.code
        return folder / "site" / "duel" / "play.html"

    return build


@pytest.fixture(scope="session")
def duel_page(build_duel, tmp_path_factory):
    return build_duel(tmp_path_factory.mktemp("duel"))


@pytest.fixture
def duel_game(duel_page):
    return duel_page.parents[2] / "game"


@pytest.fixture
def player_of():
    return Player


@pytest.fixture
def player(open_page, duel_page):
    """On a phone, with a Wolf and a Boar in the cast."""
    player = Player(open_page(duel_page, phone=True, reduced_motion="reduce"))
    player.add("Wolf", "Boar")
    return player
