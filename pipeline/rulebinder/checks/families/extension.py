"""In a game with a base, a name that the base has goes on meaning the base's entry. A link must not mistake it."""

from collections.abc import Iterator

from rulebinder.checks.texts import markdown_texts
from rulebinder.model.files.kinds import RESERVED_KINDS
from rulebinder.model.findings import RawFinding
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.links import find_links, place_of_match, split_target


def check(game: Game) -> Iterator[RawFinding]:
    if game.base is None:
        if game.config.withdraws.model_fields_set:
            message = "Only a game with a base can withdraw anything. Add 'extends', or remove this."
            yield RawFinding("missing-base", message, game.config_place.at("withdraws").key())
        return
    for text, place, subject in markdown_texts(game, "[["):
        if game.owner_of(place.file) is not game:
            continue
        for link, match in find_links(text):
            meanings = _meanings(game, link.target)
            if len(meanings) > 1:
                choices = " or ".join(f"'{entry.key}'" for entry in meanings)
                message = f"'{link.target}' means one thing in {game.base.title} and another here. Write {choices}."
                yield RawFinding("ambiguous-reference", message, place_of_match(match, place), subject=subject)


def _meanings(game: Game, target: str) -> list[Entry]:
    """What the link leads to, and any other entry that bears its very name."""
    kind, words = split_target(game, target)
    if kind in RESERVED_KINDS or (kind and game.entry(kind, words)):
        return []
    found = game.entries_called(words, kind)
    if len(found) != 1:  # The check of references reports it.
        return []
    namesakes = [entry for entry in game.entries_named(words) if kind in (None, entry.kind)]
    return list(dict.fromkeys([*found, *namesakes]))
