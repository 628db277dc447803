"""The files of a game folder, each read and checked against its model. An invalid file stops no other."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

from rulebinder.model.files.config import FORMAT, GameConfig
from rulebinder.model.files.record import Placed
from rulebinder.model.findings import InputError, Place, RawFinding, errors_in
from rulebinder.model.game import Chapter
from rulebinder.model.parsing import parse
from rulebinder.model.text.names import slug
from rulebinder.store.chapters import read_chapter
from rulebinder.store.files import GAME_FILE, PICTURE_SUFFIXES, is_inside, is_litter, read_bytes, read_text
from rulebinder.store.text import DecodedText, decode_text
from rulebinder.store.yaml_reader import parse_yaml

M = TypeVar("M", bound=BaseModel)
# A YAML file that has been read, and not yet checked.
Document = Placed[Any]
YAML_SUFFIXES = (".yaml", ".yml")
RECIPE_FILE = "recipe.yaml"
PHRASES_FILE = "phrases.yaml"
# Where a game's data is read from. A YAML file beside these, or entries in another folder, are reported as skipped.
TOP_FILES = (GAME_FILE, RECIPE_FILE, "rulings.yaml", "notation.yaml", "site.yaml", "balance.yaml", PHRASES_FILE)
FOLDERS = ("extracted", "authored", "rules", "procedures", "builds", "encounters")
_NAME_LINE = re.compile(r"\b(?:id|name): *([^\n,:#}]+)")


def skipped(path: Path, advice: str) -> RawFinding:
    return RawFinding("skipped-file", f"This was not read.{advice}", Place(path), "warning")


def _natural_order(path: Path) -> list[Any]:
    """A key that sorts `2-combat` before `10-magic`."""
    parts: list[Any] = re.split(r"([0-9]+)", path.as_posix())
    # The split puts the runs of digits at the odd positions.
    parts[1::2] = [int(digits) for digits in parts[1::2]]
    return parts


@dataclass
class Folder:
    """Reads one game's files, and keeps the findings and the list of what it read. `unread` folders count as empty."""

    root: Path
    unread: tuple[str, ...] = ()
    findings: list[RawFinding] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    lost: list[Path] = field(default_factory=list)

    def config_document(self) -> Document:
        config = self._document(self.root / GAME_FILE)
        if config is None:
            raise InputError(*self.findings)
        version = config.value.get("format") if isinstance(config.value, dict) else None
        if isinstance(version, str) and re.fullmatch(r"[0-9]{1,9}", version) and int(version) > FORMAT:
            message = f"This game is in format {version}, and this Rulebinder reads up to {FORMAT}. Upgrade Rulebinder."
            raise InputError(RawFinding("newer-format", message, config.place.at("format")))
        return config

    def config(self, document: Document) -> Placed[GameConfig]:
        config = self.checked(GameConfig, document)
        if config is None:
            raise InputError(*self.findings)
        return config

    def document(self, name: str) -> Document | None:
        file = self.root / name
        return self._document(file) if file.exists() else None

    def documents_in(self, folder: str) -> Iterator[Document]:
        for file in self._files_in(folder, YAML_SUFFIXES):
            document = self._document(file)
            if document:
                yield document

    def parse_all(self, model: type[M], folder: str) -> list[Placed[M]]:
        parsed = (self.checked(model, document) for document in self.documents_in(folder))
        return [placed for placed in parsed if placed]

    def parse_optional(self, model: type[M], name: str) -> Placed[M] | None:
        document = self.document(name)
        return self.checked(model, document) if document else None

    def chapters(self) -> Iterator[Chapter]:
        for file in self._files_in("rules", (".md", ".markdown")):
            try:
                chapter, findings = read_chapter(file, self._decoded(file).text)
            except InputError as error:
                self.findings += error.findings
            else:
                self.findings += findings
                yield chapter

    def unique(self, items: list[Placed[Any]]) -> list[Placed[Any]]:
        first: dict[str, Placed[Any]] = {}
        for item in items:
            if first.setdefault(item.value.id, item) is not item:
                message = f"The id '{item.value.id}' is already used in {first[item.value.id].place.file.name}."
                self.findings.append(RawFinding("duplicate-id", message, item.place.at("id")))
        return list(first.values())

    def lost_ids(self) -> frozenset[str]:
        names = []
        for file in self.lost:
            if file.is_file() and is_inside(self.root, file):
                with suppress(InputError):
                    names += _NAME_LINE.findall(read_text(file))
        return frozenset(map(slug, names))

    def _files_in(self, folder: str, suffixes: tuple[str, ...]) -> Iterator[Path]:
        if folder in self.unread:
            return
        for path in sorted((self.root / folder).rglob("*"), key=_natural_order):
            if is_litter(path) or any(part.startswith(".") for part in path.relative_to(self.root).parts):
                continue
            if path.is_dir():
                if path.is_symlink():
                    self.findings.append(skipped(path, " Links to folders are not followed."))
            elif path.suffix.lower() in suffixes:
                yield path
            elif path.suffix.lower() not in PICTURE_SUFFIXES:
                self.findings.append(skipped(path, f" Files in {folder}/ end in {suffixes[0]}."))

    def _decoded(self, file: Path) -> DecodedText:
        self.files.append(file)
        if not is_inside(self.root, file) or not file.is_file():
            message = "This is not a plain file inside the game folder. Copy the file in."
            raise InputError(RawFinding("outside-folder", message, Place(file)))
        decoded = decode_text(read_bytes(file), file)
        self.findings += decoded.findings
        return decoded

    def _document(self, file: Path) -> Document | None:
        data = self._data(file)
        if data is None:
            self.lost.append(file)
            return None
        return Placed(data, Place(file))

    def _data(self, file: Path) -> Any:
        """The file's YAML: empty for an empty file, None for a broken one."""
        try:
            decoded = self._decoded(file)
            if errors_in(decoded.findings):
                return None
            data, findings = parse_yaml(decoded.text, Place(file))
        except InputError as error:
            self.findings += error.findings
            return None
        self.findings += findings
        return {} if data is None else data

    def checked(self, model: type[M], document: Document) -> Placed[M] | None:
        """Unknown top-level keys are reported and left out, so that the rest of the file is still checked."""
        data, place = document.value, document.place
        value, findings = parse(model, data, place)
        self.findings += findings
        if value is None and all(_is_unknown_top_key(finding) for finding in findings):
            known = {key: data[key] for key in data if key in model.model_fields}
            value, _ = parse(model, known, place)
        if value is None:
            self.lost.append(place.file)
            return None
        # A list under a misspelt key is most likely the file's entries.
        unknown_keys = data.keys() - model.model_fields.keys()
        if any(isinstance(data[key], list) for key in unknown_keys):
            self.lost.append(place.file)
        return Placed(value, place)


def _is_unknown_top_key(finding: RawFinding) -> bool:
    return finding.code == "unknown-field" and len(finding.place.keys) == 1
