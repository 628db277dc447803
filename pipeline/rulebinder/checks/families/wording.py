"""A rule restated in our own words must keep the numbers and names that `extract` found in the source's text."""

import re
from collections.abc import Iterator

from rulebinder.model.files.content import Facts
from rulebinder.model.findings import Place, RawFinding
from rulebinder.model.game import Chapter, Entry, Game
from rulebinder.model.text.facts import numbers_in
from rulebinder.model.text.links import find_links, resolve, without_links
from rulebinder.model.text.markup import without_embeds


def check(game: Game) -> Iterator[RawFinding]:
    for entry in game.entries:
        if entry.facts and not entry.changed:
            yield from _compare(game, entry, entry.facts)
            yield from _overridden_fields(entry)
    for chapter in game.chapters:
        if chapter.facts and not chapter.changed:
            yield from _compare(game, chapter, chapter.facts)


def _place(rule: Entry | Chapter, field: str) -> Place:
    if isinstance(rule, Entry):
        return rule.place(field)
    return rule.place if field == "text" or not rule.place.line else Place(rule.place.file).find(field)


def _compare(game: Game, rule: Entry | Chapter, facts: Facts) -> Iterator[RawFinding]:
    def finding(code: str, message: str, field: str = "text", *, warning: bool = False) -> RawFinding:
        return RawFinding(
            code, f"{rule.name}: {message}", _place(rule, field), "warning" if warning else "error", rule.key
        )

    if not rule.text.strip():
        folder = "authored/" if isinstance(rule, Entry) else "rules/"
        yield finding("missing-text", f"state this rule in {folder}, with 'written_from: {facts.hash}'.")
        return
    if rule.written_from != facts.hash:
        problem = (
            "the source's text has changed since this was written"
            if rule.written_from
            else "nothing records what this was written from"
        )
        advice = f"Compare the two, then set 'written_from: {facts.hash}'."
        yield finding(
            "source-changed", f"{problem}. {advice}", "written_from" if rule.written_from else "text", warning=True
        )
    words = without_links(game, without_embeds(rule.text))
    numbers = numbers_in(words)
    lost = [str(number) for number in facts.numbers if number not in numbers]
    lost += [name for name in facts.names if not _mentions(game, rule.text, words, name)]
    # A chapter has room for worked examples, so only an entry is held to adding no number.
    added = [str(number) for number in sorted(numbers - set(facts.numbers))] if isinstance(rule, Entry) else []
    way_out = "list it under 'excuses' with a reason, or mark this 'changed: <reason>'"
    for fact in lost:
        if fact not in rule.excuses:
            yield finding("lost-fact", f"the source has '{fact}' and this text does not. Restore it, {way_out}.")
    for fact in added:
        if fact not in rule.excuses:
            yield finding(
                "added-fact", f"this text has '{fact}' and the source does not. Remove it, {way_out}.", warning=True
            )
    for fact in rule.excuses.keys() - {*lost, *added}:
        yield finding("unused-excuse", f"'{fact}' needs no excuse. Remove it.", "excuses", warning=True)


def _mentions(game: Game, text: str, words: str, name: str) -> bool:
    """Whether the text holds the name, or links to it under other words."""
    spaced = r"\s+".join(map(re.escape, name.split()))
    if re.search(rf"(?<!\w){spaced}s?(?!\w)", words, 0 if name.isupper() else re.IGNORECASE):
        return True
    linked = (resolve(game, link.target) for link, _ in find_links(text))
    return any(isinstance(target, Entry) and name in (target.name, *target.aliases) for target in linked)


def _overridden_fields(entry: Entry) -> Iterator[RawFinding]:
    """An overlay may add fields and extend lists; contradicting the source's figures is a change to the game."""
    printed = entry.layers[0].values
    for layer in entry.layers[1:]:
        for name in layer.values.keys() & printed.keys() & entry.fields.keys():
            ours, theirs = layer.values[name], printed[name]
            if not (
                all(item in ours for item in theirs)
                if isinstance(theirs, tuple) and isinstance(ours, tuple)
                else ours == theirs
            ):
                message = f"{entry.name}: '{name}' differs from the source. If that is meant, add 'changed: <reason>'."
                yield RawFinding("changed-field", message, layer.place.at(name), "warning", entry.key)
