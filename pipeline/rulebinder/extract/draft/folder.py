"""Write a draft as a game folder."""

from pathlib import Path

from rulebinder.extract.draft.game import Draft
from rulebinder.extract.draft.report import report_text
from rulebinder.extract.draft.review_page import REVIEW_PAGE, review_page
from rulebinder.store.atomic import output_folder
from rulebinder.store.extracted import write_extraction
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


def write_draft(draft: Draft, source: Path, out: Path, *, debug: bool = False) -> None:
    """`out` must be new, empty, or an earlier draft that nobody has edited."""
    with output_folder(out, keep_edits=True) as folder:
        (folder / GAME_FILE).write_bytes((_GAME_HEADER + dump_yaml(draft.config)).encode())
        (folder / RECIPE_FILE).write_bytes((_RECIPE_HEADER + dump_yaml(draft.recipe)).encode())
        (folder / REPORT_FILE).write_bytes(report_text(draft).encode(errors="replace"))
        write_extraction(folder, draft.found)
        write_game_schemas(load_game(folder).game)
        if debug:
            _write_debug_folder(draft, source, folder / DEBUG_FOLDER)


def _write_debug_folder(draft: Draft, source: Path, folder: Path) -> None:
    folder.mkdir()
    picture_shapes = {}
    if draft.document.regions:
        from rulebinder.extract.pdf.pictures import write_pictures  # Deferred: slow to import.

        picture_shapes = write_pictures(source, draft.document.regions, folder)
    (folder / REVIEW_PAGE).write_bytes(review_page(draft, source, picture_shapes).encode(errors="replace"))
