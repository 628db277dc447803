"""Links, reference fields and embedded blocks must each name one thing, of the right kind."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from rulebinder.checks.texts import markdown_texts
from rulebinder.model.files.kinds import unknown_kind
from rulebinder.model.filters import FilterError, parse_filter, select
from rulebinder.model.findings import RawFinding, did_you_mean
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.links import candidates_for, find_links, find_unclosed_links, place_of_match, split_target
from rulebinder.model.text.markup import Embed, find_embeds

# A code and a message, or None for a good target.
Verdict = tuple[str, str] | None
Judge = Callable[[str], Verdict]

# A suggestion compares against every name, so a game with thousands of dead links gets them only for the first ones.
MOST_SUGGESTIONS = 200
# Each is located by counting from the start of its text.
MOST_FINDINGS_IN_A_TEXT = 1000
_UNCLOSED = ("broken-link", "This '[[' starts no link. Close it with ']]', or write '\\[[' to show the brackets.")


def check(game: Game) -> Iterator[RawFinding]:
    judge = cache(partial(_judge, game, iter(range(MOST_SUGGESTIONS))))
    yield from _links(game, judge)
    yield from _fields(game, judge)
    yield from _declarations(game, judge)
    for chapter in game.chapters:
        for embed in find_embeds(chapter, "entries"):
            yield from _entries_block(game, embed, judge)
        for embed in find_embeds(chapter, "table"):
            if (wanted := embed.body.strip()) not in (ids := [table.id for table in game.tables]):
                yield RawFinding(
                    "dead-reference", f"There is no table '{wanted}'.{did_you_mean(wanted, ids)}", embed.place
                )


def _judge(game: Game, suggestions_left: Iterator[int], target: str) -> Verdict:
    found = candidates_for(game, target)
    if len(found) == 1:
        return None
    kind, words = split_target(game, target)
    if found:
        choices = " or ".join(f"'{each.key}'" for each in found[:5] if isinstance(each, Entry))
        return "ambiguous-reference", f"'{words}' could mean more than one entry. Write {choices}."
    advice = did_you_mean(words, _spellings(game, kind, words)) if next(suggestions_left, None) is not None else ""
    others = game.entries_called(words) if kind else []
    if others:
        return "wrong-kind", f"'{others[0].name}' is {_a(others[0].kind)}, but {_a(kind or '')} is due here.{advice}"
    prefix, colon, rest = target.partition(":")
    if not kind and colon and (meant := game.entries_called(rest)):
        advice = did_you_mean(prefix, game.kinds) or f" Did you mean '{meant[0].key}'?"
        return "dead-reference", f"In '{target}', there is no kind '{prefix}'.{advice}"
    return "dead-reference", f"There is no {kind or 'entry'} '{words}'.{advice}"


def _spellings(game: Game, kind: str | None, typed: str) -> list[str]:
    if kind == "chapter":
        return [chapter.id for chapter in game.chapters]
    if kind == "ruling":
        return [ruling.value.id for ruling in game.rulings]
    entries = game.entries_of(kind) if kind else game.entries
    return [entry.id if kind and typed.islower() else entry.name for entry in entries]


def _a(noun: str) -> str:
    return f"{'an' if noun[:1] in 'aeiou' else 'a'} {noun}"


def _links(game: Game, judge: Judge) -> Iterator[RawFinding]:
    for text, place, subject in markdown_texts(game, "[["):
        invalid = [(verdict, match) for link, match in find_links(text) if (verdict := judge(link.target))]
        invalid += [(_UNCLOSED, match) for match in find_unclosed_links(text)]
        for verdict, match in invalid[:MOST_FINDINGS_IN_A_TEXT]:
            yield RawFinding(*verdict, place_of_match(match, place), subject=subject)


def _fields(game: Game, judge: Judge) -> Iterator[RawFinding]:
    for kind_id, kind in game.kinds.items():
        for name, spec in kind.fields.items():
            if spec.type != "ref" or not spec.kind or spec.kind not in game.kinds:
                continue
            for entry in game.entries_of(kind_id):
                for index, value in enumerate(entry.values_of(name)):
                    if game.entry(spec.kind, value):
                        continue
                    words = split_target(game, value)[1]
                    # The loader has settled every good reference, so what is left is wrong even if the words fit.
                    code, message = judge(f"{spec.kind}:{words}") or (
                        "wrong-kind",
                        f"{_a(spec.kind)} is due, not '{value}'.",
                    )
                    yield RawFinding(
                        code, f"{entry.name}, '{name}': {message}", entry.place(name, index), subject=entry.key
                    )


def _declarations(game: Game, judge: Judge) -> Iterator[RawFinding]:
    for kind_id, kind in game.kinds.items():
        place = game.config_place.at("kinds", kind_id)
        if kind.group_by and kind.group_by not in kind.fields:
            message = f"There is no field '{kind.group_by}' to group by.{did_you_mean(kind.group_by, kind.fields)}"
            yield RawFinding("unknown-field", message, place.at("group_by"))
        for name, spec in kind.fields.items():
            if spec.kind and spec.kind not in game.kinds:
                yield unknown_kind(spec.kind, game.kinds, place.at("fields", name, "kind"))
            if spec.defined_by and (verdict := judge(spec.defined_by)):
                yield RawFinding(*verdict, place.at("fields", name, "defined_by"))
    for ruling in game.rulings:
        for index, target in enumerate(ruling.value.entries):
            if verdict := judge(target):
                yield RawFinding(*verdict, ruling.place.at("entries", index), subject=f"ruling:{ruling.value.id}")


def _entries_block(game: Game, embed: Embed, judge: Judge) -> Iterator[RawFinding]:
    try:
        terms = parse_filter(game, embed.body)
    except FilterError as error:
        yield RawFinding("bad-filter", str(error), embed.place)
        return
    ids = {entry.id for entry in game.entries}
    dead = [value for term in terms if term.field == "id" for value in term.values if value not in ids]
    findings = [RawFinding(*verdict, embed.place.find(value)) for value in dead if (verdict := judge(value))]
    yield from findings
    if not findings and not select(game, embed.body):
        yield RawFinding("bad-filter", f"No entry passes '{embed.body.strip()}'.", embed.place, "warning")
