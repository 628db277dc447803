"""What a design can ask of one card: the names that go in braces, in `when` and in `each`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from rulebinder.cards.designs.design import Design
from rulebinder.cards.designs.roles import SINGLE_ROLES, roles_of
from rulebinder.cards.designs.usual_looks import faction_look, look_by_name, look_of_name, symbol_called
from rulebinder.cards.faces.assets import Assets
from rulebinder.cards.faces.blocks import Run, Runs, words_of
from rulebinder.cards.faces.fields import has_picture_block, is_text_above_picture
from rulebinder.cards.faces.looks import declared_look
from rulebinder.cards.faces.markdown import CardText
from rulebinder.model.files.design_values import Focus, read_focus
from rulebinder.model.files.kinds import NUMERIC_TYPES
from rulebinder.model.origins import notice_of, title_on_cards
from rulebinder.model.text.display import credit_of, words_that_match
from rulebinder.model.text.names import slug
from rulebinder.notation.fields import WrittenField, written_fields
from rulebinder.store.icons import kind_colour_and_icon

# These differ between the cards of one entry, or between printings.
STATES = ("blank", "continued", "crowded", "low-ink", "landscape")
FACTS = (
    *("name", "text", "id", "stamp", "part", "kind", "game", "credit", "notice", "art", "cut-out", "round"),
    *("tags", "stats", "scores", "fields", "each", "brief", "first-stat-only", "picture-block", "text-first"),
)
NAMES = (*STATES, *FACTS, *SINGLE_ROLES)
# In letters, with a symbol as one: the most that suits a badge, and a cell. A longer value is printed with the rules.
_LONGEST_FIGURE = 8
_LONGEST_CELL = 36
# About two lines of a poker card. More than that is hard to read when it is centred.
_LONGEST_BRIEF_TEXT = 60


class CardState(NamedTuple):
    blank: bool = False
    continued: bool = False
    crowded: bool = False
    low_ink: bool = False
    landscape: bool = False
    part: str = ""
    stamp: str = ""


@dataclass(frozen=True, slots=True)
class Value:
    """`fields` are those that it shows, and `matches` what a condition may call it. A list has `items`."""

    runs: Runs = ()
    label: str = ""
    figure: str = ""
    symbol: str = ""
    colour: str = ""
    fields: tuple[str, ...] = ()
    matches: tuple[str, ...] = ()
    items: tuple["Value", ...] = ()


def plain(words: str) -> Value | None:
    return Value((Run(words),), figure=words, matches=(words,)) if words else None


def flag(holds: object) -> Value | None:
    return Value(matches=("true", "yes")) if holds else None


def listed(items: Iterable[Value | None], separator: str = " · ") -> Value | None:
    present = tuple(item for item in items if item)
    if not present:
        return None
    runs: list[Run] = []
    for item in present:
        runs += [Run(separator if runs else ""), *item.runs]
    fields = tuple(name for item in present for name in item.fields)
    matches = tuple(match for item in present for match in item.matches)
    return Value(tuple(runs), figure=words_of(runs), fields=fields, matches=matches, items=present)


class CardValues:
    """A name gives None where the card has nothing for it."""

    def __init__(self, text: CardText, assets: Assets, design: Design, is_round: bool, is_back: bool) -> None:
        self._text = text
        self._game = text.game
        self.entry = text.entry
        self._kind = text.game.kinds[text.entry.kind]
        self._roles = roles_of(text.game, text.entry.kind)
        self._written = {field.name: field for field in written_fields(text.game, text.entry, text.notation)}
        self._titled = {self.field_in_role(role) for role in ("type", "faction", "rarity")}
        self.inlines = text.inlines
        self.art = assets.art(text.entry)
        self._photo = assets.photos.get(self.art)
        self.is_back = is_back
        self._uses_roles = design.uses_roles
        self._looks_by_name = design.looks_by_name
        self._facts = self._fact_readers(is_round)
        self._known: dict[str, Value | None] = {}

    def get(self, name: str) -> Value | None:
        if name not in self._known:
            if name in self._facts:
                self._known[name] = self._facts[name]()
            elif name in SINGLE_ROLES:
                self._known[name] = self._field(self._roles.single.get(name, ""))
            else:
                self._known[name] = self._field(name)
        return self._known[name]

    def list_fields(self, shown_elsewhere: set[str]) -> None:
        """Makes `fields` the short ones that no box shows."""
        cells = []
        for name, field in self._written.items():
            is_wanted = name not in shown_elsewhere and name != self.field_in_role("flavour") and not field.spec.hidden
            if is_wanted and field.spec.type != "markdown":
                cells.append(self._short(name, _LONGEST_CELL))
        self._known["fields"] = listed(cells)

    def settle_brief(self, shown: set[str]) -> bool:
        """A text is not `brief` after all if fields are printed with it. Gives whether that changed the answer."""
        with_the_rules = [name for name, field in self._written.items() if name not in shown and not field.spec.hidden]
        if not (self.get("brief") and with_the_rules):
            return False
        self._known = {"brief": None}
        return True

    def field_in_role(self, name: str) -> str:
        """The field that a name stands for, which is the name itself unless it is a role."""
        return self._roles.single.get(name, "") if name in SINGLE_ROLES else name

    def unprinted(self) -> set[str]:
        """Fields that are for the design and not for the reader, and flags that are off."""
        names = {self._kind.layout.back_field}
        if not self._uses_roles:
            return names
        if self.focus():
            names.add(self._roles.single["focus"])
        if self._own_icon():
            names.add(self._roles.single["icon"])
        for name in self._roles.tags:
            if self.entry.fields.get(name) is False:
                names.add(name)
        return names

    def look(self) -> tuple[str, str | None]:
        """The card's symbol and colour, as far as its group, its faction or its kind gives them."""
        declared = declared_look(self._game, self.entry)
        if self._looks_by_name and not self.get("faction"):
            return look_by_name(self._game, self.entry, declared)
        if self._uses_roles:
            return faction_look(self._game, self.entry, declared)
        return declared.icon or "", declared.colour

    def focus(self) -> Focus | None:
        """None too for a field of that name which holds something else, and so is printed like any other."""
        try:
            return read_focus(self.entry.fields.get(self._roles.single.get("focus", "")))
        except ValueError:
            return None

    def _fact_readers(self, is_round: bool) -> dict[str, Callable[[], Value | None]]:
        game, entry, kind = self._game, self.entry, self._kind
        return {
            "name": lambda: plain(" ".join(entry.name.split())),
            "text": self._rules,
            "id": lambda: plain(entry.id if kind.layout.stamp else ""),
            "kind": lambda: Value((Run(kind.label),), figure=kind.label, matches=(entry.kind, kind.label)),
            "game": lambda: plain(title_on_cards(game)),
            "credit": lambda: plain(credit_of(game)),
            "notice": lambda: plain(notice_of(game, entry)),
            "art": lambda: flag(self.art),
            "cut-out": lambda: flag(self._photo and self._photo.is_cut_out),
            "brief": lambda: flag(self._is_brief()),
            "first-stat-only": lambda: flag(self._has_only_first_stat()),
            "round": lambda: flag(is_round),
            "picture-block": lambda: flag(has_picture_block(game, kind)),
            "text-first": lambda: flag(is_text_above_picture(game, kind)),
            "cost": lambda: self._short(self._roles.single.get("cost", ""), _LONGEST_FIGURE),
            "type": self._type,
            "icon": self._icon,
            "tags": lambda: listed(self._tag(name) for name in self._roles.tags),
            "stats": lambda: listed(self._short(name, _LONGEST_FIGURE) for name in self._roles.stats),
            "scores": lambda: listed(self._short(name, _LONGEST_FIGURE) for name in self._roles.scores),
            "fields": lambda: None,
        }

    def _rules(self) -> Value | None:
        runs = self._text.on_lines(self._text.rules())
        return Value(runs, figure=words_of(runs), fields=("text",)) if runs else None

    def _is_brief(self) -> bool:
        blocks = self._text.rules()
        has_reminders = any(self.entry.values_of(name) for name in self._kind.layout.reminders)
        if has_reminders or any(block.type != "paragraph" or block.indent for block in blocks):
            return False
        return 0 < sum(len(words_of(block.items)) for block in blocks) <= _LONGEST_BRIEF_TEXT

    def _has_only_first_stat(self) -> bool:
        stats = self.get("stats")
        return len(self._roles.stats) > 1 and stats is not None and stats.fields == self._roles.stats[:1]

    def _field(self, name: str) -> Value | None:
        field = self._written.get(name)
        if field is None or self.entry.fields[name] is False:
            return None
        typed_values = self.entry.values_of(name)
        items = [self._item(field, shown.words, typed) for shown, typed in zip(field.values, typed_values, strict=True)]
        whole = listed(items, "\n" if field.spec.type == "markdown" else ", ")
        assert whole is not None  # A field that is written has a value.
        symbol, colour = look_of_name(self._game, "stats", name)
        figure = items[0].figure if len(items) == 1 else whole.figure
        return replace(whole, label=field.label or field.spec.label, figure=figure, symbol=symbol, colour=colour)

    def _item(self, field: WrittenField, words: str, typed: object) -> Value:
        """One of a field's values."""
        if field.name in self._titled and words.islower():
            words = words[0].upper() + words[1:]
        if field.spec.type == "markdown":
            runs = self._text.on_lines(self._text.blocks(str(typed)))
        else:
            runs = (Run(self.inlines.mark(words)),)
        figure = words_of(runs)
        if field.spec.type in NUMERIC_TYPES:
            for unit in filter(None, (field.spec.unit, field.spec.unit_one)):
                figure = figure.removesuffix(f" {self.inlines.mark(unit)}")
        symbol, colour = look_of_name(self._game, "factions", str(typed))
        _, *in_english = words_that_match(self._game, field.spec, typed)
        return Value(runs, field.label, figure, symbol, colour, (field.name,), (str(typed), words, *in_english))

    def _short(self, name: str, longest: int) -> Value | None:
        value = self._field(name)
        return value if value and len(value.figure) <= longest else None

    def _tag(self, name: str) -> Value | None:
        value = self._field(name)
        if value is None:
            return None
        if self._kind.fields[name].type == "boolean":
            return replace(value, runs=(Run(value.label),), figure=value.label)
        return listed(value.items)

    def _type(self) -> Value | None:
        """The kind stands in for a type, unless the faction says it already, or it says only that this is a card."""
        own = self._field(self._roles.single.get("type", ""))
        faction = self.get("faction")
        said = ["card", "cards", *(faction.figure.casefold().split() if faction else ())]
        if own or self._kind.label.casefold() in said:
            return own
        return self.get("kind")

    def _own_icon(self) -> str:
        for typed in self.entry.values_of(self._roles.single.get("icon", "")):
            name = symbol_called(self._game, str(typed)) or slug(str(typed))
            if self.inlines.named(name):
                return name
        return ""

    def _icon(self) -> Value:
        """A back has only its kind's, so that it gives nothing away."""
        names = [kind_colour_and_icon(self._game, self.entry.kind)[1]]
        if not self.is_back:
            names.insert(0, self.look()[0])
        if not self.is_back and self._uses_roles:
            names = [self._own_icon(), symbol_called(self._game, self.entry.id), *names]
        name = next(name for name in names if name and self.inlines.named(name))
        return Value((Run(name),), figure=name, symbol=name, matches=(name,))
