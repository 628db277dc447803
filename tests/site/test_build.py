import html
import re
from urllib.parse import unquote, urlsplit

import pytest

from rulebinder.store.load import open_game
from support import SMALLEST_GAME, edit, snapshot


def dead_links(site):
    pages = {file: file.read_text("utf-8") for file in site.rglob("*.html")}
    dead = []
    for file, text in pages.items():
        for attribute, address in set(re.findall(r'<\w+ [^>]*?\b(href|src)="([^"]*)"', text)):
            parts = urlsplit(html.unescape(address))
            if parts.scheme:
                dead += [(file.name, address)] * (attribute == "src" and parts.scheme != "data")
                continue
            target = (file.parent / unquote(parts.path)).resolve() if parts.path else file
            # A fragment such as `#sample=ilsa` is read by the page's script, and names no place in the page.
            names_a_place = parts.fragment and "=" not in parts.fragment
            if not target.is_file() or (names_a_place and f'id="{unquote(parts.fragment)}"' not in pages[target]):
                dead.append((file.name, address))
    return dead


def test_no_link_is_dead(site, odd_site):
    assert dead_links(site) == dead_links(odd_site) == []


@pytest.mark.parametrize("name", ["ghostfield", "untold"])
def test_every_entry_and_chapter_has_a_page_with_the_credit_and_any_notice(site, name):
    game = open_game(name)
    for entry in game.entries:
        text = html.unescape((site / name / entry.kind / f"{entry.id}.html").read_text("utf-8"))
        for words in (f"<h1>{entry.name}</h1>", game.config.credit, game.config.licence, game.kinds[entry.kind].notice):
            assert words in text
    assert {file.stem for file in (site / name / "chapter").iterdir()} == {chapter.id for chapter in game.chapters}
    for paper in ("a4", "letter"):
        assert (site / name / f"{name}-all-{paper}.pdf").read_bytes().startswith(b"%PDF")


def test_a_ruling_shows_on_all_that_it_touches(site):
    for ruling in open_game("ghostfield").rulings:
        for key in ruling.value.entries:
            text = (site / "ghostfield" / f"{key.replace(':', '/')}.html").read_text("utf-8")
            assert f'rulings.html#{ruling.value.id}"' in text
            assert "this project’s reading" in text


def test_ids_cannot_collide_with_fixed_pages(odd_site):
    def heading(path):
        return re.search(r"<h1[^>]*>(.*)</h1>", (odd_site / "templates" / path).read_text("utf-8"))[1]

    assert heading("index~/index.html") == "Indexes"
    assert heading("index~/index~.html") == "Index"
    assert heading("index~/readme.html") == "Readme"
    assert heading("index~/con~.html") == "Con"
    assert heading("chapter/index~.html") == "Start"
    assert heading("rulings/verdict.html") == "Verdict"
    assert heading("table-loot.html") == "Loot"


def test_a_game_whose_id_is_not_ascii_has_its_own_menu(cli, make_game, tmp_path):
    game = make_game(SMALLEST_GAME)
    edit(game / "game.yaml", "id: demo", "id: игра")
    assert cli("build", game, "--no-cards", "--out", tmp_path / "site").status == 0
    assert 'data-kind="игра/spell" aria-current' in (tmp_path / "site/игра/spell/ember.html").read_text("utf-8")


def test_any_character_reaches_its_page_through_the_front_matter(cli, make_game, tmp_path):
    text = "a\u2028b \U0001f3b2 \x85c \ufeff \uffff \x7f" + " --- ...  " * 40
    typed = text.encode("unicode_escape").decode()
    entries = f'kind: condition\nentries:\n- name: Burning \U0001f525\n  text: "`{typed}x`"'
    game = make_game(SMALLEST_GAME | {"authored/conditions.yaml": entries})
    assert cli("build", game, "--no-cards", "--out", tmp_path / "site").status == 0
    page = (tmp_path / "site/demo/condition/burning.html").read_text("utf-8")
    assert "<title>Burning \U0001f525" in page
    assert f"<code>{text}x</code>" in page


def test_only_pictures_inside_the_game_are_published(odd_game, odd_site):
    assert list(snapshot(odd_site / "assets" / "pictures").values()) == [(odd_game / "art" / "dot.png").read_bytes()]


def test_two_builds_are_the_same_bytes(cli, odd_game, odd_site, tmp_path, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")
    assert cli("build", odd_game, "--out", tmp_path / "again").status == 0
    assert snapshot(tmp_path / "again") == snapshot(odd_site)


def test_an_error_writes_nothing_and_keeps_the_old_site(cli, make_game, tmp_path):
    game = make_game(SMALLEST_GAME)
    assert cli("build", game, "--no-cards", "--out", tmp_path / "site").status == 0
    assert not list((tmp_path / "site").rglob("*.pdf"))
    before = snapshot(tmp_path / "site")
    line = edit(game / "authored/spells.yaml", "[[Burning]]", "[[Burnt]]")
    for out in ("site", "fresh"):
        run = cli("build", game, "--out", tmp_path / out)
        assert run.status == 1
        assert f"spells.yaml:{line}:" in run.err
    assert snapshot(tmp_path / "site") == before
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game", "site"]


def test_someones_own_folder_and_twin_games_are_refused(cli, make_game, tmp_path):
    game = make_game(SMALLEST_GAME)
    before = snapshot(game)
    assert cli("build", game, "--out", game).status == 1
    assert snapshot(game) == before
    twins = cli("build", game, make_game(SMALLEST_GAME, "twin"), "--out", tmp_path / "site")
    assert (twins.status, "both have the id 'demo'" in twins.err) == (2, True)


def test_a_card_that_cannot_be_printed_stops_the_pages_too_and_leaves_nothing(cli, make_game, tmp_path):
    game = make_game(SMALLEST_GAME | {"card.typ": "#let face(card, body) = nonsense"})
    edit(game / "game.yaml", "card: true", "card: true\n    layout: {template: card.typ}")
    run = cli("build", game, "--out", tmp_path / "site")
    assert (run.status, "[bad-template]" in run.err) == (1, True)
    assert [path.name for path in tmp_path.iterdir()] == ["game"]


def test_long_lists_and_backlinks_are_paged_and_lose_nothing(cli, make_game, tmp_path):
    spells = "".join(f"- {{name: Spell {n}, cost: 1, inflicts: [burning]}}\n" for n in range(310))
    game = make_game(SMALLEST_GAME | {"authored/spells.yaml": f"kind: spell\nentries:\n{spells}"})
    assert cli("build", game, "--no-cards", "--out", tmp_path / "site").status == 0

    def spells_on(pattern):
        files = sorted((tmp_path / "site" / "demo").glob(pattern))
        return [len(set(re.findall(r"spell-\d+\.html", file.read_text("utf-8")))) for file in files]

    assert sorted(spells_on("spell/index*.html")) == [10, 100, 100, 100]
    assert spells_on("condition/burning.html") == [48]
    assert spells_on("condition/burning.links.*.html") == [300, 10]
    assert dead_links(tmp_path / "site") == []


@pytest.mark.parametrize(
    ("file", "text", "code", "advice"),
    [
        ("site.yaml", "quick_reference:\n- title: A\n  entries: cots<2", "bad-filter", "'cost'"),
        ("site.yaml", "synonyms: []\n\ndiagram: spell:embr", "dead-reference", "'spell:ember'"),
        ("rules/play.md", "# Play\n## Taking turns\n[[chapter:play#taking-turn]]", "dead-reference", "'taking-turns'"),
        ("authored/b.yaml", "kind: condition\nentries:\n- {name: B, former_ids: [burning]}", "duplicate-id", "Burning"),
        ("game.yaml", "{format: 1, id: a, title: A,\n kinds:\n  {b: {icon: swoord}}}", "unknown-icon", "'sword'"),
    ],
)
def test_an_error_in_what_the_site_needs_is_found_on_its_line(cli, make_game, file, text, code, advice):
    found = cli("validate", make_game(SMALLEST_GAME | {file: text}), "--format", "json").json["diagnostics"]
    (finding,) = (each for each in found if each["code"] == code)
    assert (finding["file"].endswith(file), finding["line"], advice in finding["message"]) == (True, 3, True)
