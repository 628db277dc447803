"""The steps that leave something to chance, `roll`, `draw` and `roll_on`, each compiled to one sort of Roll."""

from dataclasses import replace

from rulebinder.engine.program import Blank, CompiledOutcome, CompiledStep, FaceValue, Roll, Words, formula_name
from rulebinder.model.decks import ChosenDeck, choose, deck_called, declared_decks
from rulebinder.model.dice_tables import table_dice
from rulebinder.model.files.content import Table
from rulebinder.model.files.decks import Deck
from rulebinder.model.files.kinds import NUMERIC_TYPES
from rulebinder.model.files.steps import Step
from rulebinder.model.findings import InputError, Place, RawFinding, UsageError, did_you_mean
from rulebinder.model.formulas.dice_notation import DiceNotation
from rulebinder.model.formulas.expression import CARD_PREFIX, ROW_PREFIX, Tree, names_in, parse_expression
from rulebinder.model.formulas.values import number_or_words
from rulebinder.model.game import Game
from rulebinder.model.text.names import label_for, slug

_FACE: Tree = ["name", "face"]
_ROW: Tree = ["name", "row"]
# Holds the `when` of a `roll_on`, which its own roll could otherwise change halfway. No formula can name it.
_ROLLS_ON_TABLE = "table:rolled"


def dice_roll(step: Step) -> Roll:
    if step.dice:
        roll = _notation_roll(step.dice)
    elif step.faces:
        roll = Roll(parse_expression(str(step.roll)), faces=tuple(map(number_or_words, step.faces)))
    else:
        roll = Roll(parse_expression(str(step.roll)), sides=parse_expression(str(step.sides)))
    if step.reroll:
        roll = replace(roll, reroll=parse_expression(step.reroll))
    if step.explode:
        roll = replace(roll, explode=parse_expression(step.explode))
    if roll.explode is not False:
        roll = replace(roll, depth=step.explode_depth)
    keep = step.keep_highest or step.keep_lowest
    if keep:
        roll = replace(roll, keep=parse_expression(keep), lowest=bool(step.keep_lowest))
    return roll


def _notation_roll(dice: DiceNotation) -> Roll:
    return Roll(
        dice.count,
        sides=None if dice.faces else dice.sides,
        faces=dice.faces,
        explode=["==", _FACE, max(dice.faces, default=dice.sides)] if dice.explodes else False,
        keep=dice.keep,
        lowest=dice.keeps_lowest,
    )


def deck_to_draw_from(game: Game, name: str, place: Place) -> ChosenDeck:
    """One of the game's decks, or the cards that pass a filter."""
    decks = declared_decks(game)
    is_filter = any(sign in name for sign in ":<>=") and name not in [deck.title for deck in decks.values()]
    try:
        deck_id = name if is_filter else deck_called(game, name)
        deck = choose(game, deck_id, Deck(filter=name) if is_filter else decks[deck_id])
    except UsageError as error:
        raise InputError(RawFinding("bad-procedure", str(error), place, missing=error.missing)) from None
    if not deck.copies:
        message = f"The deck '{deck_id}' has no cards. A kind's entries are cards if game.yaml gives it 'card: true'."
        raise InputError(RawFinding("bad-procedure", message, place))
    return deck


def remarks_on_blanks(game: Game, draw: CompiledStep, deck: ChosenDeck) -> list[CompiledStep]:
    """A card without a cost passes `card.cost <= 2`, which is easy to overlook. So the account says so."""
    used = {name for _, tally in draw.formulas for name in names_in(tally)}
    if f"{CARD_PREFIX}kind" in used:
        return []
    numbers = set()
    for kind in game.kinds.values():
        for name, spec in kind.fields.items():
            if spec.type in NUMERIC_TYPES and CARD_PREFIX + formula_name(name) in used:
                numbers.add(name)
    remarks = []
    for name in sorted(numbers):
        lacking = sum(copies for entry, copies in deck.copies.items() if name not in entry.fields)
        if lacking:
            sentence = game.phrasebook.counted_phrase(
                lacking,
                "{count} of the {total} cards has no {field}, which counts as 0.",
                "{count} of the {total} cards have no {field}, which counts as 0.",
                total=deck.count,
                field=name,
            )
            remarks.append(CompiledStep("say", draw.when, draw.place, (Words(sentence),)))
    return remarks


def table_steps(game: Game, table_id: str, written: CompiledStep) -> list[CompiledStep]:
    """A roll on a table is its dice, which give `face`; then a look-up, which gives `row`; then the step's tallies."""
    place = written.place.at("roll_on")
    table = _table_called(game, table_id, place)
    try:
        found = table_dice(table.rows)
    except UsageError as error:
        message = f"The table '{table_id}' cannot be rolled on. {error}"
        raise InputError(RawFinding("bad-procedure", message, place)) from None

    steps = []
    when = written.when
    if when is not True:
        steps.append(CompiledStep("let", True, written.place, formulas=((_ROLLS_ON_TABLE, when),), formulas_key="when"))
        when = ["name", _ROLLS_ON_TABLE]
    steps.append(CompiledStep("roll", when, place, formulas=(("face", _FACE),), roll=_notation_roll(found.dice)))
    look_ups = tuple(
        (name, ["band", _FACE, ["list", *found.limits], ["list", *cells]]) for name, cells in _columns(table).items()
    )
    steps.append(CompiledStep("let", when, place, formulas=look_ups))
    # Adding 0 makes a number of true or false, as a tally does.
    tallies = tuple((name, ["+", tally, 0]) for name, tally in written.formulas)
    title = table.title or label_for(table.id)
    say = written.say or (Words(f"{title}, "), Blank(_FACE), Words(": "), Blank(_ROW))
    steps.append(replace(written, verb="let", when=when, formulas=tallies, say=say))
    return steps


def table_outcomes(game: Game, table_id: str, place: Place) -> tuple[CompiledOutcome, ...]:
    """An outcome for each row, for a procedure that rolls on a table and names none of its own."""
    rows = _columns(_table_called(game, table_id, place))["row"]
    return tuple(CompiledOutcome(str(row), str(row), ["==", _ROW, row]) for row in dict.fromkeys(rows))


def _table_called(game: Game, table_id: str, place: Place) -> Table:
    tables = {table.id: table for table in game.tables}
    if table_id not in tables:
        message = f"There is no table '{table_id}'.{did_you_mean(table_id, tables)}"
        raise InputError(RawFinding("dead-reference", message, place, missing=(table_id,)))
    return tables[table_id]


def _columns(table: Table) -> dict[str, list[FaceValue]]:
    """By name, a value for each row: `row` is all its words, and `row.HEADING` one cell."""
    header, *rows = table.rows
    columns: dict[str, list[FaceValue]] = {"row": [" · ".join(filter(None, row[1:])) or row[0] for row in rows]}
    for index, heading in enumerate(header[1:], 1):
        cells = [row[index] if index < len(row) else "" for row in rows]
        columns[ROW_PREFIX + formula_name(slug(heading))] = [number_or_words(cell) for cell in cells]
    return columns
