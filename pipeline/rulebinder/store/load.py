"""A game folder as a Game. Loading goes on past every fault that it can, so that one run reports them all."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

from rulebinder.model.builds import Build
from rulebinder.model.config import FORMAT, GameConfig
from rulebinder.model.content import DataFile, RulingsFile
from rulebinder.model.diagnostic import Diagnostic, InputError, Place, did_you_mean, errors_in
from rulebinder.model.faults import parse
from rulebinder.model.game import Chapter, Entry, Game
from rulebinder.model.kinds import Kind, settle_kinds
from rulebinder.model.mechanics import MechanicsFile
from rulebinder.model.names import slug
from rulebinder.model.notation import NotationFile
from rulebinder.model.recipe import Recipe
from rulebinder.model.record import Placed
from rulebinder.model.site_settings import SiteFile
from rulebinder.store.chapters import read_chapter, stack_chapters
from rulebinder.store.files import GAME_FILE, PICTURE_SUFFIXES, find_game, is_inside, read_text
from rulebinder.store.layers import read_layers, settle_references, stack_layers, with_table_aliases
from rulebinder.store.yaml_reader import parse_yaml

M = TypeVar("M", bound=BaseModel)

YAML_SUFFIXES = (".yaml", ".yml")
RECIPE_FILE = "recipe.yaml"
_TOP_FILES = (GAME_FILE, RECIPE_FILE, "rulings.yaml", "notation.yaml", "site.yaml")
_FOLDERS = ("extracted", "authored", "rules", "procedures", "builds")
_NAME_LINE = re.compile(r"\b(?:id|name): *([^\n,:#}]+)")


@dataclass(frozen=True, slots=True)
class Loaded:
    """A game with whatever of it could be read, and the faults of structure met on the way.

    `lost_files` could not be read at all, and `lost_ids` are the ids that they seem to define.
    """

    game: Game
    recipe: Placed[Recipe] | None
    diagnostics: list[Diagnostic]
    files: list[Path]
    lost_files: frozenset[Path]
    lost_ids: frozenset[str]


def load_game(game: str | Path) -> Loaded:
    """Raises InputError only when game.yaml itself is unusable."""
    folder = _Folder(find_game(game))
    config = folder.config()
    data = [*folder.parse_all(DataFile, "extracted"), *folder.parse_all(DataFile, "authored")]
    kinds = settle_kinds(config.kinds, [file.value.kinds for file in data])
    extracted_chapters = [item for file in data for item in _each(file, "chapters")]
    chapters, chapter_faults = stack_chapters(extracted_chapters, list(folder.chapters()))
    rulings = folder.parse_optional(RulingsFile, "rulings.yaml")
    loaded = Game(
        root=folder.root,
        config=config,
        kinds=kinds,
        entries=folder.entries(kinds, data),
        chapters=chapters,
        tables=tuple(item.value for item in folder.unique([item for file in data for item in _each(file, "tables")])),
        errata=tuple(erratum for file in data for erratum in file.value.errata),
        rulings=tuple(folder.unique(_each(rulings, "rulings") if rulings else [])),
        mechanics=tuple(folder.parse_all(MechanicsFile, "procedures")),
        builds=tuple(folder.parse_all(Build, "builds")),
        notation=folder.parse_optional(NotationFile, "notation.yaml"),
        site=folder.parse_optional(SiteFile, "site.yaml"),
    )
    settle_references(loaded)
    recipe = folder.parse_optional(Recipe, RECIPE_FILE)
    folder.report_strays()
    faults = folder.faults + chapter_faults
    return Loaded(loaded, recipe, faults, folder.files, frozenset(folder.lost), folder.lost_ids())


def open_game(game: str | Path) -> Game:
    """A game that loaded whole. Meaning is not checked, and neither is a required field that is simply absent."""
    loaded = load_game(game)
    kept = {entry.key for entry in loaded.game.entries}
    lost = [f for f in errors_in(loaded.diagnostics) if not (f.code == "missing-field" and _is_gap(f, kept))]
    if lost:
        raise InputError(*lost)
    return loaded.game


def _is_gap(fault: Diagnostic, kept: set[str]) -> bool:
    return fault.subject in kept and len(fault.place.keys) == len(("entries", 0))


def read_file(model: type[M], file: Path) -> M:
    """One YAML file that must be wholly right."""
    data, faults = parse_yaml(read_text(file), Place(file))
    value, more_faults = parse(model, {} if data is None else data, Place(file))
    if value is None or errors_in(faults):
        raise InputError(*faults, *more_faults)
    return value


def _each(file: Placed[Any], key: str) -> list[Placed[Any]]:
    return [Placed(item, file.place.at(key, index)) for index, item in enumerate(getattr(file.value, key))]


def _natural_order(path: Path) -> list[Any]:
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"([0-9]+)", path.as_posix()))]


@dataclass
class _Folder:
    """Reads one game's files, and keeps the faults and the list of what it read."""

    root: Path
    faults: list[Diagnostic] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    lost: list[Path] = field(default_factory=list)

    def config(self) -> GameConfig:
        file = self.root / GAME_FILE
        data = self._data(file)
        version = data.get("format") if isinstance(data, dict) else None
        if isinstance(version, str) and re.fullmatch(r"[0-9]{1,9}", version) and int(version) > FORMAT:
            message = f"This game is in format {version}, and this Rulebinder reads up to {FORMAT}. Upgrade Rulebinder."
            raise InputError(Diagnostic("newer-format", message, Place(file, ("format",))))
        config = self._checked(GameConfig, data, file)
        if config is None:
            raise InputError(*self.faults)
        return config.value

    def parse_all(self, model: type[M], folder: str) -> list[Placed[M]]:
        parsed = (self._checked(model, self._data(file), file) for file in self._files_in(folder, YAML_SUFFIXES))
        return [placed for placed in parsed if placed]

    def parse_optional(self, model: type[M], name: str) -> Placed[M] | None:
        file = self.root / name
        return self._checked(model, self._data(file), file) if file.exists() else None

    def chapters(self) -> Iterator[Chapter]:
        for file in self._files_in("rules", (".md", ".markdown")):
            try:
                chapter, faults = read_chapter(file, self._text(file))
            except InputError as error:
                self.faults += error.diagnostics
            else:
                self.faults += faults
                yield chapter

    def entries(self, kinds: dict[str, Kind], data: list[Placed[DataFile]]) -> tuple[Entry, ...]:
        for file in data:
            if file.value.entries and file.value.kind not in kinds:
                self.lost.append(file.place.file)
            if (kind_id := file.value.kind) is None and file.value.entries:
                message = "The field 'kind' is missing. Say what these entries are, as in 'kind: spell'."
                self.faults.append(Diagnostic("missing-field", message, file.place.at("entries").key()))
            elif kind_id and kind_id not in kinds:
                advice = did_you_mean(kind_id, kinds) or f" Declare it under 'kinds' in {GAME_FILE}."
                self.faults.append(
                    Diagnostic("unknown-kind", f"Unknown kind '{kind_id}'.{advice}", file.place.at("kind"))
                )
        by_kind: dict[str, list[Entry]] = {kind_id: [] for kind_id in kinds}
        # A kind that takes aliases from other entries is read after them.
        for kind_id in sorted(kinds, key=lambda each: bool(kinds[each].aliases_from)):
            if kinds[kind_id].aliases_from:
                definitions = {entry.key: entry for entries in by_kind.values() for entry in entries}
                kinds[kind_id] = with_table_aliases(kinds[kind_id], definitions)
            files = [file for file in data if file.value.kind == kind_id]
            layers, faults = read_layers(kind_id, kinds[kind_id], files, self.root / "extracted")
            by_kind[kind_id], more_faults = stack_layers(kind_id, kinds[kind_id], layers)
            self.faults += faults + more_faults
        return tuple(entry for entries in by_kind.values() for entry in entries)

    def unique(self, items: list[Placed[Any]]) -> list[Placed[Any]]:
        first: dict[str, Placed[Any]] = {}
        for item in items:
            if first.setdefault(item.value.id, item) is not item:
                message = f"The id '{item.value.id}' is already used in {first[item.value.id].place.file.name}."
                self.faults.append(Diagnostic("duplicate-id", message, item.place.at("id")))
        return list(first.values())

    def lost_ids(self) -> frozenset[str]:
        names = []
        for file in self.lost:
            with suppress(InputError):
                names += _NAME_LINE.findall(read_text(file) if file.is_file() and is_inside(self.root, file) else "")
        return frozenset(map(slug, names))

    def report_strays(self) -> None:
        """Warn of what looks like game data but stands where nothing reads it."""
        for path in sorted(self.root.iterdir()):
            if path.name.startswith(".") or path.name in (*_TOP_FILES, *_FOLDERS):
                continue
            if path.suffix.lower() in YAML_SUFFIXES:
                self._skipped(path, did_you_mean(path.name, _TOP_FILES) or " Entries belong in authored/.")
            elif path.is_dir() and path.name.casefold().rstrip("s") in (name.rstrip("s") for name in _FOLDERS):
                self._skipped(path, did_you_mean(path.name, _FOLDERS))

    def _skipped(self, path: Path, advice: str) -> None:
        self.faults.append(Diagnostic("skipped-file", f"This was not read.{advice}", Place(path), "warning"))

    def _files_in(self, folder: str, suffixes: tuple[str, ...]) -> Iterator[Path]:
        for path in sorted((self.root / folder).rglob("*"), key=_natural_order):
            if any(part.startswith(".") for part in path.relative_to(self.root).parts):
                continue
            if path.is_dir():
                if path.is_symlink():
                    self._skipped(path, " Links to folders are not followed.")
            elif path.suffix.lower() in suffixes:
                yield path
            elif path.suffix.lower() not in PICTURE_SUFFIXES:
                self._skipped(path, f" Files in {folder}/ end in {suffixes[0]}.")

    def _text(self, file: Path) -> str:
        self.files.append(file)
        if not is_inside(self.root, file) or not file.is_file():
            message = "This is not a plain file inside the game folder. Copy the file in."
            raise InputError(Diagnostic("outside-folder", message, Place(file)))
        return read_text(file)

    def _data(self, file: Path) -> Any:
        """The file's YAML: empty for an empty file, None for a broken one."""
        try:
            data, faults = parse_yaml(self._text(file), Place(file))
        except InputError as error:
            self.faults += error.diagnostics
            return None
        self.faults += faults
        return {} if data is None else data

    def _checked(self, model: type[M], data: Any, file: Path) -> Placed[M] | None:
        """Unknown top-level keys are reported and left out, so that the rest of the file is still checked."""
        if data is None:
            self.lost.append(file)
            return None
        value, faults = parse(model, data, Place(file))
        self.faults += faults
        if value is None and all(fault.code == "unknown-field" and len(fault.place.keys) == 1 for fault in faults):
            value, _ = parse(model, {key: data[key] for key in data if key in model.model_fields}, Place(file))
        if value is None or any(fault.code == "unknown-field" and "'entries'" in fault.message for fault in faults):
            self.lost.append(file)
        return None if value is None else Placed(value, Place(file))
