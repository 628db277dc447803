"""A translation: a game whose language is not its base's, and whose overlays give the base's words anew."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any

from rulebinder.model.game import Chapter, Entry, Game

# As long as the digests that `extract` makes of a source's text.
_DIGEST_LENGTH = 9


@dataclass(frozen=True, slots=True)
class Untranslated:
    """How many of the base's entries and chapters still have words of its language."""

    entries: int
    chapters: int


def is_translation(game: Game) -> bool:
    return game.base is not None and game.config.language != game.base.config.language


def wording_of(game: Game, entry: Entry) -> dict[str, Any]:
    """The entry's words for readers, by field. A field with no letter in it needs no translating."""
    values = {"name": entry.name, "text": entry.text} | entry.fields
    wording = {}
    for name in game.kinds[entry.kind].worded_fields:
        if any(character.isalpha() for character in as_words(values.get(name, ""))):
            wording[name] = values[name]
    return wording


def as_words(value: Any) -> str:
    return " ".join(value) if isinstance(value, tuple) else str(value)


def wording_digest(game: Game, part: Entry | Chapter) -> str:
    """What `written_from` records. Wrapping the lines in another way does not change it."""
    wording = wording_of(game, part) if isinstance(part, Entry) else {"name": part.name, "text": part.text}
    words = {name: as_words(value).split() for name, value in wording.items()}
    return "h" + hashlib.sha256(json.dumps(words, sort_keys=True).encode()).hexdigest()[:_DIGEST_LENGTH]


def overlaid_entries(game: Game) -> list[tuple[Entry, Entry, dict[str, Any]]]:
    """Each entry that the game keeps of its base, with the base's own and the values that the game lays over it."""
    kept = []
    for entry in game.entries:
        original = game.base.entry(entry.kind, entry.id) if game.base else None
        if original and entry.added_by != game.id:
            own: dict[str, Any] = {}
            for layer in entry.layers[len(original.layers) :]:
                own.update(layer.values)
            kept.append((entry, original, own))
    return kept


def replaced_chapters(game: Game) -> list[tuple[Chapter, Chapter]]:
    """Each chapter of the game's own that takes the place of one of its base's, with that one."""
    originals = {chapter.id: chapter for chapter in game.base.chapters} if game.base else {}
    replaced = []
    for chapter in game.chapters:
        if chapter.id in originals and game.owner_of(chapter.place.file) is game:
            replaced.append((chapter, originals[chapter.id]))
    return replaced


def has_translated_text(game: Game, entry: Entry) -> bool:
    """Whether its text was written in another language than the entry first was."""
    if game.base is None:
        return False
    first, last = game.owner_of(entry.layers[0].file), game.owner_of(entry.place("text").file)
    return first.config.language != last.config.language


def untranslated(game: Game) -> Untranslated | None:
    """None for a game that is no translation."""
    if game.base is None or not is_translation(game):
        return None
    entries = []
    for entry, original, own in overlaid_entries(game):
        if wording_of(game, original).keys() - own.keys():
            entries.append(entry)
    chapters = [chapter for chapter in game.chapters if game.owner_of(chapter.place.file) is not game]
    return Untranslated(len(entries), len(chapters))
