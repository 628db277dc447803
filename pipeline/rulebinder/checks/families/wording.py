"""A rule restated in our own words must keep the numbers and names that `extract` found in the source's text."""

import re
from collections.abc import Iterator
from typing import Any

from rulebinder.model.files.content import Facts
from rulebinder.model.findings import Place, RawFinding, Severity
from rulebinder.model.game import Chapter, Entry, Game
from rulebinder.model.text.facts import numbers_in
from rulebinder.model.text.links import find_links, resolve, without_links
from rulebinder.model.text.markup import without_embeds

_WAY_OUT = "list it under 'excuses' with a reason, or mark this 'changed: <reason>'"


def check(game: Game) -> Iterator[RawFinding]:
    # A base answers for its own restatements. What is laid over them is a change, or a translation.
    own_id = ""
    if game.base:
        own_id = game.id
        yield from check(game.base)
    for entry in game.entries:
        if entry.facts and not entry.changed and entry.added_by == own_id:
            yield from _compare(game, entry, entry.facts)
            yield from _overridden_fields(entry)
    for chapter in game.chapters:
        if chapter.facts and not chapter.changed and chapter.added_by == own_id:
            yield from _compare(game, chapter, chapter.facts)


def _finding(rule: Entry | Chapter, code: str, message: str, field: str, severity: Severity) -> RawFinding:
    return RawFinding(code, f"{rule.name}: {message}", _place(rule, field), severity, rule.key)


def _place(rule: Entry | Chapter, field: str) -> Place:
    if isinstance(rule, Entry):
        return rule.place(field)
    if field == "text" or not rule.place.line:
        return rule.place
    # A chapter's other fields are in its front matter, above where its text starts.
    return Place(rule.place.file).find(field)


def _compare(game: Game, rule: Entry | Chapter, facts: Facts) -> Iterator[RawFinding]:
    if not rule.text.strip():
        folder = "authored/" if isinstance(rule, Entry) else "rules/"
        message = f"state this rule in {folder}, with 'written_from: {facts.hash}'."
        yield _finding(rule, "missing-text", message, "text", "error")
        return
    yield from _check_written_from(rule, facts)
    yield from _check_facts(game, rule, facts)


def _check_written_from(rule: Entry | Chapter, facts: Facts) -> Iterator[RawFinding]:
    if rule.written_from == facts.hash:
        return
    advice = f"Compare the two, then set 'written_from: {facts.hash}'."
    if rule.written_from:
        message = f"the source's text has changed since this was written. {advice}"
        yield _finding(rule, "source-changed", message, "written_from", "warning")
    else:
        message = f"nothing records what this was written from. {advice}"
        yield _finding(rule, "source-changed", message, "text", "warning")


def _check_facts(game: Game, rule: Entry | Chapter, facts: Facts) -> Iterator[RawFinding]:
    words = without_links(game, without_embeds(rule.text))
    numbers = numbers_in(words)
    lost = [str(number) for number in facts.numbers if number not in numbers]
    lost += [name for name in facts.names if not _mentions(game, rule.text, words, name)]
    added = []
    # A chapter has room for worked examples, so only an entry is held to adding no number.
    if isinstance(rule, Entry):
        added = [str(number) for number in sorted(numbers - set(facts.numbers))]

    for fact in lost:
        if fact not in rule.excuses:
            message = f"the source has '{fact}' and this text does not. Restore it, {_WAY_OUT}."
            yield _finding(rule, "lost-fact", message, "text", "error")
    for fact in added:
        if fact not in rule.excuses:
            message = f"this text has '{fact}' and the source does not. Remove it, {_WAY_OUT}."
            yield _finding(rule, "added-fact", message, "text", "warning")
    for fact in rule.excuses:
        if fact not in lost and fact not in added:
            yield _finding(rule, "unused-excuse", f"'{fact}' needs no excuse. Remove it.", "excuses", "warning")


def _mentions(game: Game, text: str, words: str, name: str) -> bool:
    """Whether the text holds the name, or links to it under other words."""
    pattern = r"\s+".join(re.escape(word) for word in name.split())
    # An abbreviation in capitals is not the everyday word that has the same letters.
    flags = re.NOFLAG if name.isupper() else re.IGNORECASE
    if re.search(rf"(?<!\w){pattern}s?(?!\w)", words, flags):
        return True
    for link, _ in find_links(text):
        target = resolve(game, link.target)
        if isinstance(target, Entry) and name in (target.name, *target.aliases):
            return True
    return False


def _overridden_fields(entry: Entry) -> Iterator[RawFinding]:
    """An overlay may add fields and extend lists; contradicting the source's figures is a change to the game."""
    from_source = entry.layers[0].values
    for layer in entry.layers[1:]:
        for name, value in layer.values.items():
            if name in from_source and name in entry.fields and not _agrees(value, from_source[name]):
                message = f"{entry.name}: '{name}' differs from the source. If that is meant, add 'changed: <reason>'."
                yield RawFinding("changed-field", message, layer.place.at(name), "warning", entry.key)


def _agrees(ours: Any, theirs: Any) -> bool:
    if isinstance(ours, tuple) and isinstance(theirs, tuple):
        return all(item in ours for item in theirs)
    return bool(ours == theirs)
