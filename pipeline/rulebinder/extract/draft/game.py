"""Draft a game folder from a rulebook."""

import re
from dataclasses import dataclass
from pathlib import Path

from rulebinder.extract.blocks import Document, Heading, Progress
from rulebinder.extract.coverage import Coverage
from rulebinder.extract.draft.outline import heading_patterns, outline
from rulebinder.extract.draft.plan import Data, make_plan
from rulebinder.extract.draft.report import list_doubts, report_text
from rulebinder.extract.draft.survey import find_listings
from rulebinder.extract.follow import follow_recipe
from rulebinder.extract.labels import in_title_case
from rulebinder.extract.readers import is_pdf, read_document
from rulebinder.model.files.config import FORMAT, GameConfig
from rulebinder.model.files.kinds import settle_kinds
from rulebinder.model.files.recipe import Recipe
from rulebinder.model.findings import InputError, Place, RawFinding, UsageError
from rulebinder.model.text.names import label_for, slug
from rulebinder.store.atomic import check_output_folder, output_folder
from rulebinder.store.extracted import Extraction, write_extraction
from rulebinder.store.files import GAME_FILE
from rulebinder.store.folder import RECIPE_FILE
from rulebinder.store.load import load_game
from rulebinder.store.schemas import write_game_schemas
from rulebinder.store.yaml_writer import dump_yaml

REPORT_FILE = "draft-report.txt"
DEBUG_FOLDER = "debug"

_GAME_HEADER = """\
# yaml-language-server: $schema=schemas/game.schema.json
# A draft. Add `credit` and `licence`. If you rename a kind or a field, rename it in recipe.yaml too.
"""
_RECIPE_HEADER = """\
# yaml-language-server: $schema=schemas/recipe.schema.json
# How the rulebook is read. After a change, run: rulebinder extract SOURCE --game THIS_FOLDER
# To turn a list back into prose, delete its `entries`. To keep some names out of a list, add them to `unless`.
"""


@dataclass(frozen=True, slots=True)
class Draft:
    found: Extraction
    coverage: Coverage
    doubts: list[str]


def draft_game(
    source: Path, out: Path, *, pages: str = "", debug: bool = False, progress: Progress | None = None
) -> Draft:
    """Writes `out`, which must be new, empty, or an earlier draft that nobody has edited."""
    if debug and source.is_file() and not is_pdf(source):
        raise UsageError("--debug draws the pages of a PDF, and this is not one.")
    check_output_folder(out, keep_edits=True)
    document = read_document(source, pages, progress)
    if not any(not isinstance(block, Heading) or block.text for block in document.blocks):
        raise InputError(RawFinding("unreadable-file", "There is no text in it to draft a game from.", Place(source)))
    top = outline(document)
    listings, prose = find_listings(top)
    plan = make_plan(top, listings)
    title = _title(document, source)
    config = {"format": FORMAT, "id": slug(title), "title": title, "kinds": plan.kinds}
    options = {"pages": pages, "headings": list(heading_patterns(document)), "number_repeats": True}
    recipe = {"format": FORMAT, "source": slug(source.stem), **{key: value for key, value in options.items() if value}}
    recipe |= {"chapters": plan.chapters, "sections": plan.sections}

    def follow() -> tuple[Extraction, Coverage, list[RawFinding]]:
        kinds = settle_kinds(GameConfig.model_validate(config).kinds, [])
        return follow_recipe(document, Recipe.model_validate(recipe), kinds, source, Place(out / RECIPE_FILE))

    _mark_whole_numbers(plan.kinds, follow()[0])
    found, coverage, findings = follow()
    if findings:
        raise InputError(*findings)
    doubts = list_doubts(document, listings, found)
    report = report_text(document, listings, prose, found, coverage, doubts)
    with output_folder(out, keep_edits=True) as folder:
        (folder / GAME_FILE).write_bytes((_GAME_HEADER + dump_yaml(config)).encode())
        (folder / RECIPE_FILE).write_bytes((_RECIPE_HEADER + dump_yaml(recipe)).encode())
        (folder / REPORT_FILE).write_bytes(report.encode(errors="replace"))
        write_extraction(folder, found)
        write_game_schemas(load_game(folder).game)
        if debug:
            from rulebinder.extract.pdf.pictures import write_pictures  # Deferred: slow to import.

            write_pictures(source, document.regions, folder / DEBUG_FOLDER)
    return Draft(found, coverage, doubts)


def _title(document: Document, source: Path) -> str:
    """The first heading, if it opens the book and no other is as high. Otherwise what the file calls itself."""
    headings = [block for block in document.blocks if isinstance(block, Heading) and block.text]
    if headings and (headings[0].spot.page or 1) == 1 and all(h.level > headings[0].level for h in headings[1:]):
        return in_title_case(headings[0].text)
    return document.title or label_for(source.stem.encode(errors="replace").decode()).strip() or "Draft"


def _mark_whole_numbers(kinds: dict[str, Data], found: Extraction) -> None:
    for kind, settings in kinds.items():
        for name, field in settings.get("fields", {}).items():
            values = [record[name] for record in found.entries.get(kind, ()) if name in record]
            if "label" in field and values and all(re.fullmatch(r"-?[0-9]{1,9}", value) for value in values):
                field["type"] = "integer"
