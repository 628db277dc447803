"""Every piece of Markdown in a game, for the checks that read rules text."""

from collections.abc import Iterator

from rulebinder.model.findings import Place
from rulebinder.model.game import Game


def markdown_texts(game: Game, sign: str) -> Iterator[tuple[str, Place, str]]:
    """Each text that may hold the sign, with its place and the key of what it belongs to.

    `sign` is what the caller is looking for, such as `[[`. Passing over entries without it keeps large games quick.
    """
    for kind_id, kind in game.kinds.items():
        markdown_fields = [name for name, spec in kind.fields.items() if spec.type == "markdown"]
        for entry in game.entries_of(kind_id):
            if sign in entry.text:
                yield entry.text, entry.place("text"), entry.key
            for name in markdown_fields:
                for index, text in enumerate(entry.values_of(name)):
                    yield text, entry.place(name, index), entry.key
    for chapter in game.chapters:
        yield chapter.text, chapter.place, chapter.key
    if game.site:
        for index, section in enumerate(game.site.value.quick_reference):
            yield section.text, game.site.place.at("quick_reference", index, "text"), ""
    for build in game.builds:
        yield build.value.text, build.place.at("text"), ""
    for ruling in game.rulings:
        key = f"ruling:{ruling.value.id}"
        yield ruling.value.issue, ruling.place.at("issue"), key
        yield ruling.value.text, ruling.place.at("text"), key
