"""Draft a game from a rulebook: find its lists, write them down as a recipe, and follow that recipe."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulebinder.extract.blocks import Document, Heading, Paragraph
from rulebinder.extract.coverage import Coverage
from rulebinder.extract.draft.chapters import plan_chapters
from rulebinder.extract.draft.plan import plan_kinds
from rulebinder.extract.follow import follow_recipe
from rulebinder.extract.inline import plain
from rulebinder.extract.labels import in_title_case
from rulebinder.extract.lists.examples import ExampleNotFoundError, lists_like
from rulebinder.extract.lists.kinds import ListedKind, sort_into_kinds
from rulebinder.extract.lists.outline import OutlineNode, outline
from rulebinder.extract.lists.survey import Listing, all_candidates, sections_within_entries, survey_book
from rulebinder.extract.lists.usage import Usage
from rulebinder.extract.patterns import Matcher
from rulebinder.extract.sections import split_sections
from rulebinder.model.files.config import FORMAT, GameConfig
from rulebinder.model.files.kinds import settle_kinds
from rulebinder.model.files.recipe import ExampleRule, Recipe
from rulebinder.model.findings import InputError, Place, RawFinding, UsageError
from rulebinder.model.text.names import label_for, slug
from rulebinder.store.extracted import Extraction
from rulebinder.store.folder import RECIPE_FILE

# Plain text has only capitals to mark its headings with.
CAPITALS_LINE = r"[A-ZÀ-Þ][A-ZÀ-Þ0-9 ,'’&/()-]{2,60}:?"

_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,9}")


@dataclass(frozen=True, slots=True)
class Draft:
    """`config` and `recipe` are the data of game.yaml and recipe.yaml. `prose` are the runs that were not taken."""

    document: Document
    config: dict[str, Any]
    recipe: dict[str, Any]
    lists_by_kind: dict[str, ListedKind]
    prose: list[Listing]
    found: Extraction
    coverage: Coverage


def draft_game(document: Document, source: Path, pages: str = "", examples: tuple[ExampleRule, ...] = ()) -> Draft:
    if not any(not isinstance(block, Heading) or block.text for block in document.blocks):
        raise InputError(RawFinding("unreadable-file", "There is no text in it to draft a game from.", Place(source)))
    headings = _heading_patterns(document)
    top = _outline(document, headings)
    usage = Usage(top)
    candidates = all_candidates(top, usage)
    try:
        pointed_to = lists_like(examples, candidates, usage)
    except ExampleNotFoundError as error:
        raise UsageError(str(error)) from None
    survey = survey_book(top, usage, candidates, pointed_to)
    lists_by_kind = sort_into_kinds(survey.lists, usage)
    kinds = plan_kinds(lists_by_kind, examples, is_english=usage.is_english)
    chapters = plan_chapters(top, kinds.entry_rules, sections_within_entries(survey.lists))

    title = _title(document, source)
    config = {"format": FORMAT, "id": slug(title), "title": title, "kinds": kinds.kinds}
    options = {"pages": pages, "headings": headings, "number_repeats": True, "examples": kinds.examples}
    recipe = {"format": FORMAT, "source": slug(source.stem)}
    recipe |= {key: value for key, value in options.items() if value}
    recipe |= {"chapters": chapters.chapters, "sections": chapters.sections}

    found, coverage = _follow(document, source, config, recipe)
    _make_whole_numbers(kinds.kinds, found)
    return Draft(document, config, recipe, lists_by_kind, survey.prose, found, coverage)


def _heading_patterns(document: Document) -> list[str]:
    if any(isinstance(block, Heading) or block.spot.page for block in document.blocks):
        return []
    for block in document.blocks:
        lines = block.text.split("\n") if isinstance(block, Paragraph) else []
        if any(re.fullmatch(CAPITALS_LINE, plain(line)) for line in lines):
            return [CAPITALS_LINE]
    return []


def _outline(document: Document, headings: list[str]) -> OutlineNode:
    recipe = Recipe(source="draft", headings=tuple(headings), sections=())
    sections, _ = split_sections(document, recipe, Matcher(recipe, Place(Path(RECIPE_FILE)), len(document.lines)))
    return outline(sections)


def _follow(
    document: Document, source: Path, config: dict[str, Any], recipe: dict[str, Any]
) -> tuple[Extraction, Coverage]:
    kinds = settle_kinds(GameConfig.model_validate(config).kinds, [])
    place = Place(Path(RECIPE_FILE))
    found, coverage, findings = follow_recipe(document, Recipe.model_validate(recipe), kinds, source, place)
    if findings:
        raise InputError(*findings)
    return found, coverage


def _title(document: Document, source: Path) -> str:
    """What a Markdown file calls itself, or the first heading if it opens the book and no other is as high."""
    if document.title and not document.regions:
        return document.title
    headings = [block for block in document.blocks if isinstance(block, Heading) and block.text]
    if headings and (headings[0].spot.page or 1) == 1:
        first, *others = headings
        if all(other.level > first.level for other in others):
            return in_title_case(first.text)
    return document.title or label_for(source.stem.encode(errors="replace").decode()).strip() or "Draft"


def _make_whole_numbers(kinds: dict[str, dict[str, Any]], found: Extraction) -> None:
    """A labelled field whose values all prove to be whole numbers becomes an `integer`, in its kind and its records."""
    for kind, settings in kinds.items():
        for name, field in settings.get("fields", {}).items():
            records = [record for record in found.entries.get(kind, ()) if name in record]
            if "label" in field and records and all(_WHOLE_NUMBER.fullmatch(record[name]) for record in records):
                field["type"] = "integer"
                for record in records:
                    record[name] = int(record[name])
