"""An entry's fields as labelled facts, linked to what they name and to what explains them."""

from dataclasses import dataclass
from functools import partial

from markupsafe import Markup, escape

from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.display import ShownField, ShownValue
from rulebinder.model.text.links import Target, resolve
from rulebinder.notation.fields import PROSE_TYPES, label_in, translate_value
from rulebinder.notation.table import notation_of
from rulebinder.site import urls
from rulebinder.site.content.notations import in_both
from rulebinder.site.content.prose import Prose

_LONGEST_BRIEF_FACT = 80
# In characters, on a phone.
_PADDING = 4
_LINE = 36
_ROOM_FOR_ALL = 5 * _LINE
_ROOM_FOR_SOME = 3 * _LINE


@dataclass(frozen=True, slots=True)
class Fact:
    """`width` is about how many characters of a line it takes up."""

    label: Markup
    value: Markup
    long: bool
    width: int


def fact_of(game: Game, prose: Prose, entry: Entry, field: ShownField) -> Fact:
    label = in_both(game, partial(_label, game, field))
    if field.spec.type == "markdown":
        texts = entry.values_of(field.name)
        values = [prose.html(text, entry) if "\n" in text.strip() else prose.inline(text, entry) for text in texts]
    elif field.spec.type in PROSE_TYPES and prose.translates(entry):
        values = [in_both(game, partial(_translated, game, value)) for value in field.values]
    else:
        values = [term_link(game, v.entry, v.words) if v.entry else escape(v.words) for v in field.values]
    width = len(field.spec.label) + len(field.words) + _PADDING
    return Fact(label, Markup(", ").join(values), len(field.words) > _LONGEST_BRIEF_FACT, width)


def around_rule(facts: list[Fact]) -> tuple[list[Fact], list[Fact]]:
    """Facts that would push the rule down a phone's screen follow it, but for the first few that each fit on a line."""
    if sum(fact.width for fact in facts) <= _ROOM_FOR_ALL:
        return facts, []
    before, after, used = list[Fact](), list[Fact](), 0
    for fact in facts:
        used += fact.width if fact.width <= _LINE else 0
        (before if fact.width <= _LINE and used <= _ROOM_FOR_SOME else after).append(fact)
    return before, after


def field_label(game: Game, spec: FieldSpec) -> Markup:
    """For where a label stands without its value, and so can never be dropped."""
    return in_both(game, lambda notation: escape(label_in(notation_of(game), spec, notation) or spec.label))


def term_link(game: Game, target: Target, words: str) -> Markup:
    return Markup('<a class="rb-term" href="{}">{}</a>').format(urls.ROOT + urls.target_url(game, target), words)


def _label(game: Game, field: ShownField, notation: str) -> Markup:
    table = notation_of(game)
    words = label_in(table, field.spec, notation)
    row = table.row_for(field.spec) if table else None
    # On a card, a figure may be known by its place alone. In a row of facts it still needs its name.
    words = words or (field.spec.label if row and row.position else "")
    words = "" if words.casefold() == field.spec.unit.casefold() else words
    definition = resolve(game, field.spec.defined_by) if field.spec.defined_by and words else None
    return term_link(game, definition, words) if definition else escape(words)


def _translated(game: Game, value: ShownValue, notation: str) -> Markup:
    return escape(translate_value(game, value.words, notation))
