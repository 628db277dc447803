import io
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebinder.notation.fields import written_fields
from rulebinder.notation.table import notation_of
from rulebinder.notation.text import translate_text
from rulebinder.store.load import open_game
from support import CONTENT, edit

TABLE = "extracted/primer/notation.yaml"

PAIRS = [
    ("A wolf gains +2 ATK.", "A wolf gains +2 A."),
    ("d20 + ATK vs. d20 + DEF", "d20 + A vs. d20 + D"),
    ("d20+ATK vs d20+DEF", "d20+A vs d20+D"),
    ("D20 + ATK vs. 10 + MAG of Power Card", "D20 + A vs. 10 + MG of Power Card"),
    ("ATK", "A"),
    ("Level", "LV"),
    ("ATK: +2", "A: +2"),
    ("ATK +2", "A +2"),
    ("ATK 3", "A 3"),
    ("ATK+2 DEF-1", "A+2 D-1"),
    ("ATK +2, DEF +1, VIT −3", "A +2, D +1, V −3"),
    ("ATK +2 until your next turn.", "A +2 until your next turn."),
    ("Level 3 ATK +2 DEF +1 MAG 4", "LV 3 A +2 D +1 MG 4"),
    ("ATK/DEF/VIT", "A/D/V"),
    ("ATK vs. DEF", "A vs. D"),
    ("MAG - VIT", "MG - V"),
    ("2 * ATK + 2*DEF", "2 * A + 2*D"),
    ("(ATK + DEF) / 2", "(A + D) / 2"),
    ("A Level 3 Minion has 2 VIT.", "A LV 3 Minion has 2 V."),
    ("Levels 1 to 3", "LVs 1 to 3"),
    ("Heal 1 UP per Level.", "Heal 1 UP per LV."),
    ("Add your Level to your ATK.", "Add your LV to your A."),
    ("The target's DEF drops by 1.", "The target's D drops by 1."),
    ("Target subtracts VIT from Power's MAG.", "Target subtracts V from Power's MG."),
    ("Gain listed bonuses (ATK, DEF, ABS, etc.).", "Gain listed bonuses (A, D, ABS, etc.)."),
    ("You get +1 to ATK and DEF.", "You get +1 to A and D."),
    ("A +2 ATK bonus lasts a turn.", "A +2 A bonus lasts a turn."),
    ("A +1 bonus to DEF.", "A +1 bonus to D."),
    ("A 10-foot wall has +4 DEF. A foe loses 1 ATK.", "A 10-foot wall has +4 D. A foe loses 1 A."),
    ("Your ATK bonus doubles.", "Your A bonus doubles."),
    ("If ATK exceeds DEF, make an ATK roll.", "If A exceeds D, make an A roll."),
    ("The ATK of a foe with ATK 3 or more", "The A of a foe with A 3 or more"),
    ("Level ATK DEF VIT", "LV A D V"),
    ("ATK is halved.", "A is halved."),
    ("Roll STR or AGI to break free.", "Roll ST or AG to break free."),
    ("Make a RES check, then lose 2 SMA. Draw.", "Make a RE check, then lose 2 SM. Draw."),
    ("WIS and PRE both count; the MAG's effect stays.", "WI and PR both count; the MG's effect stays."),
    ("Draining Power (VIT, 1 hour)", "Draining Power (V, 1 hour)"),
    ("Gain **+2 ATK** and *DEF* +1.", "Gain **+2 A** and *D* +1."),
    ("Roll `d20 + ATK`.", "Roll `d20 + A`."),
    ("Gain +2 [[ATK]] and +1 [[notation:def]].", "Gain +2 [[ATK|A]] and +1 [[notation:def|D]]."),
    ("| Claw | +2 [[ATK]] | DEF |", "| Claw | +2 [[ATK\\|A]] | D |"),
    ("Gain a STR boost and a +2 ATK sword.", "Gain a ST boost and a +2 A sword."),
    ("a 3 MAG blast with a MAG equal to a Level gained", "a 3 MG blast with a MG equal to a LV gained"),
    ("Swap: Hot", "Hot"),
    ("Claw\nSwap: Story\nMAG 3\n", "Claw\nStory\nMG 3\n"),
    ("Level 2, Swap: Site, MAG 4", "LV 2, Site, MG 4"),
    ("Level 2 | Swap: Time | UP 3", "LV 2 | Time | UP 3"),
    ("Level 2 Swap: Hot MAG 3 Boost Icons: α β", "LV 2 Hot MG 3 α β"),
    ("Boost Icons: α, γ", "α, γ"),
    ("Hot coals deal MAG 2.", "Hot coals deal MG 2."),
    ("Time stops, and you gain +1 DEF.", "Time stops, and you gain +1 D."),
    ("ATK bonuses stack with +1 DEF.", "ATK bonuses stack with +1 D."),
    ("+1 ATK\r\n\r\n  -1 DEF  \r\n", "+1 A\r\n\r\n  -1 D  \r\n"),
]

PROSE = [
    "STRONG",
    "Roll a d20, a D20 or 2D6.",
    "STRONG d20 D20 A 10-foot wall.",
    "A 10-foot wall",
    "A 20 always hits. A 1, 2 or 3 misses.",
    "A +2 sword lies here.",
    "A bonus applies.",
    "1. A wolf appears",
    "3 - A wolf appears",
    "2 A wolf appears",
    "- A wolf",
    'He said, "A wolf!"',
    "Chapter 2 A New Hope",
    "Plan A failed, so take vitamin D.",
    "Choose A, B, C or D.",
    "Options A and D are open.",
    "Go from point A to point D.",
    "Henry V flew in a V formation.",
    "A V-shaped D&D table, made in the U.S.A.",
    "The V-2 rocket is in 3D.",
    "John D. Smith got an A.",
    "Meet on Baker ST at ST. Mary's.",
    "THE 1ST DOOR ON MAIN ST IS SHUT",
    "Visit ST Louis, Room 12 A, on 5th ST",
    "A +2, +3 or +4 sword",
    "RE: your letter",
    "a 9 V battery, a 1.5 V cell and a 13 A fuse",
    "A PR stunt by an AG company",
    "a STR potion for a 3 VIT minion",
    "PRE-GAME and RE-ROLL",
    "Level the tower. Level ground is safe at Sea Level.",
    "Hot coals",
    "Time, he said, heals.",
    "Hot, Site, Story, Time",
    "Duration: Time",
    "Swap two cards, then spend α.",
    "ATK bonuses stack",
    "See https://example.org/A/D+2.",
    "```example\natk: ATK + 2\nA: +2\n```",
]


@pytest.fixture(scope="module")
def untold():
    return open_game("untold")


@pytest.fixture
def pipe(cli, monkeypatch):
    def run(data, to, game="untold"):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data.encode())))
        return cli("translate", "--game", game, "--to", to)

    return run


@pytest.mark.parametrize(("primer", "playtest"), PAIRS)
def test_terms_are_translated_both_ways(untold, primer, playtest):
    assert translate_text(untold, primer, "playtest") == playtest
    assert translate_text(untold, playtest, "primer") == primer
    assert translate_text(untold, primer, "primer") == primer
    assert translate_text(untold, playtest, "playtest") == playtest


@pytest.mark.parametrize("text", PROSE)
def test_ordinary_prose_is_left_alone(untold, text):
    assert translate_text(untold, text, "playtest") == text
    assert translate_text(untold, text, "primer") == text


def test_a_figure_may_touch_its_abbreviation(untold):
    assert translate_text(untold, "LV3, MG4, +2A", "primer") == "Level 3, MAG 4, +2ATK"
    assert translate_text(untold, "Wolf A2 D1 V3", "primer") == "Wolf ATK 2 DEF 1 VIT 3"


TERMS = st.sampled_from(["Level", "ATK", "DEF", "VIT", "MAG", "STR", "AGI", "RES", "SMA", "WIS", "PRE", "UP", "PRO"])
FILLER = st.sampled_from(
    [
        *("A wolf", "A 10-foot wall", "gains", "your", "bonus", "bonuses stack", "and", "or", "to", "of", "vs.", "is"),
        *("+", "-", "d20", "D20", "+2", "-1", "3", "Plan", "until dawn", "Hot coals", "the target's", "STRONG"),
        *("Swap: Hot", "Swap: Time", "Boost Icons: α β", "[[ATK]]", "**DEF**"),
    ]
)
JOINTS = st.sampled_from([" ", " ", " ", ", ", ". ", ": ", "\n", " | ", "/"])


@settings(max_examples=400)
@given(st.lists(st.tuples(TERMS | FILLER, JOINTS), max_size=12))
def test_primer_to_playtest_and_back_is_the_identity(untold, parts):
    text = "".join(word + joint for word, joint in parts)
    text = translate_text(untold, text, "primer")
    assert translate_text(untold, translate_text(untold, text, "playtest"), "primer") == text


def test_every_bundled_text_is_in_primer_and_survives_the_trip(untold):
    texts = [item.text for item in (*untold.entries_of("card"), *untold.entries_of("power-type"))]
    texts += [value for entry in untold.entries_of("resolution") for value in entry.fields.values()]
    short = [translate_text(untold, text, "playtest") for text in texts]
    assert short != texts
    assert [translate_text(untold, text, "primer") for text in short] == texts


def test_fields_follow_their_rows(make_game, copy_game):
    game = copy_game("untold")
    (game / "authored/mine.yaml").write_text(
        "kind: card\nentries:\n- {name: Zap, type: power, level: 1, swap: Hot, up: 2, atk: 1, boosts: [α, γ],"
        " range: Near, drains: VIT}",
        "utf-8",
    )
    opened = open_game(game)

    def written(to):
        return {
            field.name: (field.label, field.words) for field in written_fields(opened, opened.entry("card", "zap"), to)
        }

    primer, playtest = written("primer"), written("playtest")
    assert [primer[name] for name in ("level", "swap", "atk")] == [("Level", "1"), ("Swap", "Hot"), ("ATK", "+1")]
    assert [playtest[name] for name in ("level", "swap", "atk")] == [("LV", "1"), ("", "Hot"), ("A", "+1")]
    assert [playtest[name] for name in ("up", "boosts", "range")] == [("", "2"), ("", "α γ"), ("Range", "Near")]
    assert (primer["drains"][1], playtest["drains"][1]) == ("VIT", "V")
    assert len(notation_of(opened).rows) == 17


def test_the_table_alone_drives_it(cli, copy_game):
    game = copy_game("untold")
    edit(game / TABLE, "playtest: [A]", "playtest: [AT]")
    edit(game / TABLE, "[Hot, Site", "[Warm, Site")
    edit(game / TABLE, "entries:\n", "entries:\n- {id: pro, name: PRO, form: abbreviation, playtest: [P]}\n")
    run = cli("translate", "--game", game, "--to", "playtest", "d20 + ATK vs. d20 + PRO | Swap: Warm")
    assert (run.out, run.err) == ("d20 + AT vs. d20 + P | Warm\n", "")


def test_a_term_that_the_table_lacks_passes_with_a_warning(cli):
    run = cli("translate", "--game", "untold", "--to", "playtest", "d20 + ABS bonus + ATK vs. d20 + PRO")
    assert (run.status, run.out) == (0, "d20 + ABS bonus + A vs. d20 + PRO\n")
    assert "PRO" in run.err
    assert "ABS" not in run.err


def test_text_may_start_with_a_minus_sign(cli):
    assert cli("translate", "--game", "untold", "--to", "playtest", "-2 DEF").out == "-2 D\n"


def test_standard_input_keeps_its_line_ends(pipe):
    assert pipe("+1 A\r\nHot\n\nLV 2", "primer").out == "+1 ATK\r\nSwap: Hot\n\nLevel 2"


def test_a_card_file_keeps_its_comments_and_names(pipe):
    primer = (
        "kind: card  # +2 ATK\nentries:\n  - name: ATK +2\n    level: 2\n    swap: Hot\n    atk: 2\n    drains: VIT\n"
        "    text: >-\n      A wolf gains +2\n      ATK until dawn.\n  - {name: B, mag: 1, text: 'The foe''s DEF.'}\n"
    )
    playtest = (
        "kind: card  # +2 ATK\nentries:\n  - name: ATK +2\n    LV: 2\n    swap: Hot\n    A: 2\n    drains: V\n"
        "    text: >-\n      A wolf gains +2\n      A until dawn.\n  - {name: B, MG: 1, text: 'The foe''s D.'}\n"
    )
    assert pipe(primer, "playtest").out == playtest
    assert pipe(playtest, "primer").out == primer


def test_the_bundled_cards_load_alike_in_either_notation(pipe, copy_game, untold):
    primer = (CONTENT / "untold/authored/cards.yaml").read_text("utf-8")
    playtest = pipe(primer, "playtest").out
    assert "MG:" in playtest
    assert pipe(playtest, "primer").out == primer
    game = copy_game("untold")
    (game / "authored/cards.yaml").write_text(playtest, "utf-8")
    opened = open_game(game)
    for card in untold.entries_of("card"):
        twin = opened.entry("card", card.id)
        assert [f.words for f in written_fields(opened, twin, "primer")] == [
            f.words for f in written_fields(untold, card, "primer")
        ]


@pytest.mark.parametrize(
    ("game", "to", "advice"), [("untold", "playtst", "'playtest'"), ("ghostfield", "primer", "notation.yaml")]
)
def test_wrong_usage_is_explained(cli, game, to, advice):
    run = cli("translate", "--game", game, "--to", to, "x")
    assert run.status == 2
    assert advice in run.err
