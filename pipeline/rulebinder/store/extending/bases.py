"""Finding the game that another extends. A game names it only by id, so it cannot choose which folder is read."""

from collections.abc import Sequence
from pathlib import Path

from rulebinder.model.files.record import Placed
from rulebinder.model.findings import InputError, Place, RawFinding, did_you_mean, in_quotes
from rulebinder.model.text.names import is_id
from rulebinder.store.files import RESOURCES, bundled_games, find_game
from rulebinder.store.folder import Document, Folder

# The games that a base may be, besides the bundled ones: folders given with --base, and others in the same command.
Bases = Sequence[str | Path]


def base_named_in(config: Document, extended_by: Sequence[str]) -> Placed[str] | None:
    """The id under `extends`. `extended_by` are the ids of the games that led here, in order."""
    written = config.value if isinstance(config.value, dict) else {}
    base_id, place = written.get("extends"), config.place.at("extends")
    if base_id is None:
        return None
    if not isinstance(base_id, str) or not is_id(base_id):
        message = (
            f"'extends' takes the id of one game, as that game's game.yaml gives it, not {in_quotes(str(base_id))}. "
            "It is never a path: give the folder to the command, with --base."
        )
        raise InputError(RawFinding("missing-base", message, place))
    if base_id == written.get("id"):
        message = f"This game and its base would both have the id '{base_id}'. Give this one an id of its own."
        raise InputError(RawFinding("duplicate-id", message, config.place.at("id")))
    if base_id in extended_by:
        circle = [*extended_by[extended_by.index(base_id) :], str(written.get("id")), base_id]
        message = f"These games extend each other in a circle: {' → '.join(circle)}. Remove 'extends' from one."
        raise InputError(RawFinding("base-circle", message, place))
    return Placed(base_id, place)


def find_base(base_id: str, place: Place, bases: Bases) -> Path:
    """A folder that was given comes before a bundled game of the same id."""
    bundled = {game_id: RESOURCES / "content" / game_id for game_id in bundled_games()}
    given = {folder.resolve(): folder for folder in map(find_game, bases)}
    folders_by_id: dict[str, list[Path]] = {}
    unreadable: list[RawFinding] = []
    for resolved, folder in given.items():
        if resolved in bundled.values():
            continue
        try:
            folders_by_id.setdefault(id_of_game(folder), []).append(folder)
        except InputError as error:
            unreadable += error.findings

    found = folders_by_id.get(base_id, [])
    if len(found) > 1:
        message = f"{found[0]} and {found[1]} both have the id '{base_id}', so either could be the base. Give only one."
        raise InputError(RawFinding("duplicate-id", message, place))
    if found:
        return found[0]
    if unreadable:  # One of them may be the game that is meant.
        raise InputError(*unreadable)
    if base_id in bundled:
        return bundled[base_id]
    known = [*folders_by_id, *bundled]
    advice = did_you_mean(base_id, known) or f" The games at hand are {', '.join(known)}."
    message = f"The base '{base_id}' was not found. Give its folder with --base.{advice}"
    raise InputError(RawFinding("missing-base", message, place))


def id_of_game(folder: Path) -> str:
    config = Folder(folder).config_document()
    game_id = config.value.get("id") if isinstance(config.value, dict) else None
    if not isinstance(game_id, str):
        raise InputError(RawFinding("missing-field", "The field 'id' is missing. Add it.", config.place))
    return game_id
