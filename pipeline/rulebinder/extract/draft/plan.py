"""Turn a book's lists into a game's kinds and a recipe's rules, as the data of their YAML files."""

import re
from dataclasses import dataclass, field
from statistics import median
from typing import Any

from rulebinder.extract.lists.candidates import Candidate
from rulebinder.extract.lists.kinds import ListedKind
from rulebinder.extract.lists.outline import OutlineNode
from rulebinder.extract.lists.rules import RuleData, dividers_in, entry_rule, group_titles
from rulebinder.extract.lists.shape import labels_of
from rulebinder.extract.lists.survey import Listing
from rulebinder.model.files.kinds import BUILT_IN_FIELDS
from rulebinder.model.files.recipe import ExampleRule
from rulebinder.model.text.names import label_for, slug

GROUP_FIELD, TAGS_FIELD = "group", "tags"
# A label becomes a field if this share of a kind's entries have it, with a value of up to so many words.
LEAST_LABEL_SHARE, LONGEST_FIELD = 0.3, 14
MOST_FIELDS = 12
# In words. Entries longer than a card can hold, even on its continuations, are not printed.
USUAL_CARD, LONGEST_CARD = 220, 700


@dataclass(slots=True)
class KindsPlan:
    """`kinds` is for game.yaml, and the others are for the recipe."""

    kinds: dict[str, dict[str, Any]] = field(default_factory=dict)
    entry_rules: dict[OutlineNode, list[RuleData]] = field(default_factory=dict)
    examples: list[RuleData] = field(default_factory=list)


def plan_kinds(by_kind: dict[str, ListedKind], examples: tuple[ExampleRule, ...], *, is_english: bool) -> KindsPlan:
    plan = KindsPlan()
    for kind, listed in by_kind.items():
        listings = listed.listings
        runs = [listing.run for listing in listings]
        labels = _labels(runs)
        groups = group_titles(listings)
        group_field = GROUP_FIELD if groups or any(map(dividers_in, runs)) else None
        plan.kinds[kind] = _kind_settings(listings, labels, group_field)
        if not is_english:
            # The id has lost its accents, and would be given an English plural.
            plan.kinds[kind] |= {"label": label_for(listed.words), "plural": label_for(listed.words)}
        shared = {"labels": labels} if labels else {}
        for example in examples:
            if example.kind == kind:
                grouping = {"group": group_field} if group_field else {}
                plan.examples.append({"kind": kind, "like": example.like, **grouping, **shared})
        for listing in listings:
            if listing.kind:
                continue
            rule = entry_rule(listing.run, kind, group_field, groups.get(listing, ""))
            if listing.run.layout == "rows":
                rule["tags"] = [{"match": "(?P<tag>.+)", "set": {TAGS_FIELD: "{tag}"}}]
            if labels:
                rule["labels"] = dict(labels)  # A copy, or the file would have an anchor in its place.
            plan.entry_rules.setdefault(listing.run.node, []).append(rule)
    return plan


def _labels(runs: list[Candidate]) -> dict[str, str]:
    """The labels that many entries have, with short values, and the field for each."""
    values: dict[str, list[str]] = {}
    for run in runs:
        for label, value in _labelled_values(run):
            values.setdefault(label.rstrip(": "), []).append(value)
    fewest = max(2, LEAST_LABEL_SHARE * sum(len(run.members) for run in runs))
    usual = []
    for label, seen in values.items():
        is_short = median(len(value.split()) for value in seen) <= LONGEST_FIELD
        if re.search(r"\w", label) and len(seen) >= fewest and is_short:
            usual.append(label)
    return {label: _field_name(label) for label in usual[:MOST_FIELDS]}


def _labelled_values(run: Candidate) -> list[tuple[str, str]]:
    pairs: list[tuple[str, str]] = []
    for member in run.members:
        if run.layout == "columns":
            cells = list(zip(run.headers[0], member.lines[0].cells, strict=False))
            del cells[run.name_column]
            pairs += cells
        else:
            pairs += labels_of(member.lines).items()
    return pairs


def _field_name(label: str) -> str:
    name = slug(label).replace("-", "_")
    return f"printed_{name}" if name in (*BUILT_IN_FIELDS, GROUP_FIELD, TAGS_FIELD) else name


def _kind_settings(listings: list[Listing], labels: dict[str, str], group_field: str | None) -> dict[str, Any]:
    sizes = []
    for listing in listings:
        sizes += [member.word_count for member in listing.run.members]
    settings: dict[str, Any] = {}
    is_doubtful = all(listing.verdict.is_doubtful for listing in listings)
    if not is_doubtful and median(sizes) <= USUAL_CARD and max(sizes) <= LONGEST_CARD:
        settings["card"] = True
    # The text keeps its labelled lines, so showing the fields too would say everything twice.
    fields: dict[str, Any] = {name: {"label": label, "hidden": True} for label, name in labels.items()}
    if group_field:
        settings["group_by"] = group_field
        fields[group_field] = {}
    if any(listing.run.layout == "rows" and not listing.kind for listing in listings):
        fields[TAGS_FIELD] = {"many": True}
    if fields:
        settings["fields"] = fields
    return settings
