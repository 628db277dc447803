"""Typst, confined to a temporary folder that holds our templates, the data, and copies of the game's files."""

import json
import re
import shutil
import tempfile
import weakref
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import partial
from itertools import count
from pathlib import Path
from threading import Lock, Thread, local
from typing import Any, NamedTuple

import typst

from rulebinder.cards.designs.fonts import packaged_fonts
from rulebinder.cards.faces.assets import ART_FOLDER, Assets
from rulebinder.cards.faces.face import as_json
from rulebinder.cards.faces.templates import content_of
from rulebinder.cards.pictures.reading import Photo
from rulebinder.cards.pictures.stand_ins import stand_in_for
from rulebinder.model.findings import InputError, Place, RawFinding, RulebinderError
from rulebinder.store.files import RESOURCES

TEMPLATES = RESOURCES / "site_templates" / "cards"
# A game's own files never have hidden names here, so they cannot take the place of ours.
_OURS = ".rulebinder"
_FONTS = ".fonts"
_KEPT = ".pdfs"
# With the run before them, these are ten.
_EMPTY_RUNS = 9
_SPOT = re.compile(r"(?:┌─| at) (?P<file>[^\n]+?):(?P<line>\d+):(?P<column>\d+)")
_UNDRAWABLE = re.compile(r'could not be displayed.*?\d+ │ #"\\u\{([0-9a-f]+)\}"', re.DOTALL)


class CardSide(NamedTuple):
    """One side of one card: a page, counted from 1, of a PDF in the project."""

    file: str
    number: int


class _ThreadState(local):
    def __init__(self) -> None:
        self.folder: Path | None = None
        self.compilers: dict[str, typst.Compiler] = {}


class TypstProject:
    """Many threads may use it at once. Each has a folder of its own for our Typst files and their data."""

    def __init__(self, assets: Assets) -> None:
        self.assets = assets
        # How finely each photo has come out, in each PDF that has been written.
        self.photo_dpis: list[tuple[Photo, float]] = []
        self._root = Path(tempfile.mkdtemp(prefix="rulebinder-cards-")).resolve()
        weakref.finalize(self, shutil.rmtree, self._root, ignore_errors=True)
        self._thread = _ThreadState()
        self._numbers = count(1)
        self._copying = Lock()
        self._copied: set[str] = set()
        self._is_stuck = False
        for font in assets.fonts():
            _write(self._root / _FONTS / font.name, content_of(font))
        font_folders = [self._root / _FONTS, *packaged_fonts(assets.game)]
        self._fonts = typst.Fonts(include_system_fonts=False, font_paths=font_folders)
        self.own_fonts = self._own_families()

    @property
    def photos(self) -> dict[str, Photo]:
        """All that its PDFs may hold stand-ins for, by their digests."""
        return {photo.digest: photo for photo in self.assets.photos.values()}

    def store(self, name: str, data: bytes) -> None:
        """Puts a file where our Typst files can read it by this name, in this thread."""
        _write(self._folder() / name, data)

    def keep(self, pdf: bytes) -> str:
        """Gives a name by which any thread can find the PDF from now on."""
        name = f"/{_KEPT}/{next(self._numbers)}.pdf"
        _write(self.path_of(name), pdf)
        return name

    def path_of(self, name: str) -> Path:
        return self._root / name.removeprefix("/")

    def load(self, job: Any) -> None:
        """Sets the data for this thread's calls that follow."""
        with self._copying:
            for name in self.assets.files.keys() - self._copied:
                _write(self.path_of(name), content_of(self.assets.files[name]))
                self._copied.add(name)
            for name in self.assets.photos.keys() - self._copied:
                _write(self.path_of(name), stand_in_for(self.assets.photos[name]))
                self._copied.add(name)
        self.store("job.json", as_json(job).encode())

    def reports(self, main: str, seconds: float | None = None) -> list[dict[str, Any]]:
        """The values that a document marks with <report>. Its layout is remembered, so `pdf` then costs little.

        Raises TimeoutError after `seconds`, and from then on.
        """
        if self._is_stuck:
            raise TimeoutError
        query = partial(self._compiler(main).query, "<report>", field="value")
        try:
            answer = query() if seconds is None else _in_background(query).result(seconds)
        except TimeoutError:
            self._is_stuck = True
            raise
        except RuntimeError as error:
            self.pdf(main)  # A failed query names no line, and a failed compilation does.
            raise TypesettingError(str(error)) from None
        return list(json.loads(answer))

    def pdf(self, main: str) -> bytes:
        try:
            made, warnings = self._compiler(main).compile_with_warnings(format="pdf", pdf_tags=False)
        except typst.TypstError as error:
            raise self._explain(error) from None
        for warning in warnings:
            place = self._designers_line(warning.diagnostic)
            if place:
                message = f"Typst says: {warning.message}."
                self.assets.warnings.append(RawFinding("bad-template", message, place, "warning"))
        assert isinstance(made, bytes)
        return made

    def free_memory(self) -> None:
        """Typst keeps all that it worked out in its last ten runs, and has no way to forget but to run again."""
        for _ in range(_EMPTY_RUNS):
            self._compiler("empty.typ").compile(format="pdf")

    def undrawable(self, letters: Iterable[str]) -> set[str]:
        """The letters that no font has. Typst prints a box for one in silence, but PDF/A makes it own up."""
        lines = [f'#"\\u{{{ord(letter):x}}}"' for letter in sorted(letters)]
        try:
            source = "\n\n".join(lines).encode()
            typst.compile(source, root=None, font_paths=self._fonts, pdf_standards=["a-2b"], timestamp=0)
        except typst.TypstError as error:
            return {chr(int(code, 16)) for code in _UNDRAWABLE.findall(error.diagnostic)}
        return set()

    def _own_families(self) -> list[str]:
        """The families in the game's font files. A file that gave none is warned of."""
        families, read_files = set(), set()
        for font in self._fonts.fonts():
            if font.path and Path(font.path).is_relative_to(self._root):
                families.add(font.family)
                read_files.add(Path(font.path).name)
        for file in self.assets.fonts():
            if file.name not in read_files:
                message = "This font cannot be read, so it is not used. Replace it with a .ttf or .otf file."
                self.assets.warnings.append(RawFinding("unreadable-file", message, Place(file), "warning"))
        return sorted(families)

    def _folder(self) -> Path:
        if self._thread.folder is None:
            self._thread.folder = self._root / f"{_OURS}-{next(self._numbers)}"
            shutil.copytree(TEMPLATES, self._thread.folder, copy_function=shutil.copyfile)
        return self._thread.folder

    def _compiler(self, main: str) -> typst.Compiler:
        compilers = self._thread.compilers
        if main not in compilers:
            compilers[main] = typst.Compiler(self._folder() / main, root=self._root, font_paths=self._fonts)
        return compilers[main]

    def _explain(self, error: typst.TypstError) -> RulebinderError:
        first = error.diagnostic.partition("\nerror: ")[0]
        message = first.partition("\n")[0].removeprefix("error: ").replace(str(self._root), "")
        # Advice about Typst's own command line is of no use to a designer.
        if error.hints and "--root" not in error.hints[0]:
            message += f"; {error.hints[0]}"
        place = self._designers_line(first)
        if place:
            return TemplateError(RawFinding("bad-template", f"Typst says: {message}.", place))
        return TypesettingError(message)

    def _designers_line(self, report: str) -> Place | None:
        for spot in _SPOT.finditer(report):
            _, _, below_root = spot["file"].replace("\\", "/").rpartition(self._root.name)
            name = "/" + below_root.lstrip("/")
            if name in self.assets.files and not name.startswith(ART_FOLDER):
                return Place(self.assets.files[name], line=int(spot["line"]), column=int(spot["column"]) + 1)
        return None


class TemplateError(InputError):
    """A failure at a line of a designer's file."""


class TypesettingError(RulebinderError):
    """A failure that Typst lays at no line of a designer's file."""


def _in_background(work: Callable[[], str]) -> Future[str]:
    """Typst cannot be interrupted, only abandoned. An executor's thread would keep the process from ending."""
    outcome: Future[str] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    Thread(target=run, daemon=True).start()
    return outcome


def _write(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)
