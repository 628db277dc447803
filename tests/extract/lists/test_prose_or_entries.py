"""Explanations are laid out just as entries are, and a draft must tell them apart."""

import pytest

TEXTS = ["Roll two dice and keep one.", "Foes may not follow you here.", "Mark a box on your sheet."]
TEXTS += ["Nobody sees the boat pass.", "Lose a turn in the reeds."]
THINGS = "Undertow, Fog, Mend, Ebb, Salt Ward"
HEADED, RUN_IN = "### {}\n{}\n\n", "**{}.** {}\n\n"


def section(title, names, form):
    return f"## {title}\n\n" + "".join(map(form.format, names.split(", "), TEXTS))


@pytest.fixture
def drafted(cli, tmp_path):
    def run(*sections):
        (tmp_path / "book.md").write_text("".join(["# Ferrymen\n\n## Tides\n\nThey turn.\n\n", *sections]), "utf-8")
        assert cli("extract", tmp_path / "book.md", "--out", tmp_path / "draft").status == 0
        return cli("export", tmp_path / "draft", "--format", "json").json["entries"]

    return run


@pytest.mark.parametrize(
    ("title", "names", "form"),
    [
        ("Introduction", "Tone, Safety, Materials, Length", HEADED),
        ("Core Concepts", "Dice, Turns, Harm", HEADED),
        ("At the Table", "Making Tests, Helping, Resting, Death", HEADED),
        ("Your Hero", "Step 1: Name, Step 2: Dice, Step 3: Oath, Step 4: Gear", HEADED),
        ("Help", "Can I row?, Do eels bite?, Who starts?, Is it over?", HEADED),
        ("Running the Game", "Be fair, Listen, Keep time, Show danger, End well", RUN_IN),
        ("Open Licence 2.0", "Grant, Attribution, Warranty, Termination, Law", RUN_IN),
        ("Reputation", "Fame, Help, Favour", RUN_IN),
    ],
)
def test_topics_stay_prose_and_the_report_names_them(drafted, tmp_path, title, names, form):
    assert drafted(section(title, names, form)) == []
    assert names in (tmp_path / "draft/draft-report.txt").read_text("utf-8").partition("kept as prose")[2]


@pytest.mark.parametrize(
    ("title", "names", "form"),
    [
        ("Skills", "Rowing, Haggling, Climbing", HEADED),
        ("Magic", THINGS, RUN_IN),
        ("Zauber", THINGS, HEADED),
        ("Core Concepts", THINGS, RUN_IN),
        ("Combat", THINGS, "### {}\nWhen you strike, roll. {}\n\n"),
        ("Combat", THINGS, "### {}\n**Cost:** 2\n\n{}\n\n"),
    ],
)
def test_lists_are_still_found(drafted, title, names, form):
    assert [entry["name"] for entry in drafted(section(title, names, form))] == names.split(", ")


def test_a_plural_title_does_not_make_entries_of_a_books_chapters(drafted):
    entries = drafted("## Tolls\n\nPay the ferry before you cross.\n\n", section("Gifts of the Marsh", THINGS, HEADED))
    assert {(entry["kind"], entry["name"]) for entry in entries} == {("gift", name) for name in THINGS.split(", ")}


def test_a_section_about_a_list_is_not_in_it(drafted):
    entries = drafted(section("Spells", "Learning Spells, Fog, Mend, Ebb", HEADED))
    assert [entry["name"] for entry in entries] == ["Fog", "Mend", "Ebb"]


def test_the_headers_of_unmarked_tables_are_not_entries(drafted):
    rows = "".join(f"{name}\t{text}\n" for name, text in zip(THINGS.split(", "), TEXTS, strict=True))
    entries = drafted(f"## Gear\n\nCharm\tNotes\n{rows}\nArmour\tNotes\nHide\tWarm\nMail\tLoud\n")
    assert [entry["name"] for entry in entries] == [*THINGS.split(", "), "Hide", "Mail"]


@pytest.mark.parametrize("line", ["**AC** 12 | **HP** 7", "**AC:** 12 • **HP:** 7", "AC: 12; HP: 7"])
def test_a_stat_line_gives_a_field_for_each_part(drafted, line):
    entries = drafted(section("Beasts", "Eel, Pike, Heron", f"### {{}}\n{line}\n\n{{}}\n\n"))
    assert [(entry["ac"], entry["hp"]) for entry in entries] == [(12, 7)] * 3
