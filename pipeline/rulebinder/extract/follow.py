"""Follow a recipe through a document: sections, errata, claims, then records."""

from collections.abc import Mapping
from pathlib import Path

from rulebinder.extract.blocks import Document
from rulebinder.extract.claims import share_out
from rulebinder.extract.coverage import Coverage
from rulebinder.extract.errata import apply_errata
from rulebinder.extract.lists.rules import rules_from_examples
from rulebinder.extract.patterns import Matcher
from rulebinder.extract.recipe_check import check_recipe
from rulebinder.extract.records import RecordCollector
from rulebinder.extract.sections import split_sections
from rulebinder.model.files.kinds import Kind
from rulebinder.model.files.recipe import Recipe
from rulebinder.model.findings import InputError, Place, RawFinding
from rulebinder.store.extracted import Extraction


def follow_recipe(
    document: Document, recipe: Recipe, kinds: Mapping[str, Kind], source_file: Path, recipe_place: Place
) -> tuple[Extraction, Coverage, list[RawFinding]]:
    """The extraction, in the source's own wording, and the findings that make it unfit to keep."""
    recipe_findings = list(check_recipe(recipe, kinds, recipe_place))
    if recipe_findings:
        raise InputError(*recipe_findings)
    matcher = Matcher(recipe, recipe_place, len(document.lines))
    sections, dropped_by_recipe = split_sections(document, recipe, matcher)
    corrections, findings = apply_errata(sections, recipe.errata, recipe_place)
    dropped_by_reader = {rule: set(lines) for rule, lines in document.dropped.items()}
    coverage = Coverage(document.lines, dropped=dropped_by_reader | dropped_by_recipe)
    collector = RecordCollector(recipe, kinds, matcher, source_file, coverage, findings, corrections)
    from_examples = rules_from_examples(recipe.examples, sections, recipe_place)
    for section, rule, shares in share_out(sections, recipe, matcher, from_examples):
        collector.add_section(section, rule, shares)
    collector.report_unclaimed(sections)
    return collector.extraction(), coverage, collector.findings
