"""Where the entries and chapters of a game with a base come from."""

from rulebinder.model.game import Chapter, Entry, Game

# The word in filters, as in `from:new`.
FROM = "from"
NEW = "new"
CHANGED = "changed"


def has_origins(game: Game) -> bool:
    """Whether filters know `from`. A field that the game itself calls so comes first."""
    return game.base is not None and not any(FROM in kind.fields for kind in game.kinds.values())


def origins_of(game: Game, entry: Entry) -> tuple[str, ...]:
    """The values of `from` that an entry passes: the id of the last game to touch it, and how if that is this one."""
    if entry.changed_by == game.id:
        return CHANGED, game.id
    if entry.added_by == game.id:
        return NEW, game.id
    return (entry.changed_by or entry.added_by or game.lineage[-1].id,)


def origin_labels(game: Game) -> dict[str, str]:
    """The words for the first of `origins_of`."""
    return {NEW: game.phrase("New"), CHANGED: game.phrase("Changed")} | {
        base.id: base.title for base in game.lineage[1:]
    }


def origin_mark(game: Game, entry: Entry) -> str:
    """Empty for what is just as the first game has it, so that a card printed from that game stays current."""
    if game.is_withdrawn(entry):
        return game.phrase("Withdrawn")
    if entry.changed_by:
        return game.phrase("Changed in {game}", game=_title_of(game, entry.changed_by))
    if entry.added_by:
        return game.phrase("From {game}", game=_title_of(game, entry.added_by))
    return ""


def notice_of(game: Game, entry: Entry) -> str:
    """The mark that goes wherever the entry appears."""
    marks = (game.kinds[entry.kind].notice, origin_mark(game, entry))
    return " · ".join(mark for mark in marks if mark)


def title_on_cards(game: Game) -> str:
    """An expansion's cards are shuffled in with its base's, so they bear that title. A translation has its own."""
    while game.base and game.base.config.language == game.config.language:
        game = game.base
    return game.title


def origin_in_words(game: Game, part: Entry | Chapter) -> str:
    """A sentence for its own page. Empty in a game with no base."""
    if game.base is None:
        return ""
    origin = _title_of(game, part.added_by or game.lineage[-1].id)
    if isinstance(part, Entry) and game.is_withdrawn(part):
        return game.phrase("From {origin}, and not used in {game}.", origin=origin, game=game.title)
    if part.changed_by:
        return game.phrase(
            "From {origin}, and changed in {game}.", origin=origin, game=_title_of(game, part.changed_by)
        )
    return game.phrase("From {origin}.", origin=origin)


def _title_of(game: Game, game_id: str) -> str:
    return next(each.title for each in game.lineage if each.id == game_id)
