"""Which of a kind's fields are its cost, stats and so on."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from rulebinder.model.files.kinds import NUMERIC_TYPES, Kind
from rulebinder.model.findings import Place
from rulebinder.model.game import Game
from rulebinder.model.text.names import slug
from rulebinder.store.files import RESOURCES, read_text
from rulebinder.store.yaml_reader import parse_yaml

SINGLE_ROLES = ("cost", "type", "faction", "rarity", "flavour", "artist", "icon", "focus")
# These are not printed as words, so a field that is `hidden` can still serve.
_UNPRINTED_ROLES = ("icon", "focus")
# So many numbers in a row are a block of scores, such as a creature's abilities.
_FEWEST_SCORES = 4
# A stat with no icon is shown with its label, and only so many, so long, fit across a card.
_MOST_LABELLED_STATS = 2
_LONGEST_STAT_LABEL = 12


@dataclass(frozen=True, slots=True)
class KindRoles:
    """The names of fields. `single` has only the roles that the kind has a field for."""

    single: Mapping[str, str]
    stats: tuple[str, ...]
    scores: tuple[str, ...]
    tags: tuple[str, ...]


@cache
def usual_names() -> dict[str, Any]:
    file = RESOURCES / "site_templates" / "cards" / "usual-names.yaml"
    usual: dict[str, Any] = parse_yaml(read_text(file), Place(file))[0]
    return usual


@lru_cache(maxsize=64)
def roles_of(game: Game, kind_id: str) -> KindRoles:
    kind = game.kinds[kind_id]
    stated = {role: getattr(kind.layout.roles, role) for role in SINGLE_ROLES}
    if stated["cost"] is None:
        stated["cost"] = kind.layout.badge
    if stated["faction"] is None and kind.layout.groups:
        stated["faction"] = kind.group_by
    taken = {*stated.values(), *(kind.layout.roles.stats or ()), *kind.layout.tags}
    free = [name for name in kind.fields if name not in taken]

    single = {}
    for role, name in stated.items():
        if name is None:
            name = _usual_field(kind, role, free)
        if name in kind.fields:
            single[role] = name
    if stated["faction"] is None and "faction" not in single and _can_be_faction(kind, kind.group_by, single):
        single["faction"] = kind.group_by

    left = [name for name in free if name not in single.values() and not kind.fields[name].hidden]
    numbers = [name for name in left if kind.fields[name].type in NUMERIC_TYPES and not kind.fields[name].many]
    stats = kind.layout.roles.stats
    if stats is None:
        briefly_labelled = [name for name in numbers if len(kind.fields[name].label) <= _LONGEST_STAT_LABEL]
        stats = _usual_fields("stats", left) or tuple(briefly_labelled[:_MOST_LABELLED_STATS])
    flags = [name for name in left if kind.fields[name].type == "boolean"]
    tags = (*(kind.layout.tags or _usual_fields("tags", left)), *flags)
    return KindRoles(single, stats, _longest_run(list(kind.fields), numbers), tags)


def _usual_field(kind: Kind, role: str, free: list[str]) -> str:
    by_id = {slug(name): name for name in free if role in _UNPRINTED_ROLES or not kind.fields[name].hidden}
    for usual in usual_names()["roles"][role]:
        if usual in by_id and kind.fields[by_id[usual]].type != "boolean":
            return by_id[usual]
    return ""


def _usual_fields(role: str, names: list[str]) -> tuple[str, ...]:
    return tuple(name for name in names if slug(name) in usual_names()["roles"][role])


def _can_be_faction(kind: Kind, name: str, single: Mapping[str, str]) -> bool:
    """Whether the field's values make sense without their label, and it has no other role."""
    spec = kind.fields.get(name)
    if spec is None or spec.hidden or name in single.values():
        return False
    return spec.type in ("text", "choice", "ref")


def _longest_run(fields: list[str], numbers: list[str]) -> tuple[str, ...]:
    runs: list[list[str]] = [[]]
    for name in fields:
        if name in numbers:
            runs[-1].append(name)
        else:
            runs.append([])
    longest = max(runs, key=len)
    return tuple(longest) if len(longest) >= _FEWEST_SCORES else ()
