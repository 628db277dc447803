"""A game folder as a Game. Loading goes on past every error that it can, so that one run reports them all."""

from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

from rulebinder.model.files.balance import BalanceFile
from rulebinder.model.files.builds import Build
from rulebinder.model.files.config import GameConfig
from rulebinder.model.files.content import DataFile, RulingsFile
from rulebinder.model.files.encounter import Encounter
from rulebinder.model.files.kinds import Kind, settle_kinds, unknown_kind
from rulebinder.model.files.notation import NotationFile
from rulebinder.model.files.recipe import Recipe
from rulebinder.model.files.record import Placed
from rulebinder.model.files.site_settings import SiteFile
from rulebinder.model.findings import InputError, RawFinding, errors_in
from rulebinder.model.game import Entry, Game
from rulebinder.model.privacy import private_fields, without_fields
from rulebinder.store.chapters import stack_chapters
from rulebinder.store.extending.bases import Bases, base_named_in, find_base
from rulebinder.store.extending.config import read_config
from rulebinder.store.extending.entries import stack_on_base
from rulebinder.store.extending.parts import read_mechanics, read_settings, with_inherited
from rulebinder.store.extending.withdrawing import read_withdrawals, unknown_withdrawals, without
from rulebinder.store.files import find_game
from rulebinder.store.folder import RECIPE_FILE, Folder
from rulebinder.store.layers import read_layers, settle_references, stack_layers, with_table_aliases
from rulebinder.store.phrases import read_phrasebook
from rulebinder.store.strays import find_strays, is_about_a_schema


@dataclass(frozen=True, slots=True)
class Loaded:
    """A game with whatever of it could be read, and the findings of structure met on the way.

    `lost_files` could not be read at all, and `lost_ids` are the ids that they seem to define.
    """

    game: Game
    recipe: Placed[Recipe] | None
    findings: list[RawFinding]
    files: list[Path]
    lost_files: frozenset[Path]
    lost_ids: frozenset[str]


def load_game(game: str | Path, bases: Bases = ()) -> Loaded:
    """Raises InputError only when game.yaml itself is unusable, or that of a base."""
    return _load(find_game(game), bases, extended_by=())


def load_without_mechanics(game: str | Path, bases: Bases = ()) -> Game:
    """Only what cards can show, which may take half the time. Errors that do not stop the loading go unreported."""
    return _load(find_game(game), bases, extended_by=(), unread=("procedures", "builds", "encounters")).game


def _load(root: Path, bases: Bases, extended_by: tuple[str, ...], unread: tuple[str, ...] = ()) -> Loaded:
    folder = Folder(root, unread)
    written = folder.config_document()
    named = base_named_in(written, extended_by)
    if named is None:
        return _finish(folder, _read_game(folder, folder.config(written).value, inherited=None))

    extended_by = (*extended_by, str(written.value.get("id")))
    base = _load(find_base(named.value, named.place, bases), bases, extended_by, unread)
    whole_base = base.game.with_private_fields()
    withdrawals = read_withdrawals(written)
    folder.findings += unknown_withdrawals(whole_base, withdrawals, written.place.at("withdraws"))
    inherited = without(whole_base, withdrawals)
    config = read_config(folder, written, inherited)
    game = with_inherited(_read_game(folder, config.value, inherited), inherited)
    own = _finish(folder, replace(game, base=base.game, merged_config_place=config.place))
    return replace(
        own,
        findings=base.findings + own.findings,
        files=base.files + own.files,
        lost_files=base.lost_files | own.lost_files,
        lost_ids=base.lost_ids | own.lost_ids,
    )


def _read_game(folder: Folder, config: GameConfig, inherited: Game | None) -> Game:
    """`inherited` is what the game keeps of its base."""
    below = inherited or Game(folder.root, config, {})
    data = [*folder.parse_all(DataFile, "extracted"), *folder.parse_all(DataFile, "authored")]
    kinds = settle_kinds(config.kinds, [file.value.kinds for file in data])
    chapter_ids = {chapter.id for chapter in below.chapters}
    chapters, chapter_findings = stack_chapters(_items(data, "chapters"), list(folder.chapters()), chapter_ids)
    folder.findings += chapter_findings
    rulings_file = folder.parse_optional(RulingsFile, "rulings.yaml")
    rulings = _items([rulings_file], "rulings") if rulings_file else []
    return Game(
        root=folder.root,
        config=config,
        kinds=kinds,
        entries=_entries(folder, kinds, data, config, inherited),
        chapters=chapters,
        tables=tuple(item.value for item in folder.unique(_items(data, "tables"))),
        errata=tuple(item.value for item in _items(data, "errata")),
        rulings=tuple(folder.unique(rulings)),
        mechanics=read_mechanics(folder, below.mechanics),
        builds=tuple(folder.parse_all(Build, "builds")),
        encounters=tuple(folder.parse_all(Encounter, "encounters")),
        notation=read_settings(folder, NotationFile, "notation.yaml", below.notation),
        site=read_settings(folder, SiteFile, "site.yaml", below.site),
        balance=read_settings(folder, BalanceFile, "balance.yaml", below.balance),
        phrasebook=read_phrasebook(folder, config.language, inherited),
    )


def _finish(folder: Folder, game: Game) -> Loaded:
    settle_references(game)
    recipe = folder.parse_optional(Recipe, RECIPE_FILE)
    findings = [*folder.findings, *find_strays(folder.root)]
    findings = [finding for finding in findings if not is_about_a_schema(finding, game)]
    public = without_fields(game, private_fields(game))
    return Loaded(public, recipe, findings, folder.files, frozenset(folder.lost), folder.lost_ids())


def open_game(game: str | Path, bases: Bases = ()) -> Game:
    """A game that loaded whole. Meaning is not checked, and neither is a required field that is simply absent.

    `bases` are folders of games that it may extend, besides the bundled ones.
    """
    loaded = load_game(game, bases)
    kept = {entry.key for entry in loaded.game.entries}
    errors = [error for error in errors_in(loaded.findings) if not _is_absent_field(error, kept)]
    if errors:
        raise InputError(*errors)
    return loaded.game


def _is_absent_field(finding: RawFinding, kept: set[str]) -> bool:
    """Whether it only says that an entry, which loaded all the same, lacks a required field."""
    is_on_the_entry = len(finding.place.keys) == len(("entries", 0))
    return finding.code == "missing-field" and finding.subject in kept and is_on_the_entry


def _check_kinds_of_files(folder: Folder, kinds: dict[str, Kind], data: list[Placed[DataFile]]) -> None:
    for file in data:
        kind_id = file.value.kind
        if file.value.entries and kind_id not in kinds:
            folder.lost.append(file.place.file)
        if file.value.entries and kind_id is None:
            message = "The field 'kind' is missing. Say what these entries are, as in 'kind: spell'."
            folder.findings.append(RawFinding("missing-field", message, file.place.at("entries").key()))
        elif kind_id and kind_id not in kinds:
            folder.findings.append(unknown_kind(kind_id, kinds, file.place.at("kind")))


def _entries(
    folder: Folder, kinds: dict[str, Kind], data: list[Placed[DataFile]], config: GameConfig, inherited: Game | None
) -> tuple[Entry, ...]:
    _check_kinds_of_files(folder, kinds, data)
    by_kind: dict[str, list[Entry]] = {kind_id: [] for kind_id in kinds}
    # A kind that takes aliases from other entries is read after them.
    for kind_id in sorted(kinds, key=lambda each: bool(kinds[each].aliases_from)):
        if kinds[kind_id].aliases_from:
            definitions = {entry.key: entry for entry in chain.from_iterable(by_kind.values())}
            kinds[kind_id] = with_table_aliases(kinds[kind_id], definitions)
        files = [file for file in data if file.value.kind == kind_id]
        layers, findings = read_layers(kind_id, kinds[kind_id], files, folder.root / "extracted")
        if inherited:
            by_kind[kind_id], more_findings = stack_on_base(kind_id, kinds[kind_id], layers, config, inherited)
        else:
            by_kind[kind_id], more_findings = stack_layers(kind_id, kinds[kind_id], layers)
        folder.findings += findings + more_findings
    return tuple(chain.from_iterable(by_kind.values()))


def _items(files: list[Placed[Any]], key: str) -> list[Placed[Any]]:
    """The items of the list that each file has under a key, with their places."""
    items = []
    for file in files:
        for index, item in enumerate(getattr(file.value, key)):
            items.append(Placed(item, file.place.at(key, index)))
    return items
