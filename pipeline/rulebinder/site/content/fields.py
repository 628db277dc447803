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
from rulebinder.site.content.symbols import with_symbols

# These are in characters, as a phone shows them. A longer fact than this gets a row to itself.
_LONGEST_BRIEF_FACT = 80
# The margins of a fact take up about this many.
_PADDING = 4
_LINE = 36
# Facts may fill five lines above the rule. If they need more, only three lines of them stay there.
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
    return Fact(
        label=in_both(game, partial(_label, game, field)),
        value=Markup(", ").join(_values(game, prose, entry, field)),
        long=len(field.words) > _LONGEST_BRIEF_FACT,
        width=len(field.spec.label) + len(field.words) + _PADDING,
    )


def _values(game: Game, prose: Prose, entry: Entry, field: ShownField) -> list[Markup]:
    if field.spec.type == "markdown":
        return [_markdown_value(prose, entry, text) for text in entry.values_of(field.name)]
    if field.spec.type in PROSE_TYPES and prose.translates(entry):
        return [in_both(game, partial(_translated, game, entry, value)) for value in field.values]
    return [_plain_value(game, entry, value) for value in field.values]


def _markdown_value(prose: Prose, entry: Entry, text: str) -> Markup:
    """One line stays beside its label. More become paragraphs."""
    if "\n" in text.strip():
        return prose.html(text, entry)
    return prose.inline(text, entry)


def _plain_value(game: Game, entry: Entry, value: ShownValue) -> Markup:
    if value.entry:
        return term_link(game, value.entry, value.words)
    return with_symbols(game, value.words, entry)


def around_rule(facts: list[Fact]) -> tuple[list[Fact], list[Fact]]:
    """Facts that would push the rule down a phone's screen follow it, but for the first few that each fit on a line."""
    if sum(fact.width for fact in facts) <= _ROOM_FOR_ALL:
        return facts, []
    before: list[Fact] = []
    after: list[Fact] = []
    used = 0
    for fact in facts:
        if fact.width > _LINE:
            after.append(fact)
            continue
        used += fact.width
        if used <= _ROOM_FOR_SOME:
            before.append(fact)
        else:
            after.append(fact)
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
    if not words and row and row.position:
        words = field.spec.label
    # The unit already says it, as in `Slots: 2 slots`.
    if not words or words.casefold() == field.spec.unit.casefold():
        return Markup()
    definition = resolve(game, field.spec.defined_by) if field.spec.defined_by else None
    if definition:
        return term_link(game, definition, words)
    return escape(words)


def _translated(game: Game, entry: Entry, value: ShownValue, notation: str) -> Markup:
    return with_symbols(game, translate_value(game, value.words, notation), entry)
