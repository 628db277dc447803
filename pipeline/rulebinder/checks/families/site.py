"""What only the site needs to be right: icons, old addresses, links to headings, and site.yaml."""

import re
from collections.abc import Iterator
from functools import cache

from rulebinder.checks.texts import markdown_texts
from rulebinder.model.filters import FilterError, select
from rulebinder.model.findings import RawFinding, did_you_mean
from rulebinder.model.game import Chapter, Entry, Game
from rulebinder.model.text.links import find_links, place_of_match, resolve, without_links
from rulebinder.model.text.markup import without_embeds
from rulebinder.model.text.names import slug
from rulebinder.store.icons import icon_file, icon_names

# A heading's words, either after its hashes or above its underline.
_HEADING = re.compile(r"^ {0,3}#{1,6} +(.+)$|^(.+)\n {0,3}(?:=+|-+) *$", re.MULTILINE)


def check(game: Game) -> Iterator[RawFinding]:
    yield from _unknown_icons(game)
    yield from _taken_former_ids(game)
    yield from _unknown_headings(game)
    yield from _settings(game)


def _unknown_icons(game: Game) -> Iterator[RawFinding]:
    for kind_id, kind in game.config.kinds.items():
        if kind.icon and not icon_file(kind.icon).is_file():
            advice = did_you_mean(kind.icon, icon_names())
            message = f"There is no Material Design icon '{kind.icon}', so a plain one is shown.{advice}"
            yield RawFinding("unknown-icon", message, game.config_place.at("kinds", kind_id, "icon"), "warning")


def _taken_former_ids(game: Game) -> Iterator[RawFinding]:
    claimed: dict[tuple[str, str], Entry] = {}
    for entry in game.entries:
        for index, former_id in enumerate(entry.former_ids):
            holder = game.entry(entry.kind, former_id) or claimed.get((entry.kind, former_id))
            if holder:
                message = f"The address of '{former_id}' already leads to {holder.name}. Remove this former id."
                yield RawFinding("duplicate-id", message, entry.place("former_ids", index), subject=entry.key)
            claimed.setdefault((entry.kind, former_id), entry)


def _unknown_headings(game: Game) -> Iterator[RawFinding]:
    @cache
    def anchors_of(chapter: Chapter) -> list[str]:
        headings = _HEADING.findall(without_embeds(chapter.text))
        return [slug(without_links(game, hashed or underlined)) for hashed, underlined in headings]

    for text, place, subject in markdown_texts(game, "#"):
        if "#" not in text:
            continue
        for link, match in find_links(text):
            heading = link.target.partition("#")[2]
            chapter = resolve(game, link.target) if heading else None
            if isinstance(chapter, Chapter) and slug(heading) not in anchors_of(chapter):
                message = f"{chapter.name} has no heading '{heading}'.{did_you_mean(heading, anchors_of(chapter))}"
                yield RawFinding("dead-reference", message, place_of_match(match, place), subject=subject)


def _settings(game: Game) -> Iterator[RawFinding]:
    if game.site is None:
        return
    settings, place = game.site.value, game.site.place
    for index, section in enumerate(settings.quick_reference):
        filter_place = place.at("quick_reference", index, "entries")
        try:
            if section.entries and not select(game, section.entries):
                message = f"No entry passes '{section.entries}'."
                yield RawFinding("bad-filter", message, filter_place, "warning", needs_every_file=True)
        except FilterError as error:
            yield RawFinding("bad-filter", str(error), filter_place)
    if settings.diagram and not isinstance(resolve(game, settings.diagram), Entry):
        advice = did_you_mean(settings.diagram, (entry.key for entry in game.entries))
        message = f"There is no entry '{settings.diagram}'.{advice}"
        yield RawFinding("dead-reference", message, place.at("diagram"), missing=(settings.diagram,))
    for index, key in enumerate(settings.as_written):
        if resolve(game, key) is None:
            advice = did_you_mean(key, (f"ruling:{ruling.value.id}" for ruling in game.rulings))
            message = f"There is no ruling, chapter or entry '{key}'.{advice}"
            yield RawFinding("dead-reference", message, place.at("as_written", index), missing=(key,))
