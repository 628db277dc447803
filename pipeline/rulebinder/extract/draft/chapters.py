"""Divide a book into chapters, and write the recipe's rule for each section that needs one."""

from dataclasses import dataclass, field

from rulebinder.extract.labels import in_title_case
from rulebinder.extract.lists.outline import WHOLE_BOOK, OutlineNode
from rulebinder.extract.lists.rules import RuleData, literal
from rulebinder.model.text.names import slug

FRONT_CHAPTER, ONLY_CHAPTER = "Introduction", "Rules"
# With more than these, the highest headings are topics, and a menu of them would be no help.
MOST_CHAPTERS = 60


@dataclass(slots=True)
class ChaptersPlan:
    """The recipe's `chapters` and `sections`."""

    chapters: dict[str, str] = field(default_factory=dict)
    sections: list[RuleData] = field(default_factory=list)


def plan_chapters(
    top: OutlineNode, entry_rules: dict[OutlineNode, list[RuleData]], within_entries: set[OutlineNode]
) -> ChaptersPlan:
    namesakes: dict[str, list[OutlineNode]] = {}
    for node in top.walk():
        # A rule's `heading` fits a section by its title or by its number, in any case.
        for label in {node.title.lower(), node.section.heading.number.lower() or node.title.lower()}:
            namesakes.setdefault(label, []).append(node)
    plan = ChaptersPlan()
    titles = _chapter_titles(top, within_entries, has_entries=top in entry_rules)
    for node, title in titles.items():
        if node.parent and node not in entry_rules and title == titles[node.parent]:
            continue  # The rule for the section above it holds.
        chapter = slug(title)
        plan.chapters.setdefault(chapter, title)
        rule = _keys_that_find(node, namesakes[node.title.lower()])
        rule |= {"subsections": True, "chapter": chapter, "table": {"id": chapter, "with_entries": True}}
        if node in entry_rules:
            rule["entries"] = entry_rules[node]
        plan.sections.append(rule)
    return plan


def _keys_that_find(node: OutlineNode, namesakes: list[OutlineNode]) -> RuleData:
    keys: RuleData = {"heading": literal(node.title)}
    if len(namesakes) > 1 and node.parent:
        above = node.parent.title
        keys["under"] = literal(above)
        twins = [other for other in namesakes if other.parent and other.parent.title.lower() == above.lower()]
        if len(twins) > 1:
            keys["occurrence"] = twins.index(node) + 1
    return keys


def _chapter_titles(top: OutlineNode, within_entries: set[OutlineNode], *, has_entries: bool) -> dict[OutlineNode, str]:
    """The title of the chapter that each section goes to, in the book's order."""
    heads = _chapter_heads(top, within_entries)
    if not heads:
        latest = ONLY_CHAPTER
    elif top.section.lines or has_entries:
        latest = FRONT_CHAPTER
    else:
        latest = in_title_case(heads[0].title)  # Headings with no text that come before it go into it.
    titles = {top: latest}
    # A section that stands amid the chapters goes into the one before it.
    over_chapters = {top, *(head.parent for head in heads)}
    for node in top.walk():
        if node.parent is None or node in within_entries:
            continue
        if node in heads:
            latest = in_title_case(node.title)
        elif node.parent not in over_chapters:
            latest = titles[node.parent]
        titles[node] = latest
    return titles


def _chapter_heads(top: OutlineNode, within_entries: set[OutlineNode]) -> list[OutlineNode]:
    """The highest sections. One that holds nearly the whole book is its title, and those under it are the chapters."""
    heads = []
    waiting = top.children[::-1]
    while waiting:
        node = waiting.pop()
        if node in within_entries:
            continue
        own_sections = node.children
        if node.word_count > WHOLE_BOOK * top.word_count:
            waiting += node.children[::-1]
            own_sections = [child for child in node.children if child in within_entries]
        if node.section.lines or own_sections:
            heads.append(node)
    return heads if len(heads) <= MOST_CHAPTERS else []
