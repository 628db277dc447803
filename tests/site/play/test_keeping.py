"""A fight outlives its page, its browser and the rules that it was played by."""

import json
from urllib.parse import quote

from playwright.sync_api import expect

# As the first release with a play page stored it. Every later one must open it.
VERSION_1 = {
    "version": 1,
    "savedAt": 1790000000000,
    "isOwn": True,
    "script": {
        "name": "Old",
        "cast": {},
        "turns": [{"join": {"wolf": {"entry": "beast:wolf", "name": "Wolf"}}}, {"who": "wolf", "set": {"health": 4}}],
    },
    "standing": {
        "name": "Old",
        "cast": {"wolf": {"entry": "beast:wolf", "name": "Wolf", "with": [], "state": {"health": 4, "breath": 1}}},
        "turns": [],
    },
    "sources": {"wolf": {"name": "Wolf", "rules": "creature", "choices": {"vigour": 9}}},
    "told": [{"title": "Enter Wolf", "lines": []}, {"title": "Wolf: changed by hand", "lines": []}],
    "toldBefore": 0,
}


def bite(player, name="Wolf"):
    player.turn(name, "Bite")
    player.roll("45")


def store(page, text):
    script = "(text) => localStorage.setItem(Object.keys(localStorage).find((key) => key.includes(':fight:')), text)"
    page.evaluate(script, text)
    page.reload()


def test_a_second_tab_follows_and_a_closed_page_loses_nothing(player, player_of):
    address, context = player.page.url, player.page.context
    second = context.new_page()
    second.goto(address)
    other = player_of(second)
    other.turn("Boar", "Bite")
    bite(player)
    expect(other.card("Boar")).to_contain_text("Health 10/12")
    bite(other, "Boar")
    expect(player.card("Wolf")).to_contain_text("Health 7/9")
    second.close()
    player.page.close()
    third = context.new_page()
    third.goto(address)
    expect(player_of(third).log).to_have_count(4)


def test_it_is_played_with_no_signal(duel_page, open_page, hosted, player_of):
    with hosted(duel_page.parents[1]) as address:
        page = open_page(address + "index.html", phone=True, expected_errors="net::ERR")
        expect(page.locator(".rb-offline")).to_contain_text("Ready")
    page.goto(address + "duel/play.html")
    page.get_by_role("link", name="The clearing").click()
    player = player_of(page)
    bite(player)
    expect(player.card("Boar")).to_contain_text("Health 10/12")


def test_a_file_opens_and_the_fight_that_it_replaces_is_kept(player, tmp_path):
    bite(player)
    file = player.save(tmp_path)
    file.write_text("\ufeff" + file.read_text("utf-8").replace("\n", "\r\n"), "utf-8")
    bite(player)
    player.open(file)
    expect(player.card("Boar")).to_contain_text("Health 10/12")
    player.options("New fight")
    expect(player.title).to_have_text("Nobody is here yet")
    player.options("Wolf, Boar")
    expect(player.card("Boar")).to_contain_text("Health 8/12")


def test_a_bad_file_or_link_says_why_and_harms_nothing(player, tmp_path):
    before = player.state()
    wolf = {"wolf": {"entry": "beast:wolf"}}
    cases = {
        "": "not an encounter",
        '{"cast": {"wolf"': "cut short",
        "[1]": "cast cannot be read",
        json.dumps({"cast": {"a": {"entry": "beast:dragon"}}}): "dragon",
        json.dumps({"cast": wolf, "turns": [{"do": 7}]}): "Turn 1",
        json.dumps({"cast": wolf, "turns": [{"who": "wolf", "do": "howl"}]}): "Turn 1: A howl takes 2 breath.",
        json.dumps({"cast": wolf, "turns": [{"who": "wolf", "do": "constructor"}]}): "No action",
    }
    for text, words in cases.items():
        player.page.evaluate("(hash) => { location.hash = hash; }", f"fight={quote(text)}")
        expect(player.problem).to_contain_text(words)
        expect(player.problem).to_contain_text("nothing has changed")
    address = player.page.url
    player.page.goto("about:blank")
    player.page.goto(f"{address}#build=nobody")
    expect(player.problem).to_contain_text("does not have")
    picture = tmp_path / "picture.png"
    picture.write_bytes(bytes(range(256)))
    player.open(picture)
    expect(player.problem).to_contain_text("That file cannot be opened")
    assert player.state() == before


def test_stored_versions(player):
    store(player.page, json.dumps(VERSION_1))
    expect(player.card("Wolf")).to_contain_text("Health 4/9")
    expect(player.button("Undo")).to_be_enabled()

    for text in (json.dumps({**VERSION_1, "version": 2}), "{damaged"):
        store(player.page, text)
        expect(player.notice).to_contain_text("cannot be read")
        player.add("Boar")
        aside = player.page.evaluate("Object.entries(localStorage).find(([key]) => key.includes('aside'))[1]")
        assert json.loads(aside)[0] == text


def test_a_browser_that_keeps_nothing_says_so_and_still_plays(player):
    player.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    bite(player)
    bite(player)
    expect(player.notice).to_contain_text("Save it as a file")
    expect(player.card("Boar")).to_contain_text("Health 8/12")


def test_a_fight_opens_as_it_stood_after_new_builds(build_duel, open_page, player_of, cli, tmp_path):
    player = player_of(open_page(build_duel(tmp_path), phone=True, reduced_motion="reduce"))
    player.add("Wolf", "Boar")
    player.turn("Wolf", "Change by hand", "Add", "Proud", "Add", "Afraid", "Breath: more", "Breath: more", "Done")
    bite(player)
    bite(player)

    renamed = [("{name: Proud,", "{name: Haughty, former_ids: [proud],")]
    build_duel(tmp_path, renamed)
    player.page.reload()
    expect(player.card("Wolf")).to_contain_text("Haughty")
    expect(player.notice).to_be_empty()
    expect(player.button("Undo")).to_be_enabled()

    changed = [
        ("total // 4", "total // 2"),
        ("max: 3}", "max: 2}"),
        ("{name: Proud,", "{name: Calm,"),
        ("{name: Pounce,", "{name: Dig,"),
        ("{name: Wolf, vigour: 9, tricks: [howl, pounce]}", "{name: Hound, vigour: 5}"),
        ("beast:wolf", "beast:hound"),
    ]
    build_duel(tmp_path, changed)
    player.page.reload()
    for words in ("rules have changed", "“pounce”", "“proud”", "Breath of Wolf was 3"):
        expect(player.notice).to_contain_text(words)
    expect(player.card("Boar")).to_contain_text("Health 8/12")
    expect(player.card("Wolf")).to_contain_text("Health 7/9 Breath 2/2 Moods Afraid")
    expect(player.page.locator(".rb-play-round")).to_contain_text("Round 2")
    expect(player.log.first).to_contain_text("Health from 10 to 8")

    player.turn("Wolf", "Howl", "Do it")
    player.page.reload()
    expect(player.notice).to_be_empty()
    expect(player.log).to_have_count(8)
    played = json.loads(cli("play", tmp_path / "game", player.save(tmp_path), "--format", "json").out)
    assert played == {"cast": player.state(), "round": 3}
