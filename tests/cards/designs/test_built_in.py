"""The five designs that come with Rulebinder."""

import re
from collections import Counter
from colorsys import rgb_to_hsv

import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat

from rulebinder.cards.renderer import DeckRenderer
from rulebinder.model.decks import decks_of
from rulebinder.model.text.markup import plain_text
from rulebinder.store.load import open_game
from support import edit

WITH_RULES = ["framed", "full-art", "stat-block"]
SAFE_ZONE = 2.4  # pdfplumber's letters reach a little beyond their ink.
SCOUT = {"name": "Scout", "cost": 7, "attack": 81, "health": 92, "faction": "fire", "rarity": "rare"}
SCOUT |= {"text": "Strike first.", "flavour": "Ahead of smoke.", "artist": "Okafor", "art": "art/a.png"}


def words(count):
    return " ".join(f"w{number}x" for number in range(count))


@pytest.mark.parametrize("size", ["poker", "mini"])
@pytest.mark.parametrize("design", WITH_RULES)
def test_every_field_and_word_is_printed_inside_the_safe_zone(printed, designed, picture, design, size):
    extra = {f"extra{number}": f"e{number}y" for number in range(14)}
    entries = [SCOUT | {"note": "A note too long for any cell of the grid."}, {"name": "Blank"}]
    entries += [{"name": "Busy", **extra}, SCOUT | {"name": "Saga", "text": words(300)}]
    game = designed(design, *entries, fields={key: {} for key in [*extra, "note"]}, files={"art/a.png": picture("red")})
    deck = printed(game, "--size", size)
    scout, _, *others = deck.cards
    assert "warning" not in deck.run.err
    for shown in ("scout", "7", "81", "92", "fire", "rare", "strikefirst.", "okafor", "cellofthegrid"):
        assert shown in scout.letters.casefold()
    assert all("It" in char["fontname"] for char in scout.find("Ahead of smoke."))
    rest = "".join(card.letters for card in others)
    assert sorted(re.findall(r"e\d+y", rest)) == sorted(extra.values())
    assert re.findall(r"w\d+x", rest) == words(300).split()
    assert "continued" in others[-1].letters.casefold()
    for card in deck.cards:
        assert not card.strays(SAFE_ZONE)
        assert min(char["size"] for char in card.chars) >= 6.49


@pytest.mark.parametrize("design", [*WITH_RULES, "token"])
def test_colour_runs_into_the_bleed_and_low_ink_saves_most_of_it(pictured, designed, design):
    game = designed(design, {"name": "Ember", "cost": 1, "text": "Burn."}, layout={"round": False})
    full, low = (pictured(game, "--bleed", "3", *options)["ember"] for options in ([], ["--low-ink"]))
    assert (full.at(0.4, 0.4) != "#ffffff", low.at(0.4, 0.4)) == (True, "#ffffff")
    ink_in_full, ink_in_low = (255 - ImageStat.Stat(card.image.convert("L")).mean[0] for card in (full, low))
    assert ink_in_low < ink_in_full / 5


@pytest.mark.parametrize("design", ["full-art", "framed", "stat-block"])
def test_the_words_on_a_landscape_back_keep_clear_of_its_emblem(pictured, designed, design):
    back = {
        "medal": {"fill": "#00ff00", "texture_colour": "#00ff00"},
        "title": {"fill": "#ff0000"},
        "kind": {"fill": "#ff0000"},
    }
    game = designed({"extends": design, "back": back}, {"name": "A"}, layout={"orientation": "landscape"})
    pictured(game, "--duplex", "long")
    image = Image.open(next(game.parent.glob("cards/backs/*.png"))).convert("RGB")
    column = [image.getpixel((image.width // 2, y)) for y in range(image.height)]
    medal = [y for y, colour in enumerate(column) if colour == (0, 255, 0)]
    words = [y for y, colour in enumerate(column) if colour == (255, 0, 0)]
    millimetre = 5
    assert min(abs(y - edge) for y in words for edge in (medal[0], medal[-1])) > millimetre


def test_a_token_is_round_with_its_bleed_or_else_square(pictured, designed):
    token = {"name": "Poison", "attack": 2}
    disc = pictured(designed("token", token, layout={"size": "15x15mm"}), "--bleed", "2")["poison"]
    assert disc.image.size == (95, 95)
    assert disc.at(0.4, 0.4) == "#ffffff" != disc.at(0.4, 9.5)
    square = pictured(designed("token", token, layout={"round": False}, name="square"))["poison"]
    assert (square.image.size, square.at(0.4, 0.4) == "#ffffff") == ((125, 125), False)


def test_a_token_says_when_its_text_is_left_off(printed, designed):
    deck = printed(designed("token", {"name": "Stun", "text": "Skip."}, {"name": "Saga", "text": words(40)}))
    assert [card.letters for card in deck.cards] == ["STUNSkip.", "SAGA"]
    assert re.findall(r"\[([\w-]+)\] On (\w+)", deck.run.err) == [("text-left-off", "Saga")]


def test_a_token_says_once_which_fields_it_leaves_off(printed, designed):
    token = {"attack": 1, "health": 2, "faction": "fire", "rarity": "rare", "artist": "Ann"}
    game = designed("token", token | {"name": "A"}, token | {"name": "B"}, fields={"artist": {"hidden": True}})
    assert re.findall(r"text-left-off.* no box for '(\w+)'", printed(game).run.err) == ["health", "rarity"]


def test_a_symbol_among_pale_text_is_pale_too(pictured, designed):
    def centre(colour):
        box = {"text": "{dot}", "size": "40pt", "align": "centre", "valign": "middle", "colour": colour}
        symbols = {"dot": {"icon": "circle", "colour": "#802000"}}
        card = pictured(designed({"boxes": {"a": box}}, {"name": "A"}, symbols=symbols, name=colour))["a"]
        return card.at(31.7, 44.4)

    assert centre("black") == "#802000"
    red, green, blue = bytes.fromhex(centre("white")[1:])
    assert red > green > blue > 0x80


def test_roles_are_found_by_usual_names_unless_the_kind_says_otherwise(printed, spells):
    fields = {"Mana Cost": {}, "ink": {"type": "integer"}, "Flavor_Text": {}, "quick": {"type": "boolean"}}
    entry = {"name": "Bolt", "Mana Cost": "4", "ink": 9, "Flavor_Text": "Zap.", "quick": True}

    def face(**roles):
        kind = {"fields": fields, "layout": {"design": "framed", "roles": roles}}
        return printed(spells(entry, kind=kind, name=f"game{len(roles)}")).cards[0].text

    assert face().startswith("Bolt 4 Spell · Quick Zap. INK 9")
    assert face(cost="ink", flavour="").startswith("Bolt 9 Spell · Quick Mana Cost: 4 Flavor Text: Zap.")


def test_a_faction_takes_its_groups_colour_or_its_symbols_or_a_usual_one(pictured, spells):
    entries = [{"name": faction, "faction": faction} for faction in ("ash", "moss", "blue", "odd", "other")]
    kind = {"fields": {"faction": {}}, "group_by": "faction"}
    kind["layout"] = {"design": "designs/a.yaml", "groups": {"ash": {"colour": "#112233"}}}
    symbols = {"moss": {"icon": "leaf", "colour": "#00aa00"}}
    cards = pictured(spells(*entries, kind=kind, symbols=symbols, files={"designs/a.yaml": "boxes: {a: {fill: card}}"}))
    colours = [cards[entry["name"]].at(9, 9) for entry in entries]
    assert colours[:3] == ["#112233", "#00aa00", "#2168ad"]
    assert colours[3] != colours[4]


def test_an_undeclared_factions_colour_is_its_own_wherever_its_cards_come(pictured, designed):
    def colours(*factions):
        entries = [{"name": faction, "faction": faction} for faction in factions]
        game = designed("boxes: {a: {fill: card}}\n", *entries, fields={"faction": {}}, name=factions[0])
        cards = pictured(game)
        return {faction: cards[faction].at(9, 9) for faction in factions}

    before = colours("guild", "crown", "rebels", "blue", "red")
    assert len(set(before.values())) == 5
    assert colours("wanderers", "red", "blue", "rebels", "crown", "guild").items() > before.items()


@pytest.mark.parametrize("design", ["standard", "framed"])
def test_the_id_and_stamp_can_be_turned_off(printed, designed, design):
    entry = {"id": "xyz", "name": "Ember"}
    assert re.search(r"xyz · [0-9a-f]{5}", printed(designed(design, entry)).cards[0].text)
    off = printed(designed(design, entry, layout={"stamp": False}, name="off")).cards[0]
    assert not re.search(r"xyz|·|[0-9a-f]{5}", off.text)


@pytest.mark.parametrize("design", WITH_RULES)
def test_an_untouched_copy_gets_no_warning_about_rarities_that_the_game_lacks(cli, designed, design):
    rarity = {"type": "choice", "values": ["Common", "Rare", "Mystic"]}
    game = designed(design, {"name": "Ember", "rarity": "Rare"}, fields={"rarity": rarity})
    assert cli("design", game, design, "--as", "mine").status == 0
    assert cli("validate", game, "--strict").status == 0


def test_a_copy_prints_as_the_original_and_is_never_overwritten(cli, printed, designed):
    game = designed("framed", {"name": "Ember", "cost": 2, "text": "Burn."})
    original = printed(game).cards[0].text
    assert cli("design", game, "framed", "--as", "mine").status == 0
    edit(game / "game.yaml", '"framed"', '"designs/mine.yaml"')
    assert printed(game).cards[0].text == original
    assert cli("validate", game, "--strict").status == 0
    assert (game / "schemas/design.schema.json").is_file()

    edit(game / "designs/mine.yaml", "{name}", "{name}!")
    assert "exists already" in cli("design", game, "token", "--as", "mine").err
    assert "Ember!" in printed(game).cards[0].text
    assert "Did you mean 'framed'?" in cli("design", game, "frame").err
    assert cli("design", game, "framed", "--as", "../out").status == 2
    assert cli("design", "ghostfield", "framed").status == 2


def test_the_standard_designs_boxes_draw_the_standard_face(cli, pictured, copy_game):
    game = copy_game("ghostfield")
    chosen = ("--ids", ",".join(entry.key for entry in list(decks_of(open_game(game))[0].copies)[::16]))
    direct = pictured(game, *chosen)
    cli("design", game, "standard")
    from_boxes = pictured(game, *chosen, "--design", "designs/standard.yaml")
    for name, card in direct.items():
        small = [each.image.reduce(5) for each in (card, from_boxes[name])]
        assert max(ImageStat.Stat(ImageChops.difference(*small)).mean) < 4, name


def test_other_peoples_spells_lose_no_text_in_a_stat_block(cli, shared, tmp_path, texts_inside):
    assert (
        cli("import", shared / "outside/open5e-srd/spells.csv", "--game", tmp_path / "srd", "--kind", "spell").status
        == 0
    )
    with (tmp_path / "srd/game.yaml").open("a") as config:
        config.write("kinds:\n  spell: {card: true, layout: {design: stat-block}}\n")
    game = open_game(tmp_path / "srd")
    renderer, (deck,) = DeckRenderer(game), decks_of(game)
    # Only what lies in the safe zone and above the foot counts.
    found = texts_inside(renderer, deck, margins=(8.5, 21, 8.5, 8.5))
    assert len(found) == 339
    assert {finding.code for finding in renderer.warnings} <= {"overlong-word"}
    for entry, text in found.items():
        letters = iter(text)
        wanted = entry.name + entry.fields["duration"] + plain_text(game, entry.text)
        assert all(letter in letters for letter in "".join(wanted.split())), entry.name


def figure_with_a_red_head(clear_rows):
    """It is 40 pixels wide and 100 high, and so many of its rows are clear, apart from a stripe down the middle."""
    image = Image.new("RGBA", (40, 100), "#0000ff")
    image.paste((0, 0, 0, 0), (0, 0, 40, clear_rows))
    image.paste("#0000ff", (15, 0, 25, 100))
    image.paste("#ff0000", (15, 0, 25, 6))
    return image


@pytest.mark.parametrize("design", WITH_RULES)
def test_a_figure_with_no_background_keeps_its_head_and_stands_on_a_ground(pictured, designed, picture, design):
    entry = {"name": "Hero", "text": "Win.", "art": "art/a.png"}
    card = pictured(designed(design, entry, files={"art/a.png": picture(figure_with_a_red_head(100))}))["hero"]
    head = [y for y in range(88) if card.at(31.7, y) == "#ff0000"]
    assert len(head) >= 4
    assert card.at(12, head[-1] + 5) not in ("#ffffff", "#fdfaf2")


def test_a_painting_with_a_little_that_is_clear_is_no_cut_out(pictured, designed, picture):
    entries = [{"name": name, "art": f"art/{name}.png"} for name in ("figure", "painting")]
    files = {
        "art/figure.png": picture(figure_with_a_red_head(50)),
        "art/painting.png": picture(figure_with_a_red_head(5)),
    }
    cards = pictured(designed("boxes: {a: {when: cut-out, fill: black}}\n", *entries, files=files))
    assert [cards[name].at(9, 9) for name in ("figure", "painting")] == ["#000000", "#ffffff"]


@pytest.mark.parametrize("design", ["framed", "full-art"])
def test_a_brief_text_is_centred_unless_fields_are_printed_with_it(printed, designed, design):
    entries = [{"name": "Alone", "cost": 1, "text": "Zap."}, {"name": "With", "cost": 1, "text": "Zap.", "note": "x"}]
    alone, with_a_field = printed(designed(design, *entries, fields={"note": {}})).cards
    assert [card.find("Zap.")[0]["x0"] * 25.4 / 72 - card.x > 25 for card in (alone, with_a_field)] == [True, False]
    assert "Note: x" in with_a_field.text


def test_what_a_design_states_wins_over_the_variants_of_the_one_that_it_extends(printed, designed):
    design = {"extends": "framed", "boxes": {"rules": {"size": "7pt"}}}
    [card] = printed(designed(design, {"name": "Ember", "text": "Zap."})).cards
    assert card.find("Zap.")[0]["size"] == pytest.approx(7, abs=0.1)


@pytest.mark.parametrize("design", WITH_RULES)
def test_a_landscape_card_has_every_word_inside_the_safe_zone(printed, designed, picture, design):
    entries = [SCOUT, SCOUT | {"name": "Saga", "text": words(120)}, {"name": "Blank", "attack": 1}]
    deck = printed(designed(design, *entries, layout={"orientation": "landscape"}, files={"art/a.png": picture("red")}))
    assert "warning" not in deck.run.err
    assert re.findall(r"w\d+x", "".join(card.letters for card in deck.cards)) == words(120).split()
    assert not any(card.strays(SAFE_ZONE) for card in deck.cards)


def test_no_card_starts_or_ends_with_a_scrap_of_a_paragraph(printed, designed):
    entries = []
    for length in range(8, 30, 3):
        paragraphs = [" ".join(f"p{number}w{word}x" for word in range(length)) for number in range(260 // length)]
        entries.append({"name": f"Saga {length}", "text": "\n\n".join(paragraphs)})
    deck = printed(designed("framed", *entries))
    assert len(deck.cards) >= 2 * len(entries)
    for card in deck.cards:
        assert min(Counter(re.findall(r"p(\d+)w", card.letters)).values()) >= 4


def test_each_token_has_a_colour_of_its_own_unless_its_kind_has_one(pictured, designed, spells):
    tokens = [{"name": name} for name in ("Gold", "Shield", "Omen", "Favour")]

    def rims(game):
        return {card.at(12.5, 0.5) for card in pictured(game).values()}

    assert len(rims(designed("token", *tokens))) == 4
    assert len(rims(spells(*tokens, kind={"colour": "#336699", "layout": {"design": "token"}}, name="one"))) == 1


@pytest.mark.parametrize(("focus", "is_reported"), [("botom left", True), ("a crystal rod", False), ("top", False)])
def test_a_misspelt_focus_is_reported(printed, designed, picture, focus, is_reported):
    game = designed("framed", {"name": "A", "art": "a.png", "focus": focus}, files={"a.png": picture("red")})
    warnings = printed(game).run.err
    assert ("warning" in warnings, "Did you mean 'bottom left'?" in warnings) == (is_reported, is_reported)


@pytest.mark.parametrize("size", ["poker", "mini", "88.9x63.5mm"])
@pytest.mark.parametrize("design", ["framed", "full-art"])
def test_four_usual_stats_fit_in_figures_of_one_size(printed, designed, design, size):
    stats = {"attack": 12, "defence": 34, "health": 567, "speed": 8}
    game = designed(design, {"name": "Hero", "text": "Win.", **stats}, fields={"defence": {}, "speed": {}})
    deck = printed(game, "--size", size)
    assert "warning" not in deck.run.err
    assert len({round(deck.cards[0].find(str(figure))[0]["size"], 1) for figure in stats.values()}) == 1


@pytest.mark.parametrize("text", ["{7}", "{7}{7}", "{7} {7}"])
def test_a_text_of_symbols_alone_is_drawn_large(printed, designed, text):
    [card] = printed(designed("framed", {"name": "Coin", "text": text}, symbols={"coin": {"typed": "{#}"}})).cards
    assert card.find("7")[0]["size"] > 18


def test_a_low_box_shows_half_of_a_figure(pictured, designed, picture):
    design = "boxes: {art: {show: art, top: 10mm, height: 10mm, focus: top}}\n"
    files = {"a.png": picture(figure_with_a_red_head(100))}
    card = pictured(designed(design, {"name": "Hero", "art": "a.png"}, files=files))["hero"]
    assert [card.at(31.7, y) for y in (10.6, 12, 19)] == ["#ff0000", "#0000ff", "#0000ff"]


def test_factions_that_the_game_does_not_describe_have_different_emblems(pictured, designed):
    entries = [{"name": faction, "faction": faction} for faction in "abcdefghij"]
    game = designed("boxes: {a: {symbol: '{icon}', height: 30mm, colour: black}}\n", *entries, fields={"faction": {}})
    assert len({card.image.tobytes() for card in pictured(game).values()}) == len(entries)


def test_a_faction_is_not_given_a_colour_like_that_of_another(pictured, designed):
    usual = ("water", "fire", "shadow", "nature")
    for other in ("order", "guild", "crown", "rebels", "scouts", "mages"):
        entries = [{"name": "none"}, *({"name": faction, "faction": faction} for faction in (*usual, other))]
        cards = pictured(designed("boxes: {a: {fill: card}}\n", *entries, fields={"faction": {}}, name=other))
        shades = {name: rgb_to_hsv(*bytes.fromhex(card.at(9, 9)[1:])) for name, card in cards.items()}
        assert shades["none"][1] < 0.2 < shades[other][1]
        for faction in usual:
            turn = abs(shades[other][0] - shades[faction][0])
            assert min(turn, 1 - turn) > 15 / 360, (other, faction)


def test_a_lone_stat_keeps_its_corner(printed, designed):
    entries = [{"name": "Claw", "attack": 77}, {"name": "Wall", "health": 77}]
    claw, wall = printed(designed("full-art", *entries, layout={"stamp": False})).cards
    assert claw.find("77")[0]["x0"] * 25.4 / 72 - claw.x < 20
    assert wall.find("77")[0]["x0"] * 25.4 / 72 - wall.x > 45


def test_a_name_on_two_lines_shares_them_evenly(printed, designed):
    design = "boxes: {name: {text: '{name}', width: 50mm, height: 20mm, size: 12pt, shrink_first_to: 12pt}}\n"
    (card,) = printed(designed(design, {"name": "Warden of the Old Forest Road"})).cards
    first, forest, road = (card.find(word)[0]["top"] for word in ("Warden", "Forest", "Road"))
    assert first < forest == road


def test_a_low_ink_tokens_outline_is_on_the_cut_and_not_in_the_bleed(pictured, designed):
    (token,) = pictured(designed("token", {"name": "Omen"}), "--low-ink", "--bleed", "3mm").values()
    inked = ImageOps.invert(token.image).getbbox()
    assert [pixels / 5 for pixels in inked] == pytest.approx([3, 3, 28, 28], abs=0.45)


@pytest.mark.parametrize("options", [(), ("--low-ink",)])
@pytest.mark.parametrize("faction", [{}, {"faction": "Sea Folk"}])
def test_a_long_text_leaves_a_figures_face_in_sight(pictured, designed, picture, options, faction):
    figure = Image.new("RGBA", (100, 100))
    figure.paste("#0000ff", (30, 0, 70, 100))
    figure.paste("#ff0000", (55, 34, 70, 42))
    entry = {"name": "Hero", "art": "a.png", "text": "Draw a card, and then discard one. " * 13} | faction
    (card,) = pictured(designed("full-art", entry, files={"a.png": picture(figure)}), *options).values()
    colours = {colour: count for count, colour in card.image.getcolors(1 << 24)}
    assert colours.get((255, 0, 0), 0) > 200
