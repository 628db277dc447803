"""What points at each entry, under headings that say how."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from rulebinder.model.files.kinds import FieldSpec, Kind
from rulebinder.model.game import Chapter, Entry, Game
from rulebinder.model.text.links import find_links, resolve

MENTIONS = "Mentioned by"
IN_CHAPTERS = "In the rules"

Referrer = Entry | Chapter
Backlinks = Mapping[str, Sequence[Referrer]]


def find_backlinks(game: Game, shown_in: Mapping[Chapter, Sequence[Entry]]) -> dict[Entry, Backlinks]:
    """Fields come first. A link in an entry's text counts only if none of its fields already names the target."""
    found: dict[Entry, dict[str, dict[Referrer, None]]] = defaultdict(lambda: defaultdict(dict))
    named = {entry: list(_named_by_fields(game, entry)) for entry in game.entries}
    for entry, targets in named.items():
        for heading, target in targets:
            found[target][heading][entry] = None
    for entry, targets in named.items():
        known = {entry, *(target for _, target in targets)}
        for target in _linked_from(game, "\n\n".join(_texts_of(game, entry))):
            if target not in known:
                found[target][MENTIONS][entry] = None
    for chapter, entries in shown_in.items():
        for target in entries:
            found[target][IN_CHAPTERS][chapter] = None
    for chapter in game.chapters:
        for target in _linked_from(game, chapter.text):
            found[target][IN_CHAPTERS][chapter] = None
    declared = [_heading(kind, spec) for kind in game.kinds.values() for spec in kind.fields.values() if spec.kind]
    order = dict.fromkeys([*declared, MENTIONS, IN_CHAPTERS])
    return {entry: {h: list(groups[h]) for h in order if h in groups} for entry, groups in found.items()}


def _heading(kind: Kind, spec: FieldSpec) -> str:
    return spec.reverse or f"{kind.plural} ({spec.label})"


def _named_by_fields(game: Game, entry: Entry) -> Iterator[tuple[str, Entry]]:
    kind = game.kinds[entry.kind]
    for name, spec in kind.fields.items():
        for value in entry.values_of(name) if spec.type == "ref" else ():
            if target := game.entry(spec.kind or "", value):
                yield _heading(kind, spec), target


def _texts_of(game: Game, entry: Entry) -> Iterator[str]:
    yield entry.text
    for name, spec in game.kinds[entry.kind].fields.items():
        if spec.type == "markdown":
            yield from entry.values_of(name)


def _linked_from(game: Game, text: str) -> Iterator[Entry]:
    for link, _ in find_links(text):
        if isinstance(target := resolve(game, link.target), Entry):
            yield target
