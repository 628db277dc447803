"""Read a source document by its game's recipe."""

from dataclasses import dataclass
from pathlib import Path

from rulebinder.extract.blocks import Document, Progress
from rulebinder.extract.coverage import Coverage
from rulebinder.extract.follow import follow_recipe
from rulebinder.extract.omit_wording import facts_only
from rulebinder.extract.readers import read_document
from rulebinder.model.files.recipe import Recipe
from rulebinder.model.findings import InputError, Place, RawFinding, errors_in
from rulebinder.model.game import Game
from rulebinder.store.extending.bases import Bases
from rulebinder.store.extracted import Extraction
from rulebinder.store.folder import RECIPE_FILE
from rulebinder.store.load import load_game


@dataclass(frozen=True, slots=True)
class Reading:
    """One run of a recipe. It must not be stored if there are `findings`."""

    game: Game
    recipe: Recipe
    document: Document
    verbatim: Extraction
    coverage: Coverage
    findings: list[RawFinding]

    @property
    def to_store(self) -> Extraction:
        if self.recipe.wording == "facts":
            return facts_only(self.verbatim, self.recipe.mentions)
        return self.verbatim


def read_by_recipe(
    source: Path,
    game: str | Path,
    bases: Bases = (),
    *,
    errata: bool = True,
    pages: str = "",
    progress: Progress | None = None,
) -> Reading:
    loaded = load_game(game, bases)
    unreadable = [finding for finding in errors_in(loaded.findings) if _stops_the_run(finding, loaded.game)]
    if unreadable:
        raise InputError(*unreadable)
    if loaded.recipe is None:
        message = "This game has no recipe. To draft a game and its recipe, use --out without --game."
        raise InputError(RawFinding("unreadable-file", message, Place(loaded.game.root / RECIPE_FILE)))
    recipe, place = loaded.recipe.value, loaded.recipe.place
    if not errata:
        recipe = recipe.model_copy(update={"errata": ()})
    document = read_document(source, pages or recipe.pages, progress, recipe.glyphs)
    kinds = loaded.game.with_private_fields().kinds
    extraction, coverage, findings = follow_recipe(document, recipe, kinds, source, place)
    return Reading(loaded.game, recipe, document, extraction, coverage, findings)


def _stops_the_run(error: RawFinding, game: Game) -> bool:
    """Errors in entries must not stop the run that may mend them. An unreadable file of the author's must."""
    if error.subject or error.code == "orphan-overlay":
        return False
    return not error.place.file.is_relative_to(game.root / "extracted")
