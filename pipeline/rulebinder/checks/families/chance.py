"""Draws and tables that are accepted but cannot do what was meant: a test that no card passes, a roll with no row."""

import re
from collections.abc import Iterator

from rulebinder.checks.texts import markdown_texts
from rulebinder.engine.compile import compile_game
from rulebinder.engine.compiling.scopes import entry_scope
from rulebinder.engine.program import CompiledStep, Program
from rulebinder.model.dice_tables import why_not_rolled
from rulebinder.model.findings import RawFinding, did_you_mean
from rulebinder.model.formulas.expression import CARD_PREFIX, ENTRY_PREFIX, Tree, walk
from rulebinder.model.game import Game
from rulebinder.model.text.markup import without_embeds

# A table's header, the line of dashes under it, and its rows.
_TABLE = re.compile(r"^(?P<header>[^|\n]*+\|.*+)\n[|: ]*+-[-|: ]*+\n(?P<rows>(?:[^|\n]*+\|.*+\n?)+)", re.MULTILINE)


def check(game: Game) -> Iterator[RawFinding]:
    yield from _tables(game)
    if not game.mechanics:
        return
    program = compile_game(game).program
    found: list[RawFinding] = []
    for procedure in program.procedures.values():
        for step in procedure.steps:
            if step.roll and step.roll.deck:
                found += _draw(game, program, step, step.roll.deck)
    # Several procedures may share one step.
    yield from dict.fromkeys(found)


def _tables(game: Game) -> Iterator[RawFinding]:
    for text, place, subject in markdown_texts(game, "|"):
        for table in _TABLE.finditer(without_embeds(text)):
            lines = [table["header"], *table["rows"].splitlines()]
            reason = why_not_rolled([[_first_cell(line)] for line in lines])
            if reason:
                message = f"This table gets no Roll button. {reason} Give each roll exactly one row, in order."
                yield RawFinding("table-not-rolled", message, place.find(table["header"].strip()), "warning", subject)


def _first_cell(line: str) -> str:
    return line.strip().removeprefix("|").partition("|")[0].strip(" *_`")


def _draw(game: Game, program: Program, step: CompiledStep, deck: str) -> Iterator[RawFinding]:
    for tally, tree in step.formulas:
        for field, word, may_be_part in _words_tested(tree):
            # A choice or a reference has a list of its values, and any other word is already an error.
            if entry_scope(game).get(ENTRY_PREFIX + field):
                continue
            held = _words_held(program, deck, field)
            if not held or word in held or (may_be_part and any(word in each for each in held)):
                continue
            message = f"No card in this deck has '{word}' in '{CARD_PREFIX}{field}'.{did_you_mean(word, held)}"
            yield RawFinding("never-drawn", message, step.place.at("tally", tally).find(word), "warning")


def _words_tested(tree: Tree) -> Iterator[tuple[str, str, bool]]:
    """Each field of a card that is compared with a word, that word, and whether it may be just a part of the field."""
    for node in walk(tree):
        match node:
            case ["==" | "!=", ["name", name], str(word)] | ["==" | "!=", str(word), ["name", name]]:
                words, may_be_part = [word], False
            case ["in" | "not in", str(word), ["name", name]] | ["count", ["name", name], str(word)]:
                words, may_be_part = [word], True
            case ["in" | "not in", ["name", name], ["list", *items]]:
                words, may_be_part = [item for item in items if isinstance(item, str)], False
            case _:
                continue
        if name.startswith(CARD_PREFIX):
            for word in filter(None, words):
                yield name.removeprefix(CARD_PREFIX), word, may_be_part


def _words_held(program: Program, deck: str, field: str) -> set[str]:
    held = set()
    for key, _ in program.decks[deck]:
        match program.entries[key].fields.get(field):
            case str(word):
                held.add(word)
            case ["list", *items]:
                held.update(item for item in items if isinstance(item, str))
    return held
