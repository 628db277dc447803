"""A list as a rule of a recipe, in the data of its YAML file."""

import re
from collections import Counter
from typing import Any

from rulebinder.extract.inline import plain
from rulebinder.extract.labels import in_title_case
from rulebinder.extract.lists.candidates import Candidate
from rulebinder.extract.lists.evidence import is_divider
from rulebinder.extract.lists.examples import ExampleNotFoundError, lists_like
from rulebinder.extract.lists.outline import OutlineNode, outline
from rulebinder.extract.lists.survey import Listing, all_candidates
from rulebinder.extract.lists.usage import LONGEST_ARTICLE, Usage
from rulebinder.extract.sections import CELL_JOINT, Section, header_and_rows, tables_in
from rulebinder.model.files.recipe import EntryRule, ExampleRule
from rulebinder.model.findings import InputError, Place, RawFinding

RuleData = dict[str, Any]


def literal(words: str) -> str:
    """A pattern for just these words, with no more backslashes than it needs."""
    return re.sub(r"[.^$*+?{}\[\]\\|()]", r"\\\g<0>", words)


def _any_of(texts: list[str]) -> str:
    return "|".join(dict.fromkeys(literal(plain(text)) for text in texts))


def group_titles(listings: list[Listing]) -> dict[Listing, str]:
    """The title of each part of a kind, unless all have the same. One that several have takes the title above it."""
    nodes = {listing: _titled_section(listing.run) for listing in listings}
    uses = Counter(node.title for node in set(nodes.values()))
    titles = {}
    for listing, node in nodes.items():
        shown = node.lineage()[:2] if uses[node.title] > 1 else [node]
        titles[listing] = ": ".join(in_title_case(each.title) for each in reversed(shown))
    return titles if len(set(titles.values())) > 1 else {}


def _titled_section(run: Candidate) -> OutlineNode:
    return run.node.parent if run.layout == "section" and run.node.parent else run.node


def entry_rule(run: Candidate, kind: str, group_field: str | None, group: str) -> RuleData:
    """Without its `labels`, which all the parts of a kind share."""
    rule: RuleData = {"layout": run.layout, "kind": kind}
    if run.layout == "headings" and len(run.others) > len(run.members):
        rule["name"] = _any_of(run.names)
    elif run.others:
        rule["unless"] = _any_of(list(run.others))
    if run.layout == "columns":
        rule |= _table_keys(run)
    if run.layout == "labelled" and any(name[0].islower() for name in run.names):
        rule["small_letters"] = True
    # A short word in capitals is more likely an abbreviation.
    in_capitals = [name for name in run.names if name.isupper() and len(name) > LONGEST_ARTICLE]
    if len(in_capitals) > len(run.members) / 2:
        rule["title_case"] = True
    if group_field:
        rule |= _group_keys(run, group_field, group.replace("{", "(").replace("}", ")"))
    return rule


def _table_keys(run: Candidate) -> RuleData:
    keys: RuleData = {}
    all_headers = [header_and_rows(table)[0] for table in tables_in(run.node.lines)]
    if len(all_headers) > len(run.headers):
        keys["header"] = _any_of([CELL_JOINT.join(header) for header in run.headers])
    if run.name_column:
        keys["name_column"] = run.name_column + 1
    return keys


def dividers_in(run: Candidate) -> list[str]:
    """Lines such as `Level 2` between run-in names, if there are several."""
    texts = [plain(line.text) for line in run.node.lines if line.shape == "prose"]
    dividers = [text for text in texts if is_divider(text)]
    return dividers if run.layout == "labelled" and len(dividers) > 1 else []


def _group_keys(run: Candidate, field: str, group: str) -> RuleData:
    keys: RuleData = {"set": {field: group}} if group else {}
    dividers = dividers_in(run)
    if dividers:
        value = f"{group} {{group}}".strip()
        keys["captions"] = [{"match": f"^(?P<group>{_any_of(dividers)})$", "set": {field: value}}]
    return keys


def rules_from_examples(
    examples: tuple[ExampleRule, ...], sections: list[Section], recipe_place: Place
) -> dict[Section, list[EntryRule]]:
    """What a recipe's `examples` come to in each section of this source."""
    if not examples or not sections:
        return {}
    top = outline(sections)
    usage = Usage(top)
    try:
        listings = lists_like(examples, all_candidates(top, usage), usage)
    except ExampleNotFoundError as error:
        place = recipe_place.at("examples", error.index, "like")
        raise InputError(RawFinding("dead-reference", str(error), place)) from None
    rules: dict[Section, list[EntryRule]] = {}
    for kind in dict.fromkeys(example.kind for example in examples):
        of_kind = [example for example in examples if example.kind == kind]
        labels: dict[str, str] = {}
        for example in of_kind:
            labels |= example.labels
        parts = [listing for listing in listings if listing.kind == kind]
        groups = group_titles(parts)
        for listing in parts:
            data = entry_rule(listing.run, kind, of_kind[0].group, groups.get(listing, ""))
            if listing.run.layout == "rows":
                data["tags"] = [{"match": ".+"}]
            rules.setdefault(listing.run.node.section, []).append(EntryRule.model_validate(data | {"labels": labels}))
    return rules
