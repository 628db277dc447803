"""Links, reference fields and embedded blocks must each name one thing, of the right kind."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulebinder.checks.texts import markdown_texts
from rulebinder.model.files.kinds import unknown_kind
from rulebinder.model.filters import FilterError, parse_filter, select
from rulebinder.model.findings import Place, RawFinding, did_you_mean
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.links import candidates_for, find_links, find_unclosed_links, place_of_match, split_target
from rulebinder.model.text.markup import Embed, find_embeds

# A suggestion compares against every name, so a game with thousands of dead links gets them only for the first ones.
MOST_SUGGESTIONS = 200
# Each finding is located by counting from the start of its text, which is slow for very many.
MOST_FINDINGS_IN_A_TEXT = 1000
_MOST_CHOICES_SHOWN = 5


@dataclass(frozen=True, slots=True)
class BadTarget:
    """What is wrong with a reference, wherever it is written."""

    code: str
    message: str
    missing: tuple[str, ...] = ()

    def at(self, place: Place, subject: str = "") -> RawFinding:
        return RawFinding(self.code, self.message, place, subject=subject, missing=self.missing)


_UNCLOSED = BadTarget(
    "broken-link", "This '[[' starts no link. Close it with ']]', or write '\\[[' to show the brackets."
)


class TargetChecker:
    """Looks each target up once, however often the game names it."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._checked: dict[str, BadTarget | None] = {}
        self._suggestions_left = MOST_SUGGESTIONS

    def check(self, target: str) -> BadTarget | None:
        """None if the target names exactly one thing."""
        if target not in self._checked:
            self._checked[target] = self._look_up(target)
        return self._checked[target]

    def _look_up(self, target: str) -> BadTarget | None:
        game = self._game
        found = candidates_for(game, target)
        if len(found) == 1:
            return None
        kind, words = split_target(game, target)
        if found:
            keys = [f"'{each.key}'" for each in found[:_MOST_CHOICES_SHOWN] if isinstance(each, Entry)]
            message = f"'{words}' could mean more than one entry. Write {' or '.join(keys)}."
            return BadTarget("ambiguous-reference", message)

        advice = self._suggest(kind, words)
        if kind:
            of_other_kinds = game.entries_called(words)
            if of_other_kinds:
                other = of_other_kinds[0]
                message = f"'{other.name}' is {_with_article(other.kind)}, but {_with_article(kind)} is due here."
                return BadTarget("wrong-kind", message + advice, (words,))
        elif ":" in target:
            prefix, _, rest = target.partition(":")
            meant = game.entries_called(rest)
            if meant:
                advice = did_you_mean(prefix, game.kinds) or f" Did you mean '{meant[0].key}'?"
                return BadTarget("dead-reference", f"In '{target}', there is no kind '{prefix}'.{advice}")
        return BadTarget("dead-reference", f"There is no {kind or 'entry'} '{words}'.{advice}", (words,))

    def _suggest(self, kind: str | None, typed: str) -> str:
        if self._suggestions_left == 0:
            return ""
        self._suggestions_left -= 1
        return did_you_mean(typed, _spellings(self._game, kind, typed))


def check(game: Game) -> Iterator[RawFinding]:
    targets = TargetChecker(game)
    whole = game.with_private_fields()
    yield from _check_links(whole, targets)
    yield from _check_fields(whole, targets)
    yield from _check_declared_fields(whole, targets)
    yield from _check_groups(game)
    yield from _check_rulings(game, targets)
    for chapter in game.chapters:
        for embed in find_embeds(chapter, "entries"):
            yield from _check_entries_block(game, embed, targets)
        for embed in find_embeds(chapter, "table"):
            yield from _check_table_block(game, embed)


def _spellings(game: Game, kind: str | None, typed: str) -> list[str]:
    """What may have been meant: ids for something that was typed like an id, and otherwise names."""
    if kind == "chapter":
        return [chapter.id for chapter in game.chapters]
    if kind == "ruling":
        return [ruling.value.id for ruling in game.rulings]
    if not kind:
        return [entry.name for entry in game.entries]
    if typed.islower():
        return [entry.id for entry in game.entries_of(kind)]
    return [entry.name for entry in game.entries_of(kind)]


def _with_article(noun: str) -> str:
    article = "an" if noun[:1] in "aeiou" else "a"
    return f"{article} {noun}"


def _check_links(game: Game, targets: TargetChecker) -> Iterator[RawFinding]:
    for text, place, subject in markdown_texts(game, "[["):
        bad_links = []
        for link, match in find_links(text):
            bad = targets.check(link.target)
            if bad:
                bad_links.append((bad, match))
        for match in find_unclosed_links(text):
            bad_links.append((_UNCLOSED, match))
        for bad, match in bad_links[:MOST_FINDINGS_IN_A_TEXT]:
            yield bad.at(place_of_match(match, place), subject)


def _check_fields(game: Game, targets: TargetChecker) -> Iterator[RawFinding]:
    for kind_id, kind in game.kinds.items():
        for name, spec in kind.fields.items():
            if spec.type == "ref" and spec.kind and spec.kind in game.kinds:
                for entry in game.entries_of(kind_id):
                    yield from _check_field(game, entry, name, spec.kind, targets)


def _check_field(game: Game, entry: Entry, name: str, kind: str, targets: TargetChecker) -> Iterator[RawFinding]:
    for index, value in enumerate(entry.values_of(name)):
        if game.entry(kind, value):
            continue
        _, words = split_target(game, value)
        bad = targets.check(f"{kind}:{words}")
        if bad is None:
            # The loader has settled every good reference, so what is left is wrong even if the words fit.
            bad = BadTarget("wrong-kind", f"{_with_article(kind)} is due, not '{value}'.")
        bad = replace(bad, message=f"{entry.name}, '{name}': {bad.message}")
        yield bad.at(entry.place(name, index), entry.key)


def _check_groups(game: Game) -> Iterator[RawFinding]:
    for kind_id, kind in game.kinds.items():
        if kind.group_by and kind.group_by not in kind.fields:
            message = f"There is no field '{kind.group_by}' to group by.{did_you_mean(kind.group_by, kind.fields)}"
            yield RawFinding("unknown-field", message, game.config_place.at("kinds", kind_id, "group_by"))


def _check_declared_fields(game: Game, targets: TargetChecker) -> Iterator[RawFinding]:
    for kind_id, kind in game.kinds.items():
        place = game.config_place.at("kinds", kind_id)
        for name, spec in kind.fields.items():
            if spec.kind and spec.kind not in game.kinds:
                yield unknown_kind(spec.kind, game.kinds, place.at("fields", name, "kind"))
            bad = targets.check(spec.defined_by) if spec.defined_by else None
            if bad:
                yield bad.at(place.at("fields", name, "defined_by"))


def _check_rulings(game: Game, targets: TargetChecker) -> Iterator[RawFinding]:
    for ruling in game.rulings:
        for index, target in enumerate(ruling.value.entries):
            bad = targets.check(target)
            if bad:
                yield bad.at(ruling.place.at("entries", index), f"ruling:{ruling.value.id}")


def _check_entries_block(game: Game, embed: Embed, targets: TargetChecker) -> Iterator[RawFinding]:
    try:
        terms = parse_filter(game, embed.body)
    except FilterError as error:
        yield RawFinding("bad-filter", str(error), embed.place)
        return
    known_ids = {entry.id for entry in (*game.entries, *game.withdrawn)}
    findings = []
    for term in terms:
        if term.field != "id":
            continue
        for value in term.values:
            bad = None if value in known_ids else targets.check(value)
            if bad:
                findings.append(bad.at(embed.place.find(value)))
    yield from findings
    if not findings and not select(game, embed.body):
        message = f"No entry passes '{embed.body.strip()}'."
        yield RawFinding("bad-filter", message, embed.place, "warning", needs_every_file=True)


def _check_table_block(game: Game, embed: Embed) -> Iterator[RawFinding]:
    wanted = embed.body.strip()
    table_ids = [table.id for table in game.tables]
    if wanted not in table_ids:
        message = f"There is no table '{wanted}'.{did_you_mean(wanted, table_ids)}"
        yield RawFinding("dead-reference", message, embed.place, missing=(wanted,))
