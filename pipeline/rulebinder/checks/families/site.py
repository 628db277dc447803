"""What only the site needs to be right: icons and site.yaml."""

from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from rulebinder.model.diagnostic import Diagnostic, Place, did_you_mean
from rulebinder.model.filters import FilterError, select
from rulebinder.model.game import Entry, Game
from rulebinder.model.links import candidates_for, find_links, place_of_match, resolve
from rulebinder.model.site_settings import QuickSection


def check(game: Game) -> Iterator[Diagnostic]:
    yield from _unknown_icons(game)
    if game.site is None:
        return
    settings, place = game.site.value, game.site.place
    for index, section in enumerate(settings.quick_reference):
        yield from _dead_links(game, section.text, place.at("quick_reference", index, "text"))
        yield from _bad_filter(game, section, place.at("quick_reference", index, "entries"))
    if settings.diagram and not isinstance(resolve(game, settings.diagram), Entry):
        advice = did_you_mean(settings.diagram, (entry.key for entry in game.entries))
        yield Diagnostic("dead-reference", f"No entry is called '{settings.diagram}'.{advice}", place.at("diagram"))


def icon_file(name: str) -> Path:
    return _icon_folder() / f"{name}.svg"


@cache
def _icon_folder() -> Path:
    """Found without importing Material, which would slow `validate` down."""
    spec = find_spec("material")
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent / "templates" / ".icons" / "material"


def _unknown_icons(game: Game) -> Iterator[Diagnostic]:
    for kind_id, kind in game.config.kinds.items():
        if kind.icon and not icon_file(kind.icon).is_file():
            advice = did_you_mean(kind.icon, sorted(icon.stem for icon in _icon_folder().iterdir()))
            message = f"There is no Material Design icon '{kind.icon}', so a plain one is shown.{advice}"
            yield Diagnostic("unknown-icon", message, game.config_place.at("kinds", kind_id, "icon"), "warning")


def _dead_links(game: Game, text: str, place: Place) -> Iterator[Diagnostic]:
    for link, match in find_links(text):
        found = candidates_for(game, link.target)
        if not found:
            advice = did_you_mean(link.target, (entry.name for entry in game.entries))
            yield Diagnostic(
                "dead-reference", f"Nothing is called '{link.target}'.{advice}", place_of_match(match, place)
            )
        elif len(found) > 1:
            keys = " or ".join(f"[[{entry.key}]]" for entry in found if isinstance(entry, Entry))
            message = f"'{link.target}' could mean more than one entry. Write {keys}."
            yield Diagnostic("ambiguous-reference", message, place_of_match(match, place))


def _bad_filter(game: Game, section: QuickSection, place: Place) -> Iterator[Diagnostic]:
    try:
        if section.entries and not select(game, section.entries):
            yield Diagnostic("empty-filter", "No entry passes this filter.", place, "warning")
    except FilterError as error:
        yield Diagnostic("bad-filter", str(error), place)
