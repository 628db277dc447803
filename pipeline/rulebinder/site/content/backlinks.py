"""What points at each entry, under headings that say how."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from rulebinder.model.files.kinds import FieldSpec, Kind
from rulebinder.model.game import Chapter, Entry, Game
from rulebinder.model.text.links import find_links, resolve

Referrer = Entry | Chapter
Backlinks = Mapping[str, Sequence[Referrer]]


def text_headings(game: Game) -> tuple[str, str]:
    """The headings of what links from an entry's text, and from a chapter."""
    return game.phrase("Mentioned by"), game.phrase("In the rules")


def find_backlinks(game: Game, shown_in: Mapping[Chapter, Sequence[Entry]]) -> dict[Entry, Backlinks]:
    """`shown_in` has the entries that each chapter embeds. Under a heading, each referrer is listed once."""
    found: dict[Entry, dict[str, list[Referrer]]] = defaultdict(lambda: defaultdict(list))
    for target, heading, referrer in _references(game, shown_in):
        found[target][heading].append(referrer)
    headings = _headings_in_order(game)
    backlinks: dict[Entry, Backlinks] = {}
    for target, groups in found.items():
        backlinks[target] = {heading: list(dict.fromkeys(groups[heading])) for heading in headings if heading in groups}
    return backlinks


def _references(game: Game, shown_in: Mapping[Chapter, Sequence[Entry]]) -> Iterator[tuple[Entry, str, Referrer]]:
    """A link in an entry's text counts only if none of its fields already names the target."""
    mentions, in_chapters = text_headings(game)
    for entry in game.entries:
        named = {entry}
        for heading, target in _named_by_fields(game, entry):
            named.add(target)
            yield target, heading, entry
        for target in _linked_from(game, "\n\n".join(_texts_of(game, entry))):
            if target not in named:
                yield target, mentions, entry
    for chapter, entries in shown_in.items():
        for target in entries:
            yield target, in_chapters, chapter
    for chapter in game.chapters:
        for target in _linked_from(game, chapter.text):
            yield target, in_chapters, chapter


def _headings_in_order(game: Game) -> list[str]:
    """Fields come first, as the game declares them."""
    headings = []
    for kind in game.kinds.values():
        for spec in kind.fields.values():
            if spec.kind:
                headings.append(_heading(kind, spec))
    return [*headings, *text_headings(game)]


def _heading(kind: Kind, spec: FieldSpec) -> str:
    return spec.reverse or f"{kind.plural} ({spec.label})"


def _named_by_fields(game: Game, entry: Entry) -> Iterator[tuple[str, Entry]]:
    kind = game.kinds[entry.kind]
    for name, spec in kind.fields.items():
        if spec.type != "ref":
            continue
        for value in entry.values_of(name):
            target = game.entry(spec.kind or "", value)
            if target:
                yield _heading(kind, spec), target


def _texts_of(game: Game, entry: Entry) -> Iterator[str]:
    yield entry.text
    for name, spec in game.kinds[entry.kind].fields.items():
        if spec.type == "markdown":
            yield from entry.values_of(name)


def _linked_from(game: Game, text: str) -> Iterator[Entry]:
    for link, _ in find_links(text):
        target = resolve(game, link.target)
        if isinstance(target, Entry):
            yield target
