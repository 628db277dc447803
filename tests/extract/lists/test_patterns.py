"""Lists are found as patterns that repeat across a whole book, in any language."""

import random

import pytest

from support import edit

PESTS = ["Slug", "Aphid", "Wood Pigeon", "Beetle", "Mole", "Earwig", "Fox", "Cabbage Moth", "Vole"]
CHARMS = ["Drizzle", "Sunbeam", "Gust", "Mulch", "Night Frost", "Dew"]
WORDS = "the bed is dug and a seed of it may come up to see rain or wilt before you water your plot"
WORTE = "der Garten wird im Mai mit viel Wasser und ein wenig Mist gut für die Saat bereit"
PAGE = '#set page(paper: "a5", columns: 2, margin: 14mm, footer: context [Page #here().page() of 9])\n#set text(8pt)\n'


def text(seed, words=WORDS, sentences=2):
    chance = random.Random(seed)
    return " ".join(" ".join(chance.choices(words.split(), k=9)).capitalize() + "." for _ in range(sentences))


def run_of(names, form, words=WORDS):
    return "".join(form.replace("NAME", name).replace("TEXT", text(name, words)) + "\n\n" for name in names)


def by_kind(found):
    kinds = {}
    for entry in found.entries:
        kinds.setdefault(entry["kind"], []).append(entry["name"])
    return kinds


@pytest.mark.parametrize(
    ("line", "tags"),
    [
        ("*NAME* #text(red)[*Swarm, Small*]", "Swarm, Small"),
        ("#text(11pt)[*NAME*] Rank 2", "Rank 2"),
        ("*NAME* *_Rank 2_*", "Rank 2"),
        ('NAME #text(red, font: "DejaVu Sans Mono")[3 coins]', "3 coins"),
    ],
)
def test_a_change_of_style_ends_the_name(draft, typeset, line, tags):
    form = f"#block(sticky: true)[{line}]\nTEXT"
    found = draft(typeset(f"{PAGE}= Pests\n{run_of(PESTS, form)}= Winter\n{text(1, sentences=9)}"))
    assert found.texts == {name: f"{tags} {text(name)}" for name in PESTS}


def test_a_run_in_name_that_only_its_colour_marks(draft, typeset):
    found = draft(typeset(f"{PAGE}= Pests\n{run_of(PESTS, '#text(red)[NAME] TEXT')}"))
    assert found.texts == {name: text(name) for name in PESTS}


def test_centred_names_in_a_german_book(draft, typeset):
    names = ["Nieselregen", "Böe", "Später Frost", "Tau rufen", "Hagel"]
    form = "#block(sticky: true, width: 100%, above: 2em, align(center, smallcaps[NAME]))\n"
    form += "*Stufe* 2 \\\n*Dauer* sofort\n\nTEXT"
    found = draft(typeset(f"{PAGE}= Vorwort\n{text(1, WORTE, 8)}\n= Sprüche im Garten\n{run_of(names, form, WORTE)}"))
    assert found.names == names
    assert (found.entries[1]["stufe"], found.entries[1]["dauer"]) == (2, "sofort")
    assert "plural:" in (found.folder / "game.yaml").read_text("utf-8")


STAT_BLOCK = "=== NAME\n_Small pest_\n\n*Guard* 9 \\\n*Health* 3 \\\n*Speed* 20 feet\n\nTEXT\n\n"


def test_parts_of_one_pattern_are_one_kind_and_two_patterns_are_two(draft, typeset):
    weather = "=== NAME\n_Small storm_\n\n*Signs:* Clouds \\\n*Lasts:* 2 days\n\nTEXT"
    parts = {"Tier 1": PESTS[:4], "Of the Hedge": PESTS[4:8], "3": PESTS[8:]}
    pests = "".join(f"== {title}\n{run_of(names, STAT_BLOCK)}" for title, names in parts.items())
    found = draft(
        typeset(f"{PAGE}= Pests\n{pests}== Storms\n{run_of(CHARMS, weather)}= Winter\n{text(1, sentences=30)}")
    )
    assert by_kind(found) == {"pest": PESTS, "storm": CHARMS}
    assert {entry["name"]: entry["group"] for entry in found.entries if entry["kind"] == "pest"}[
        "Mole"
    ] == "Of the Hedge"


@pytest.mark.parametrize("part", ["== Attacks", "=== Attacks", "#block(sticky: true, text(14pt)[Attacks])"])
def test_a_part_does_not_end_its_entry_however_it_is_set(draft, typeset, part):
    form = f"{STAT_BLOCK}{part}\n*_Bite._* The NAME takes a leaf."
    found = draft(typeset(f"{PAGE}= Pests\n== Spring\n{run_of(PESTS[:5], form)}== Autumn\n{run_of(PESTS[5:], form)}"))
    assert found.names == PESTS
    assert all(found.texts[name].endswith(f"The {name} takes a leaf.") for name in PESTS)


def test_an_entry_that_gives_its_name_again_over_its_figures(draft, typeset):
    form = f"== NAME (Rank 1)\nIt comes by night.\n{STAT_BLOCK}"
    found = draft(typeset(f"{PAGE}= Pests\n{run_of(PESTS[:4], form)}"))
    assert found.names == [f"{name} (Rank 1)" for name in PESTS[:4]]
    assert all(entry["text"].startswith("It comes by night.") and entry["guard"] == 9 for entry in found.entries)


def test_a_box_that_a_column_cuts_in_two_keeps_its_own_figures(draft, typeset):
    box = "#block(fill: luma(235), inset: 5pt, width: 100%)[#text(11pt)[*NAME*]\n\nTEXT TEXT TEXT\n\n*Guard:* GUARD]\n"
    boxes = "".join(run_of([name], box.replace("GUARD", str(guard))) for guard, name in enumerate(PESTS * 2))
    found = draft(typeset(f"{PAGE}#text(16pt)[*Pests*]\n\n{boxes}"))
    assert [(entry["name"], entry["guard"]) for entry in found.entries] == [(n, g) for g, n in enumerate(PESTS * 2)]


@pytest.fixture
def book(tmp_path):
    def write(source):
        (tmp_path / "book.md").write_text(source, "utf-8")
        return tmp_path / "book.md"

    return write


LABELLED = "### NAME\n**Cost:** 1\n\n**Reach:** Near\n\n**Lasts:** 1 day\n\nTEXT"
PLAIN = "### NAME\nTEXT"


def test_a_lone_stat_block_amid_prose_joins_its_kind(draft, book):
    tale = run_of(["The Gate", "The Shed"], PLAIN) + run_of(["Hail"], LABELLED) + run_of(["The Pond"], PLAIN)
    found = draft(book(f"## Charms\n{run_of(CHARMS, LABELLED)}## A Tale\n{tale}"))
    assert by_kind(found) == {"charm": [*CHARMS, "Hail"]}


def test_a_commentary_under_the_same_titles_stays_prose(draft, book):
    moves = run_of(CHARMS, "### NAME\nWhenever you cast it, roll. TEXT")
    found = draft(book(f"## Charms\n{moves}## Winter\n{text(1)}\n\n## Charms\n{run_of(CHARMS, PLAIN)}"))
    assert found.names == CHARMS
    assert all(entry["text"].startswith("Whenever") for entry in found.entries)


def test_advice_stays_prose_in_any_language(draft, book):
    steps = run_of([f"Schritt {n}: Beet" for n in range(1, 7)], PLAIN, WORTE)
    questions = run_of(["Wer beginnt?", "Wann regnet es?", "Was wächst?", "Wie lange?", "Wer gewinnt?"], PLAIN, WORTE)
    essays = "".join(f"### {name}\n{text(name, WORTE, 25)}\n\n" for name in ["Ton", "Mut", "Zeit", "Ende", "Spiel"])
    assert draft(book(f"## Aufbau\n{steps}## Fragen\n{questions}## Leitung\n{essays}")).entries == []


def test_a_roll_table_gives_entries_and_the_table_beside_it_does_not(draft, book):
    rows = "".join(f"| 0{n} | {name} | {text(name)} |\n" for n, name in enumerate(CHARMS, 1))
    other = "| Roll | Seeds |\n|---|---|\n| 1 | 2 |\n| 2 | 5 |\n"
    found = draft(book(f"## Digging\n| Roll | Find | Description |\n|---|---|---|\n{rows}\n{other}"))
    assert by_kind(found) == {"find": CHARMS}
    assert found.entries[1]["roll"] == 2 and len(found.tables) == 2


def test_a_glossary_may_have_terms_in_small_letters(draft, book):
    names = ["n Uses", "Heavy", "messy", "Slow", "Worn"]
    assert draft(book(f"## Tags\n{run_of(names, '*NAME*: TEXT')}")).names == names


WEAK = f"## Rain\n{run_of(CHARMS[:3], PLAIN)}## Sun\n{run_of(CHARMS[3:5], PLAIN)}"
WEAK += f"## Help\n{run_of(['Who starts?', 'Who wins?', 'Is it over?'], PLAIN)}"


def test_an_example_takes_what_is_set_like_it_and_stays_live_in_the_recipe(cli, draft, book):
    source = book(WEAK)
    assert cli("extract", source, "--out", source.with_name("first")).status == 0
    assert "--example KIND=Drizzle" in source.with_name("first").joinpath("draft-report.txt").read_text("utf-8")
    found = draft(source, "--example", "Weather charm=sunbeam")
    assert by_kind(found) == {"weather-charm": CHARMS[:5]}
    assert [entry["group"] for entry in found.entries] == ["Rain"] * 3 + ["Sun"] * 2
    book(f"{WEAK}## Snow\n{run_of(['Sleet', 'Drift'], PLAIN)}")
    assert "drift: added" in cli("extract", source, "--game", found.folder, "--check").out
    edit(found.folder / "recipe.yaml", "like: sunbeam", "like: Sunbean")
    run = cli("extract", source, "--game", found.folder)
    assert "recipe.yaml:" in run.err and "[dead-reference]" in run.err and "Did you mean 'Sunbeam'?" in run.err


def test_examples_part_lists_that_are_set_alike(draft, book):
    source = book(f"## Small\n{run_of(PESTS[:4], LABELLED)}## Large\n{run_of(PESTS[4:], LABELLED)}")
    found = draft(source, "--example", "bug=Aphid", "--example", "beast=Fox")
    assert by_kind(found) == {"bug": PESTS[:4], "beast": PESTS[4:]}


def test_an_example_that_holds_another_keeps_its_own_text(draft, book):
    classes = "".join(
        f"## {n}\n{text(n)}\n\n{run_of(own, LABELLED)}" for n, own in [("Digger", CHARMS), ("Sower", PESTS)]
    )
    found = draft(book(classes), "--example", "calling=Digger", "--example", "knack=Gust")
    assert by_kind(found) == {"calling": ["Digger", "Sower"], "knack": CHARMS + PESTS}
    assert found.texts["Sower"] == text("Sower")


@pytest.mark.parametrize(
    ("option", "words"),
    [("charm=Drizle", "Did you mean 'Drizzle'?"), ("Drizzle", "spell=Fireball"), ("chapter=Gust", "another word")],
)
def test_an_example_that_makes_no_sense(cli, book, tmp_path, option, words):
    run = cli("extract", book(WEAK), "--out", tmp_path / "draft", "--example", option)
    assert run.status == 2 and words in run.err and not (tmp_path / "draft").exists()


def test_an_entry_that_holds_a_stat_block_is_still_an_entry(draft, book):
    charms = run_of(CHARMS, "### NAME\n*Rare charm*\n\nTEXT")
    summoned = run_of(["Wasp"], "#" + LABELLED)
    found = draft(book(f"## Pests\n{run_of(PESTS, LABELLED)}## Charms\n{charms}{summoned}"))
    assert by_kind(found) == {"pest": [*PESTS, "Wasp"], "charm": CHARMS}


def test_titles_that_are_set_smaller_than_the_names_under_them(draft, typeset):
    form = STAT_BLOCK.replace("=== NAME", "#block(sticky: true, text(13pt)[*NAME*])")
    found = draft(typeset(f"{PAGE}== Small Pests\n{run_of(PESTS[:4], form)}== Large Pests\n{run_of(PESTS[4:], form)}"))
    assert [entry["group"] for entry in found.entries] == ["Small Pests"] * 4 + ["Large Pests"] * 5
    assert found.texts["Beetle"].endswith(text("Beetle"))
