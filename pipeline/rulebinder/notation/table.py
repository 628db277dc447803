"""A game's notation table, read from the entries that notation.yaml points to."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.findings import UsageError, did_you_mean
from rulebinder.model.game import Entry, Game

ABBREVIATION = "abbreviation"
POSITION = "position"
ICONS = "icons"
# Rows whose label is dropped in the short notation, so that the value stands alone.
LABEL_FORMS = ("values", ICONS)
# The live preview loads a game anew at each change, so what is remembered for games must be bounded.
GAMES_REMEMBERED = 8


@dataclass(frozen=True, slots=True, eq=False)
class NotationRow:
    """How one part of a card is written. `term` is its long form; a position describes the short notation's card."""

    entry: Entry
    term: str
    form: str
    shorts: tuple[str, ...]
    position: str
    anchor: str
    bold: bool
    holds: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Notation:
    """`other_words` are capitals that the game explains elsewhere, such as the name of a card type."""

    kind: str
    long: str
    short: str
    rows: tuple[NotationRow, ...]
    other_words: frozenset[str]

    @property
    def names(self) -> tuple[str, str]:
        return self.long, self.short

    def named(self, typed: str) -> str:
        """The notation that someone's words mean."""
        if typed.casefold() not in self.names:
            advice = did_you_mean(typed, self.names) or f" Choose {self.long} or {self.short}."
            raise UsageError(f"There is no notation '{typed}'.{advice}")
        return typed.casefold()

    def row_for(self, spec: FieldSpec) -> NotationRow | None:
        return self._by_key.get(spec.defined_by)

    @cached_property
    def short_for(self) -> Mapping[str, str]:
        return {row.term: row.shorts[0] for row in self.rows if row.form == ABBREVIATION and row.shorts}

    @cached_property
    def long_for(self) -> Mapping[str, str]:
        """Where rows share a short form, the first one has it."""
        terms: dict[str, str] = {}
        for row in self.rows:
            if row.form != ABBREVIATION:
                continue
            for short in row.shorts:
                if short not in self.short_for:
                    terms.setdefault(short, row.term)
        return terms

    @cached_property
    def words(self) -> frozenset[str]:
        """Every word that has a meaning in either notation."""
        words = set(self.other_words)
        for row in self.rows:
            words.update((row.term, *row.shorts))
        return frozenset(words)

    @cached_property
    def _by_key(self) -> Mapping[str, NotationRow]:
        return {row.entry.key: row for row in self.rows}


@lru_cache(maxsize=GAMES_REMEMBERED)
def notation_of(game: Game) -> Notation | None:
    if game.notation is None or game.notation.value.kind not in game.kinds:
        return None
    settings = game.notation.value
    rows = tuple(_row(entry, settings.short) for entry in game.entries_of(settings.kind))
    return Notation(settings.kind, settings.long, settings.short, rows, _other_words(game, rows))


def _other_words(game: Game, rows: tuple[NotationRow, ...]) -> frozenset[str]:
    words: list[str] = []
    for kind in game.kinds.values():
        for spec in kind.fields.values():
            words += spec.values
            words += spec.labels.values()
    for row in rows:
        words += row.entry.aliases
    return frozenset(word for word in words if word.isupper())


def _row(entry: Entry, short_field: str) -> NotationRow:
    stripped = [str(short).strip() for short in entry.values_of(short_field)]
    shorts = tuple(short for short in stripped if short)
    default_form = ABBREVIATION if shorts else "same"
    return NotationRow(
        entry=entry,
        term=entry.name,
        form=str(entry.fields.get("form", "")) or default_form,
        shorts=shorts,
        position=str(entry.fields.get("position", "")),
        anchor=str(entry.fields.get("anchor", "")),
        bold=bool(entry.fields.get("bold")),
        holds=tuple(str(held) for held in entry.values_of("holds")),
    )
