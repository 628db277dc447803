"""Check that a recipe speaks of kinds, fields, chapters and groups that exist."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from rulebinder.extract.fields import PLACEHOLDER
from rulebinder.model.files.kinds import Kind, unknown_kind
from rulebinder.model.files.recipe import EntryRule, ExampleRule, Recipe
from rulebinder.model.findings import Place, RawFinding, did_you_mean


def check_recipe(recipe: Recipe, kinds: Mapping[str, Kind], place: Place) -> Iterator[RawFinding]:
    for index, kind in enumerate(recipe.mentions.kinds):
        if kind not in kinds:
            yield unknown_kind(kind, kinds, place.at("mentions", "kinds", index))
    for index, example in enumerate(recipe.examples):
        yield from _check_example(example, kinds, place.at("examples", index))
    for index, section in enumerate(recipe.sections):
        if section.chapter and section.chapter not in recipe.chapters:
            advice = did_you_mean(section.chapter, recipe.chapters) or " List it under 'chapters'."
            message = f"There is no chapter '{section.chapter}'.{advice}"
            yield RawFinding("dead-reference", message, place.at("sections", index, "chapter"))
        for position, rule in enumerate(section.entries):
            yield from _check_rule(rule, kinds, place.at("sections", index, "entries", position))


def _unknown_field(name: str, kind: Kind, place: Place) -> RawFinding:
    message = f"The kind {kind.label} has no field '{name}'.{did_you_mean(name, kind.fields)}"
    return RawFinding("unknown-field", message, place)


def _check_example(example: ExampleRule, kinds: Mapping[str, Kind], place: Place) -> Iterator[RawFinding]:
    if example.kind not in kinds:
        yield unknown_kind(example.kind, kinds, place.at("kind"))
        return
    kind = kinds[example.kind]
    if example.group and example.group not in kind.fields:
        yield _unknown_field(example.group, kind, place.at("group"))
    yield from _check_labels(example.labels, kind, place.at("labels"))


def _check_labels(labels: Mapping[str, str], kind: Kind, place: Place) -> Iterator[RawFinding]:
    for label, name in labels.items():
        if name not in kind.fields:
            yield _unknown_field(name, kind, place.at(label))


def _check_rule(rule: EntryRule, kinds: Mapping[str, Kind], place: Place) -> Iterator[RawFinding]:
    if rule.kind not in kinds:
        yield unknown_kind(rule.kind, kinds, place.at("kind"))
        return
    kind = kinds[rule.kind]
    yield from _check_settings(rule.set, rule.name or "", kind, place.at("set"))
    yield from _check_labels(rule.labels, kind, place.at("labels"))
    for key, patterns in (("tags", rule.tags), ("text", rule.text), ("captions", rule.captions)):
        for index, pattern in enumerate(patterns):
            yield from _check_settings(pattern.set, pattern.match, kind, place.at(key, index, "set"))


def _check_settings(settings: Mapping[str, Any], pattern: str, kind: Kind, place: Place) -> Iterator[RawFinding]:
    groups = re.compile(pattern).groupindex
    for name, template in settings.items():
        if name not in kind.fields:
            yield _unknown_field(name, kind, place.at(name).key())
        for group in PLACEHOLDER.findall(str(template)):
            if group not in groups:
                message = f"The pattern has no group (?P<{group}>...).{did_you_mean(group, groups)}"
                yield RawFinding("bad-value", message, place.at(name))
