"""`--since` prints a card exactly when it would print differently."""

import hashlib
import re

import pytest

EMBER, FROST = {"name": "Ember", "heat": "hot", "by": "Anon"}, {"name": "Frost", "by": "Anon"}
FIELDS = {"heat": {}, "by": {}}
REORDERED = {"by": {}, "heat": {}}
NAME_ONLY = "#let face(card, body) = block(width: 100%, height: 100%, inset: 4mm, { card.name; body })"
EVERY_FIELD = NAME_ONLY.replace("card.name;", "card.name; for field in card.fields.values() [ #field.value];")
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3">\n<rect width="4" height="3"/>\n</svg>\n'


@pytest.fixture
def reasons(cli, tmp_path):
    """Why each card is to be pulled. As many must have been printed."""

    def run(old, new, *options):
        result = cli("cards", new, "--since", old, "--out", tmp_path / "changes.pdf", *options)
        assert result.status == 0, result.err
        found = dict(re.findall(r"1 × (\w+) .*\): (.*)", result.out))
        assert (f": {len(found)} card" if found else "No card needs printing") in result.err
        return found

    return run


@pytest.mark.parametrize(
    ("before", "after", "fields", "ember", "expected"),
    [
        (NAME_ONLY, NAME_ONLY, REORDERED, EMBER, []),
        (NAME_ONLY, NAME_ONLY, FIELDS, EMBER | {"heat": "warm"}, []),
        (NAME_ONLY, "// A note.\n" + NAME_ONLY, FIELDS, EMBER, []),
        (EVERY_FIELD, EVERY_FIELD, REORDERED, EMBER, ["Ember"]),
        (NAME_ONLY, NAME_ONLY.replace("card.name;", 'card.name.replace("F", "f");'), FIELDS, EMBER, ["Frost"]),
    ],
)
def test_only_what_a_template_shows_counts(reasons, spells, before, after, fields, ember, expected):
    layout = {"layout": {"template": "t.typ"}}
    old = spells(EMBER, FROST, kind=layout | {"fields": FIELDS}, files={"t.typ": before}, name="old")
    new = spells(ember, FROST, kind=layout | {"fields": fields}, files={"t.typ": after})
    assert reasons(old, new) == dict.fromkeys(expected, "changed")


def test_art_counts_by_what_it_shows(reasons, spells, picture):
    red = picture("red")
    pointer = f"version https://git-lfs.github.com/spec/v1\noid sha256:{hashlib.sha256(red).hexdigest()}\n".encode()
    versions = {
        "lines.svg": (SVG.encode(), SVG.replace("\n", "\r\n").encode()),
        "packed.png": (picture("red", compress_level=0), red),
        "lfs.png": (pointer, red),
        "painted.png": (picture("blue"), red),
        "relfs.png": (pointer, picture("blue")),
        "mended.png": (red[:40], red),
    }
    entries = [{"name": name.partition(".")[0], "art": name} for name in versions]
    old = spells(*entries, files={name: pair[0] for name, pair in versions.items()}, name="old")
    new = spells(*entries, files={name: pair[1] for name, pair in versions.items()})
    assert reasons(old, new) == dict.fromkeys(["painted", "relfs", "mended"], "changed")


def test_a_stamp_that_cannot_be_known_is_not_given(cli, spells, picture, tmp_path):
    entry = {"name": "Ember", "art": "a.png"}
    old = spells(entry, files={"a.png": "version https://git-lfs.github.com/spec/v1"}, name="old")
    run = cli("cards", spells(entry, files={"a.png": picture("red")}), "--since", old, "--out", tmp_path / "a.pdf")
    assert "1 × Ember (ember): changed" in run.out


def test_a_new_back_counts_only_when_backs_are_printed(reasons, components, picture):
    files = {"red.png": picture("red"), "blue.png": picture("blue")}
    old = components({"ally": ({}, [{"name": "Bo"}])}, files, "old", back="red.png")
    new = components({"ally": ({}, [{"name": "Bo"}])}, files, back="blue.png")
    assert (reasons(old, new), reasons(old, new, "--duplex", "fold")) == ({}, {"Bo": "new back"})


def test_a_design_counts_where_it_differs_and_the_option_applies_to_both_versions(reasons, components):
    old = components({"ally": ({}, [{"name": "Bo"}]), "hero": ({"design": "framed"}, [{"name": "Ada"}])}, name="old")
    kinds = {"ally": ({"design": "framed"}, [{"name": "Bo"}]), "hero": ({"design": "mine"}, [{"name": "Ada"}])}
    new = components(kinds, {"designs/mine.yaml": "extends: framed"})
    assert (reasons(old, new), reasons(old, new, "--design", "full-art")) == ({"Bo": "changed"}, {})


def test_a_new_title_counts_where_it_is_printed(reasons, components):
    kinds = {"ally": ({}, [{"name": "Bo"}]), "hero": ({"template": "t.typ"}, [{"name": "Ada"}])}
    old = components(kinds, {"t.typ": NAME_ONLY}, "old")
    new = components(kinds, {"t.typ": NAME_ONLY}, title="Finished")
    assert reasons(old, new) == {"Bo": "new title or font"}
    assert reasons(old, new, "--duplex", "long") == {"Bo": "new title or font", "Ada": "new back"}


def test_a_new_size_counts_unless_the_option_overrides_it(reasons, components):
    old = components({"ally": ({}, [{"name": "Bo"}])}, name="old")
    new = components({"ally": ({"size": "tarot"}, [{"name": "Bo"}])})
    assert reasons(old, new) == {"Bo": "new size"}
    assert reasons(old, new, "--size", "mini") == {}


def test_an_old_template_that_failed_does_not_stop_the_printing(reasons, components):
    kinds = {"hero": ({"template": "t.typ"}, [{"name": "Ada"}])}
    old = components(kinds, {"t.typ": "#let face(card, body) = missing"}, "old")
    assert reasons(old, components(kinds, {"t.typ": NAME_ONLY})) == {"Ada": "changed"}


def test_a_new_id_counts_only_where_it_is_printed(reasons, components):
    def version(card_id):
        kinds = {
            "ally": ({}, [{"id": card_id, "name": "Bo"}]),
            "hero": ({"stamp": False}, [{"id": card_id, "name": "Al"}]),
        }
        return components(kinds, name=card_id)

    assert reasons(version("old"), version("new")) == {"Bo": "removed"}


@pytest.mark.parametrize("design", ["standard", "framed"])
def test_an_expansion_leaves_the_fronts_and_backs_of_its_base_as_they_are(cli, spells, make_game, tmp_path, design):
    kind = {"fields": {"faction": {}}, "layout": {"design": design}}
    base = spells({"name": "Hoot", "faction": "zebras"}, kind=kind, name="base")
    # More factions than there are colours, and all of them earlier in the alphabet.
    entries = "".join(f"- {{name: New {letter}, faction: {letter}}}\n" for letter in "abcdefghijk")
    config = "{format: 1, id: more, title: More, extends: demo}"
    expansion = make_game({"game.yaml": config, "authored/new.yaml": f"kind: spell\nentries:\n{entries}"}, "more")
    run = cli("cards", expansion, "--base", base, "--since", base, "--duplex", "long", "--out", tmp_path / "new.pdf")
    assert (run.status, run.out, ": 11 cards" in run.err) == (0, "", True)
