"""What `validate` says of a design, and at which line."""

import json

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from rulebinder.cards.designs.colours import read_hex
from rulebinder.cards.designs.library import BUILT_IN, built_in_file
from support import ROOT

START = "colours: {ink: black}\nboxes:\n  title: {text: '{name}', left: 5mm}\n"


@pytest.fixture
def findings(cli):
    return lambda game: cli("validate", game, "--format", "json").json["diagnostics"]


@pytest.mark.parametrize(
    ("line", "severity", "words"),
    [
        ("  a: {fill: ink, left: 5 parsecs}", "error", "such as 4mm"),
        ("  a: {fill: ink, width: -5mm}", "error", "cannot be negative"),
        ("  a: {fill: ink, width: 9999mm}", "error", "at most 500mm"),
        ("  a: {fill: ink, padding: [1, 2, 3]}", "error", "[top, right, bottom, left]"),
        ("  a: {text: {name}}", "error", 'in quotes, as in "{name}"'),
        ("  a: {text: a, size: 0}", "error", "from 1pt"),
        ("  a: {text: a, colur: ink}", "error", "Did you mean 'colour'?"),
        ("  a: {text: a, show: art}", "error", "both 'text' and 'show'"),
        ("  a: {fill: inc}", "error", "Did you mean 'ink'?"),
        ("  a: {fill: [ink, '#12']}", "error", "write a colour"),
        ("  a: {fill: ink, inside: titel}", "error", "Did you mean 'title'?"),
        ("  a: {fill: ink, inside: a}", "error", "inside itself"),
        ("  a: {symbol: swrod}", "error", "Did you mean 'sword'?"),
        ("  a: {pips: cost}", "error", "a field in braces"),
        ("  a: {picture: ../secret.png}", "error", "outside the game folder"),
        ("  a: {fill: ink, when: [[art]]}", "error", "write a name"),
        ("extends: frammed", "error", "Did you mean 'framed'?"),
        ("extends: designs/own.yaml", "error", "in a circle"),
        ("extends: ../other.yaml", "error", "There is no design"),
        ("size: huge", "error", "not a card size"),
        ("variants: [{when: art, colours: {ink: ink}, boxes: {title: {colour: ink}}}]", "error", "in terms of itself"),
        ("  a: {text: '{atack}'}", "warning", "Did you mean 'attack'?"),
        ("  a: {fill: ink, when: {faction: fier}}", "warning", "Did you mean 'fire'?"),
        ("  a: {fill: ink, when: {rarity: mythyc}}", "warning", "Did you mean 'Mythic'?"),
        ("  a: {fill: ink, when: {cost: '>2'}}", "warning", "List the numbers"),
        ("  a: {text: a, font: Fjala One}", "warning", "Did you mean 'Fjalla One'?"),
        ("  a: {picture: art/none.png}", "warning", "does not exist"),
        ("size: #aa3300", "warning", "starts a comment"),
        ("  titel: {size: 20pt}", "warning", "draws nothing. Did you mean 'title'?"),
    ],
)
def test_a_mistake_is_reported_at_its_line(findings, designed, line, severity, words):
    (finding,) = findings(designed(START + line, {"name": "A", "rarity": "Mythic"}))
    assert (finding["file"].endswith("own.yaml"), finding["line"], finding["severity"]) == (True, 4, severity)
    assert words in finding["message"]


@pytest.mark.parametrize(
    ("line", "words"),
    [("colours: {egde: black}", "Did you mean 'edge'?"), ("fonts: {title: Fjalla One}", "in use are small, text")],
)
def test_a_colour_or_font_that_changes_nothing_in_the_extended_design_is_reported(findings, designed, line, words):
    (finding,) = findings(designed(f"extends: framed\n{line}", {"name": "A"}))
    assert (finding["line"], finding["severity"], words in finding["message"]) == (2, "warning", True)


@pytest.mark.parametrize(
    ("layout", "words"),
    [
        ({"design": "full art"}, "Did you mean 'full-art'?"),
        ({"back": "designs/none.yaml"}, "There is no design"),
        ({"back": "art/none.png"}, "does not exist"),
        ({"roles": {"stats": ["helth"]}}, "Did you mean 'health'?"),
    ],
)
def test_what_game_yaml_names_must_exist(findings, designed, layout, words):
    (finding,) = findings(designed("framed", {"name": "A"}, layout=layout))
    assert finding["file"].endswith("game.yaml")
    assert words in finding["message"]


@pytest.mark.parametrize(
    ("boxes", "words"),
    [
        ({"a": {"show": "rules"}, "b": {"show": "rules"}}, "More than one box"),
        ({"a": {"show": "rules", "unless": "continued"}}, "whether or not"),
        ({f"b{number}": {"fill": "card"} for number in range(301)}, "at most 300 boxes"),
    ],
)
def test_a_design_that_would_lose_text_or_take_long_is_refused(cli, designed, tmp_path, boxes, words):
    run = cli("cards", designed({"boxes": boxes}, {"name": "A", "text": "Burn."}), "--out", tmp_path / "deck.pdf")
    assert (run.status, words in run.err) == (1, True)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_design_passes_as_a_designers_own(findings, designed, name):
    text = built_in_file(name).read_text("utf-8")
    assert findings(designed(text, {"name": "A"})) == []
    jsonschema.validate(yaml.safe_load(text), json.loads((ROOT / "schemas/design.schema.json").read_text("utf-8")))


@given(st.binary(min_size=3, max_size=3), st.integers(0, 100))
def test_a_colour_is_printed_as_typed_and_a_tone_is_as_light_as_it_says(channels, tone):
    colour = read_hex(f"#{channels.hex()}")
    assert colour.hex() == f"#{channels.hex()}ff"
    # A strong colour may have no printable form at some lightness, and then comes as near as it can.
    assert read_hex(colour.toned(tone / 100).hex()[:7]).lightness == pytest.approx(tone / 100, abs=0.08)
