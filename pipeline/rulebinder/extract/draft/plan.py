"""Turn what the survey found into a game's kinds and a recipe, as the data of their YAML files."""

import re
from collections import Counter
from dataclasses import dataclass
from statistics import median
from typing import Any

from rulebinder.extract.draft.naming import GROUP_FIELD, TAGS_FIELD, field_name, is_divider, kind_id, kind_words
from rulebinder.extract.draft.outline import WHOLE_BOOK, Node, labels_of, share_labels
from rulebinder.extract.draft.survey import Listing
from rulebinder.extract.inline import plain
from rulebinder.extract.labels import in_title_case
from rulebinder.extract.sections import header_and_rows, tables_in
from rulebinder.model.text.names import slug

FRONT_CHAPTER, ONLY_CHAPTER = "Introduction", "Rules"
MOST_CHAPTERS = 60
LEAST_LABEL_SHARE = 0.3
MOST_FIELDS = 12
# In words. Entries longer than a card can hold, even on its continuations, are not printed.
LONGEST_FIELD, USUAL_CARD, LONGEST_CARD = 14, 220, 700

Data = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Plan:
    kinds: dict[str, Data]
    chapters: dict[str, str]
    sections: list[Data]


def make_plan(top: Node, listings: list[Listing]) -> Plan:
    kind_of = _kinds(listings)
    by_kind: dict[str, list[Listing]] = {}
    for listing, kind in zip(listings, kind_of, strict=True):
        by_kind.setdefault(kind, []).append(listing)
    kinds: dict[str, Data] = {}
    entry_rules: dict[Node, list[Data]] = {}
    for kind, alike in by_kind.items():
        labels = _labels(alike)
        is_grouped = len({listing.node.title for listing in alike}) > 1
        rules = [_entry_rule(listing, kind, labels, is_grouped=is_grouped) for listing in alike]
        kinds[kind] = _kind(alike, labels, is_grouped=any("set" in rule or "captions" in rule for rule in rules))
        for listing, rule in zip(alike, rules, strict=True):
            entry_rules.setdefault(listing.node, []).append(rule)
    absorbed = {node for listing in listings for member in listing.members for node in member.walk()}
    return Plan(kinds, *_section_rules(top, entry_rules, absorbed))


def _kinds(listings: list[Listing]) -> list[str]:
    """Sections whose titles end alike, such as `Combat Moves` and `Quest Moves`, hold one kind."""
    names = []
    for listing in listings:
        node = listing.node
        while node.parent and is_divider(node.title):
            node = node.parent
        # A family within a list, such as `Dragons` among the monsters, has the list's labels.
        outer = next((other for other in listings if other.node is node.parent and other.members), None)
        node = outer.node if outer and listing.members and share_labels(outer.bodies + listing.bodies) else node
        tables = tables_in(node.lines) if listing.layout == "columns" and node is listing.node else []
        corners = {plain(header_and_rows(table)[0][0]).casefold() for table in tables}
        names.append(kind_words(corners.pop() if len(corners) == 1 and corners - {"", "name"} else node.title))
    endings = Counter(words[-1] for words in {tuple(words) for words in names})
    return [kind_id(words[-1:] if endings[words[-1]] > 1 else words) for words in names]


def _labels(listings: list[Listing]) -> dict[str, str]:
    """The labels that many entries have, with short values, and the field for each."""
    values: dict[str, list[str]] = {}
    for listing in listings:
        if listing.layout == "columns":
            tables = map(header_and_rows, tables_in(listing.node.lines))
            pairs = [p for head, rows in tables for row in rows for p in zip(head[1:], row.cells[1:], strict=False)]
        else:
            pairs = [pair for body in listing.bodies for pair in labels_of(body).items()]
        for label, value in pairs:
            values.setdefault(plain(label).rstrip(": "), []).append(value)
    least = max(2, LEAST_LABEL_SHARE * sum(len(listing.bodies) for listing in listings))
    usual = [
        label
        for label, seen in values.items()
        if re.search(r"\w", label) and len(seen) >= least and median(len(x.split()) for x in seen) <= LONGEST_FIELD
    ]
    return {label: field_name(label) for label in usual[:MOST_FIELDS]}


def _kind(listings: list[Listing], labels: dict[str, str], *, is_grouped: bool) -> Data:
    sizes = [member.words() for listing in listings for member in listing.members]
    sizes += [
        sum(len(line.text.split()) for line in body) for each in listings for body in each.bodies if not each.members
    ]
    is_card = (
        any(listing.is_sure for listing in listings) and median(sizes) <= USUAL_CARD and max(sizes) <= LONGEST_CARD
    )
    # The text keeps its labelled lines, so showing the fields too would say everything twice.
    fields: Data = {name: {"label": label, "hidden": True} for label, name in labels.items()}
    fields |= {GROUP_FIELD: {}} if is_grouped else {}
    fields |= {TAGS_FIELD: {"many": True}} if any(listing.layout == "rows" for listing in listings) else {}
    settings = {"card": is_card, "group_by": is_grouped and GROUP_FIELD, "fields": fields}
    return {key: value for key, value in settings.items() if value}


def _entry_rule(listing: Listing, kind: str, labels: dict[str, str], *, is_grouped: bool) -> Data:
    rule: Data = {"layout": listing.layout, "kind": kind}
    if listing.members and len(listing.others) > len(listing.members):
        rule["name"] = "|".join(dict.fromkeys(_literal(plain(member.title)) for member in listing.members))
    elif listing.others:
        rule["unless"] = "|".join(_literal(plain(name)) for name in listing.others)
    names = [member.title for member in listing.members] or [line.text.split(":")[0] for line in listing.node.lines]
    # A short word in capitals is more likely an abbreviation.
    if sum(name.isupper() and len(plain(name)) > 3 for name in names) > len(listing.bodies) / 2:
        rule["title_case"] = True
    if is_grouped and listing.node.title:
        rule["set"] = {GROUP_FIELD: in_title_case(listing.node.title).replace("{", "(").replace("}", ")")}
    dividers = [
        plain(line.text) for line in listing.node.lines if line.shape == "prose" and is_divider(plain(line.text))
    ]
    if listing.layout == "labelled" and len(dividers) > 1:
        prefix = f"{rule['set'][GROUP_FIELD]} " if "set" in rule else ""
        match = f"^(?P<group>{'|'.join(map(_literal, dict.fromkeys(dividers)))})$"
        rule["captions"] = [{"match": match, "set": {GROUP_FIELD: prefix + "{group}"}}]
    if listing.layout == "rows":
        rule["tags"] = [{"match": "(?P<tag>.+)", "set": {TAGS_FIELD: "{tag}"}}]
    return rule | ({"labels": dict(labels)} if labels else {})


def _literal(words: str) -> str:
    """A pattern for just these words, with no more backslashes than it needs."""
    return re.sub(r"[.^$*+?{}\[\]\\|()]", r"\\\g<0>", words)


def _chapter_heads(top: Node, absorbed: set[Node]) -> list[Node]:
    """The highest sections. One that holds nearly the whole book is its title, and those under it are the chapters."""
    heads, total = [child for child in top.children if child not in absorbed], top.words()
    opened: set[Node] = set()
    while whole := next((h for h in heads if h not in opened and h.words() > WHOLE_BOOK * total), None):
        opened.add(whole)
        at = heads.index(whole) + 1
        heads[at:at] = [child for child in whole.children if child not in absorbed]
    kept = [h for h in heads if h.section.lines or any(c not in heads for c in h.children)]
    return kept if len(kept) <= MOST_CHAPTERS else []


def _section_rules(
    top: Node, entry_rules: dict[Node, list[Data]], absorbed: set[Node]
) -> tuple[dict[str, str], list[Data]]:
    heads = _chapter_heads(top, absorbed)
    nodes = [node for node in top.walk() if node not in absorbed]
    uses = Counter(label.casefold() for node in nodes for label in (node.title, node.section.heading.number))
    # Headings with nothing of their own that come before the first chapter go into it.
    opens_alone = not heads or top.section.lines or top in entry_rules
    title_of = {top: (FRONT_CHAPTER if heads else ONLY_CHAPTER) if opens_alone else in_title_case(heads[0].title)}
    chapters: dict[str, str] = {}
    rules: dict[tuple[str, str | None], Data] = {}
    latest = title_of[top]
    for node in nodes:
        if node.parent:
            is_stray = node not in heads and (node.parent is top or any(c in heads for c in node.parent.children))
            title_of[node] = (
                in_title_case(node.title) if node in heads else latest if is_stray else title_of[node.parent]
            )
        latest = title_of[node]
        if node.parent and node not in entry_rules and title_of[node] == title_of[node.parent]:
            continue
        chapter = slug(latest)
        chapters.setdefault(chapter, latest)
        under = _literal(node.parent.title) if node.parent and uses[node.title.casefold()] > 1 else None
        rule = {"heading": _literal(node.title), **({} if under is None else {"under": under}), "subsections": True}
        rule |= {"chapter": chapter, "table": {"id": chapter, "with_entries": True}}
        # Sections that no pattern can tell apart share one rule.
        kept = rules.setdefault((node.title.casefold(), under and under.casefold()), rule)
        for entry_rule in entry_rules.get(node, ()):
            _add_entry_rule(kept.setdefault("entries", []), entry_rule)
    return chapters, list(rules.values())


def _add_entry_rule(rules: list[Data], rule: Data) -> None:
    twin = next((other for other in rules if other["layout"] == rule["layout"]), None)
    if twin is None or "name" in twin or "name" in rule:
        rules.append(rule)
    elif "unless" in rule:
        twin["unless"] = "|".join(filter(None, (twin.get("unless"), rule["unless"])))
