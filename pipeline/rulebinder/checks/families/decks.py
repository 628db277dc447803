"""Decks, card layouts and art: all that can be checked without typesetting a card."""

from collections.abc import Callable, Iterator

from rulebinder.cards.faces.assets import art_finding
from rulebinder.cards.faces.templates import read_template
from rulebinder.cards.selection.notations import notation_called
from rulebinder.model.decks import choose, listed_card, passing
from rulebinder.model.files.decks import Deck
from rulebinder.model.files.kinds import Kind
from rulebinder.model.findings import InputError, Place, RawFinding, UsageError, did_you_mean
from rulebinder.model.game import Game
from rulebinder.model.text.links import entry_at
from rulebinder.store.icons import icon_names, icon_outline


def check(game: Game) -> Iterator[RawFinding]:
    for deck_id, deck in game.config.decks.items():
        yield from _check_deck(game, deck_id, deck)
    for kind_id, kind in game.kinds.items():
        place = game.config_place.at("kinds", kind_id, "layout")
        yield from _check_layout(game, kind, place)
        yield from _check_groups(kind, place.at("groups"))
        if kind.layout.template:
            try:
                read_template(game, kind_id)
            except InputError as error:
                yield from error.findings
    for entry in game.entries:
        finding = art_finding(game, entry) if entry.art else None
        if finding:
            yield finding


def _check_deck(game: Game, deck_id: str, deck: Deck) -> Iterator[RawFinding]:
    place = game.config_place.at("decks", deck_id)
    findings = _try_reading(place.at("filter"), passing, game, deck.filter)
    findings += _try_reading(place.at("notation"), notation_called, game, deck.notation)
    for index, item in enumerate(deck.cards):
        findings += _try_reading(place.at("cards", index), listed_card, game, item)
    yield from findings
    if not findings and not choose(game, deck_id, deck).copies:
        message = f"The deck '{deck_id}' has no cards. Check its filter, and that their kind has `card: true`."
        yield RawFinding("empty-deck", message, place.key(), "warning", needs_every_file=True)


def _try_reading(place: Place, read: Callable[[Game, str], object], game: Game, typed: str) -> list[RawFinding]:
    """Reads one setting of a deck as `rulebinder cards` would, and gives its complaint a place."""
    try:
        read(game, typed)
    except UsageError as error:
        return [RawFinding("bad-deck", str(error), place, missing=error.missing)]
    return []


def _check_layout(game: Game, kind: Kind, place: Place) -> Iterator[RawFinding]:
    layout = kind.layout
    for index, name in enumerate(layout.reminders):
        if name in kind.fields and kind.fields[name].type != "ref":
            message = f"A reminder needs a field of type ref, and '{name}' is not."
            yield RawFinding("bad-layout", message, place.at("reminders", index))
    for tag in layout.brackets:
        field = tag.partition(":")[0]
        if field not in layout.tags:
            yield RawFinding("bad-layout", f"Add '{field}' to 'tags' as well.", place.at("brackets", tag).key())
    for name, name_place in _fields_in_layout(kind, place):
        if name not in kind.fields:
            message = f"{kind.label} has no field '{name}'.{did_you_mean(name, kind.fields)}"
            yield RawFinding("bad-layout", message, name_place)
    if layout.text_defined_by and not entry_at(game, layout.text_defined_by):
        message = f"There is no entry '{layout.text_defined_by}'. Write it as kind:id."
        yield RawFinding("dead-reference", message, place.at("text_defined_by"), missing=(layout.text_defined_by,))


def _fields_in_layout(kind: Kind, place: Place) -> Iterator[tuple[str, Place]]:
    layout = kind.layout
    if layout.badge:
        yield layout.badge, place.at("badge")
    for role, name in layout.roles:
        if name and isinstance(name, str):
            yield name, place.at("roles", role)
    for index, name in enumerate(layout.roles.stats or ()):
        yield name, place.at("roles", "stats", index)
    for index, name in enumerate(layout.tags):
        yield name, place.at("tags", index)
    for index, name in enumerate(layout.reminders):
        yield name, place.at("reminders", index)
    for tag, names in layout.brackets.items():
        for index, name in enumerate(names):
            yield name, place.at("brackets", tag, index)


def _check_groups(kind: Kind, place: Place) -> Iterator[RawFinding]:
    spec = kind.fields.get(kind.group_by)
    for group, look in kind.layout.groups.items():
        if spec is None:
            yield RawFinding("bad-layout", "A look for each group needs 'group_by' on the kind.", place.key())
            return
        if spec.values and group.casefold() not in map(str.casefold, spec.values):
            message = f"'{group}' is not a value of '{kind.group_by}'.{did_you_mean(group, spec.values)}"
            yield RawFinding("bad-layout", message, place.at(group).key())
        if look.icon and not icon_outline(look.icon):
            message = f"Material Design has no icon '{look.icon}'.{did_you_mean(look.icon, icon_names())}"
            yield RawFinding("bad-layout", message, place.at(group, "icon"), "warning")
