"""What a box holds on one card: its words, symbols or picture, with the braces filled in."""

from dataclasses import dataclass, field
from typing import Any

from rulebinder.cards.designs.design import PlannedBox
from rulebinder.cards.designs.scope import BRACES, NameScope, is_known
from rulebinder.cards.designs.usual_looks import symbol_called
from rulebinder.cards.designs.values import Value, plain
from rulebinder.cards.faces.assets import Assets
from rulebinder.cards.faces.blocks import EVERY_WORD, Run, mark_words, words_of
from rulebinder.cards.faces.inlines import Inline
from rulebinder.model.files.design import MOST_REPEATS
from rulebinder.model.files.design_values import Paint
from rulebinder.model.text.names import slug
from rulebinder.model.text.symbols import find_symbols

_DOT = "circle"
# The only word that the built-in designs have of their own.
_CONTINUED = "Continued"
_COUNTS = {str(count): count for count in range(MOST_REPEATS + 1)}


@dataclass(frozen=True, slots=True)
class Content:
    """`data` is for Typst, `settings` go over the box's own, and `shown` are the fields that it shows."""

    data: dict[str, Any] = field(default_factory=dict)
    settings: dict[str, Any] = field(default_factory=dict)
    shown: tuple[str, ...] = ()


class Contents:
    def __init__(self, scope: NameScope, assets: Assets, text_colour: Paint) -> None:
        self._scope = scope
        self._assets = assets
        self._game = assets.game
        self._inlines = scope.values.inlines
        self._text_colour = text_colour

    def of(self, planned: PlannedBox) -> Content | None:
        """None where the card has nothing for the box to show."""
        box = planned.box
        colour = planned.settings.get("colour")
        lettering = {"colour": colour or self._text_colour}
        if box.text:
            return self._text(box.text, box.separator, lettering)
        if box.symbol or box.pips:
            return self._symbols(box.symbol or _DOT, box.pips or "1", colour)
        if box.picture:
            return self._picture(planned)
        if box.show == "art":
            return self._art()
        if box.show == "rules" and self._scope.values.is_back:  # A back cannot continue on further cards.
            return self._text(("{text}",), "", lettering | {"show": None})
        return Content(settings=lettering if box.show else {})

    def _text(self, patterns: tuple[str, ...], separator: str, settings: dict[str, Any]) -> Content | None:
        runs: list[Run] = []
        shown: list[str] = []
        said = set()
        for pattern in patterns:
            part = self._filled(self._game.phrase("Continued") if pattern == _CONTINUED else pattern)
            words = words_of(part.runs).strip() if part else ""
            if part is None or not words:
                continue
            shown += part.fields
            if words not in said:
                runs += [Run(self._inlines.mark(separator) if runs else ""), *part.runs]
                said.add(words)
        if not runs:
            return None
        return Content({"runs": mark_words(runs, EVERY_WORD), "would_be_missed": bool(shown)}, settings, tuple(shown))

    def _filled(self, pattern: str) -> Value | None:
        """None if the card has nothing for one of its names. Other braces are symbols, or stay as typed."""
        runs: list[Run] = []
        fields: list[str] = []
        position = 0
        for match in BRACES.finditer(pattern):
            if not is_known(self._game, match[1]):
                continue
            value = self._scope.value(match[1])
            if value is None:
                return None
            runs += [Run(self._inlines.mark(pattern[position : match.start()])), *value.runs]
            fields += value.fields
            position = match.end()
        runs.append(Run(self._inlines.mark(pattern[position:])))
        return Value(tuple(runs), fields=tuple(fields))

    def _symbols(self, symbol: str, pips: str, colour: Paint | None) -> Content | None:
        """A number that pips cannot show is left for the rules to."""
        in_braces = BRACES.fullmatch(pips)
        number = self._scope.value(in_braces[1]) if in_braces else plain(pips)
        inline, fields = self._symbol(symbol)
        if inline is None or number is None or number.figure not in _COUNTS:
            return None
        if colour is None:
            colour = Paint(inline.colour.casefold()) if inline.colour else self._text_colour
        data = {"inline": inline, "count": _COUNTS[number.figure]}
        return Content(data, {"colour": colour}, number.fields + fields)

    def _symbol(self, pattern: str) -> tuple[Inline | None, tuple[str, ...]]:
        """The symbol that is named, or that a value stands for or names, with any field that it so shows."""
        in_braces = BRACES.fullmatch(pattern)
        if not in_braces:
            return self._inlines.named(pattern), ()
        if not is_known(self._game, in_braces[1]):
            return self._inlines.named(in_braces[1]), ()
        value = self._scope.value(in_braces[1])
        if value is None:
            return None, ()
        if not value.fields:
            return self._inlines.named(value.symbol), ()
        typed = value.matches[0]
        names = [name for name, _ in find_symbols(self._game, typed)]
        for name in (*names, typed, symbol_called(self._game, typed), slug(typed)):
            inline = self._inlines.named(name)
            if inline:
                return inline, value.fields if len(value.items) <= 1 and len(names) <= 1 else ()
        return None, ()

    def _picture(self, planned: PlannedBox) -> Content | None:
        """A value goes into the path as an id, unless it is the whole path."""
        pattern = path = planned.box.picture
        fields: list[str] = []
        for match in BRACES.finditer(pattern):
            if not is_known(self._game, match[1]):
                continue
            value = self._scope.value(match[1])
            if value is None or not value.matches:
                return None
            typed = value.matches[0]
            path = path.replace(match[0], typed if match[0] == pattern else slug(typed))
            fields += value.fields
        name = self._assets.picture(path, planned.place)
        return Content({"image": name}, shown=tuple(fields)) if name else None

    def _art(self) -> Content | None:
        values = self._scope.values
        if not values.art:
            return None
        focus = values.focus()
        return Content({"image": values.art}, {"focus": focus} if focus else {})
