"""What is written from a base's words must keep up with them. A translation keeps their numbers, links and symbols."""

import re
from collections.abc import Iterator, Mapping

from rulebinder.model.findings import Place, RawFinding
from rulebinder.model.game import Chapter, Entry, Game
from rulebinder.model.text.links import LINK, find_links, place_of_match, resolve, without_links
from rulebinder.model.text.markup import without_embeds
from rulebinder.model.text.symbols import find_symbols
from rulebinder.model.translation import (
    as_words,
    is_translation,
    overlaid_entries,
    replaced_chapters,
    wording_digest,
    wording_of,
)

# Languages group digits and mark fractions in different ways: 1,000.5 is 1.000,5 or 1 000,5 elsewhere.
_GROUPING = re.compile(r"(?<=\d)[,.' \u00a0\u202f](?=\d{3}(?!\d))")
_DIGITS = re.compile(r"\d{1,15}")


def check(game: Game) -> Iterator[RawFinding]:
    base = game.base
    if base is None:
        return
    translates = is_translation(game)
    for entry, original, own in overlaid_entries(game):
        wording = wording_of(game, original)
        translated = [name for name in wording if name in own] if translates else []
        if "written_from" in own:
            yield from _check_digest(base, entry, original, entry.written_from, entry.place("written_from"))
        elif translated:
            yield from _check_digest(base, entry, original, "", entry.place(translated[0]))
        if "changed" in own:
            continue
        now = {"name": entry.name, "text": entry.text} | entry.fields
        excuses = entry.excuses if "excuses" in own else {}
        for name in translated:
            yield from _losses(game, entry, as_words(wording[name]), as_words(now[name]), entry.place(name), excuses)
            yield from _untranslated_links(game, base, entry, as_words(now[name]), entry.place(name))

    for chapter, original_chapter in replaced_chapters(game):
        if chapter.written_from or translates:
            place = Place(chapter.place.file).find("written_from")
            yield from _check_digest(base, chapter, original_chapter, chapter.written_from, place)
        if translates and not chapter.changed:
            yield from _losses(game, chapter, original_chapter.text, chapter.text, chapter.place, chapter.excuses)
            yield from _untranslated_links(game, base, chapter, chapter.text, chapter.place)


def _check_digest(
    base: Game, part: Entry | Chapter, original: Entry | Chapter, written_from: str, place: Place
) -> Iterator[RawFinding]:
    digest = wording_digest(base, original)
    if written_from == digest:
        return
    problem = f"its words in {base.title} have changed since this was written."
    if not written_from:
        problem = f"nothing records which words of {base.title} this was written from."
    message = f"{part.name}: {problem} Compare the two, then set 'written_from: {digest}'."
    yield RawFinding("source-changed", message, place, "warning", part.key)


def _losses(
    game: Game, part: Entry | Chapter, original: str, translation: str, place: Place, excuses: Mapping[str, str]
) -> Iterator[RawFinding]:
    kept = _facts_in(game, translation)
    for fact, description in _facts_in(game, original).items():
        if fact not in kept and fact not in excuses:
            message = (
                f"{part.name}: the original has {description}, and this translation does not. "
                f"Restore it, or list '{fact}' under 'excuses' with a reason."
            )
            yield RawFinding("lost-in-translation", message, place, "warning", part.key)


def _untranslated_links(game: Game, base: Game, part: Entry | Chapter, text: str, place: Place) -> Iterator[RawFinding]:
    """A link by name shows the name as typed, so one that is copied from the base stays in the base's language."""
    for link, match in find_links(text):
        target = resolve(game, link.target)
        if link.words or not isinstance(target, Entry):
            continue
        original = base.entry(target.kind, target.id)
        typed = link.target.casefold()
        if original and typed == original.name.casefold() and typed != target.name.casefold():
            message = (
                f"{part.name}: {match[0]} shows the name that it has in {base.title}. "
                f"Write [[{target.key}]] to show '{target.name}'."
            )
            yield RawFinding("untranslated-link", message, place_of_match(match, place), "warning", part.key)


def _facts_in(game: Game, text: str) -> dict[str, str]:
    """The text's figures, links and symbols, each with the words for it in a message."""
    text = without_embeds(text)
    facts = {}
    for digits in _DIGITS.findall(_GROUPING.sub("", without_links(game, text))):
        facts[str(int(digits))] = f"the number {int(digits)}"
    for link, _ in find_links(text):
        target = resolve(game, link.target)
        if target:
            key = target.key if isinstance(target, Entry | Chapter) else f"ruling:{target.id}"
            facts[key] = f"a link to [[{key}]]"
    for name, match in find_symbols(game, LINK.sub("", text)):
        facts[name] = f"the symbol {match[0]}"
    return facts
