"""One game made ready for its pages: whatever several of them share is worked out here, once."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from rulebinder.model.files.content import AppliedErratum, Ruling, Source
from rulebinder.model.files.site_settings import SiteFile
from rulebinder.model.filters import select
from rulebinder.model.game import Chapter, Entry, Game
from rulebinder.model.origins import notice_of, origin_in_words
from rulebinder.model.text.display import ShownField, group_of, shown_fields
from rulebinder.model.text.links import Target, resolve
from rulebinder.model.text.markup import find_embeds
from rulebinder.model.text.symbols import symbols_in_words
from rulebinder.site import urls
from rulebinder.site.browser.facets import Facet, origin_facets
from rulebinder.site.content.backlinks import Backlinks, find_backlinks
from rulebinder.site.content.examples import entry_html
from rulebinder.site.content.fields import Fact, around_rule, fact_of
from rulebinder.site.content.pictures import Pictures
from rulebinder.site.content.places import ChapterPlaces
from rulebinder.site.content.prose import Prose
from rulebinder.site.content.symbols import with_symbols
from rulebinder.site.pages.page import render

# A summary with more facts than this is crowded.
_MOST_FACTS_UNSIFTED = 5
# In a smaller kind than this, a field may be the same throughout by chance.
_LARGE_KIND = 20


@dataclass(frozen=True, slots=True)
class Anchor:
    """A link to something. `kind` picks its colour and icon, and `note` tells it from a namesake."""

    name: str
    url: str
    kind: str
    note: str = ""


@dataclass(frozen=True, slots=True)
class Summary:
    """An entry as lists, chapters, previews and search results show it. `body` is its facts and its rule."""

    anchor: Anchor
    label: Markup
    notice: str
    facts: list[Fact]
    rule: Markup
    later_facts: list[Fact]
    body: Markup


def entry_examples(game: Game) -> dict[str, str]:
    examples = {}
    for entry in game.entries:
        html = entry_html(game, entry)
        if html:
            examples[entry.key] = html
    return examples


class GameContext:
    def __init__(self, game: Game, examples: Mapping[str, str] | None = None) -> None:
        """`examples` stands in for the entries' worked examples, which are slow to work out."""
        self.game = game
        self.examples = entry_examples(game) if examples is None else examples
        self.settings = game.site.value if game.site else SiteFile()
        self.pictures = Pictures(game)
        self.prose = Prose(game, self.pictures)
        self._selections: dict[str, list[Entry]] = {}
        self._summaries: dict[Entry, Summary] = {}

    def summary(self, entry: Entry) -> Summary:
        if entry not in self._summaries:
            self._summaries[entry] = self._summarise(entry)
        return self._summaries[entry]

    def _summarise(self, entry: Entry) -> Summary:
        anchor = self.anchor(entry)
        rule = self.prose.html(entry.text, entry)
        rulings = [self.anchor(ruling) for ruling in self.rulings_on.get(entry, ())]
        main_fields, _ = self.split_fields(entry)
        facts = [self.fact(entry, field) for field in main_fields]
        later_facts: list[Fact] = []
        if rule:
            facts, later_facts = around_rule(facts)
        body = render(
            "summary",
            self.game.phrasebook,
            facts=facts,
            rule=rule,
            later_facts=later_facts,
            rulings=rulings,
            url=anchor.url,
        )
        notice = notice_of(self.game, entry)
        label = with_symbols(self.game, self._typed_label(entry), entry)
        return Summary(anchor, label, notice, facts, rule, later_facts, body)

    def split_fields(self, entry: Entry) -> tuple[list[ShownField], list[ShownField]]:
        """Those for its summary, and the lesser ones for its own page. A crowded summary sheds what says least."""
        fields = [field for field in shown_fields(self.game, entry) if not self._is_in_label(entry, field)]
        visible = [field for field in fields if not field.spec.hidden]
        is_crowded = len(visible) > _MOST_FACTS_UNSIFTED
        main = []
        lesser = []
        for field in fields:
            if field.spec.hidden or (is_crowded and self._says_little(entry, field)):
                lesser.append(field)
            else:
                main.append(field)
        return main, lesser

    def _says_little(self, entry: Entry, field: ShownField) -> bool:
        return entry.fields[field.name] is False or (entry.kind, field.name) in self._unvarying

    def _is_in_label(self, entry: Entry, field: ShownField) -> bool:
        """Beside the label `Fire spell`, neither the group nor `School: Fire` needs saying."""
        if len(field.values) != 1:
            return False
        if field.name == self.game.kinds[entry.kind].group_by:
            return True
        return field.spec.type == "choice" and self.group(entry).startswith(f"{field.words} ")

    @cached_property
    def _unvarying(self) -> set[tuple[str, str]]:
        """The fields that are the same throughout a large kind, as the columns of an export often are."""
        unvarying = set()
        for kind_id, kind in self.game.kinds.items():
            entries = self.game.entries_of(kind_id)
            if len(entries) < _LARGE_KIND:
                continue
            for name in kind.fields:
                if len({entry.values_of(name) for entry in entries}) == 1:
                    unvarying.add((kind_id, name))
        return unvarying

    def passing(self, source: str) -> list[Entry]:
        if source not in self._selections:
            self._selections[source] = select(self.game, source)
        return self._selections[source]

    def label(self, entry: Entry) -> str:
        """With any symbols as their words."""
        return symbols_in_words(self.game, self._typed_label(entry), entry)

    def _typed_label(self, entry: Entry) -> str:
        """The entry's kind and group, without saying a word twice."""
        kind = self.game.kinds[entry.kind].label
        group = self.group(entry)
        if kind.casefold() in group.casefold():
            return group
        return " · ".join(filter(None, (kind, group)))

    def group(self, entry: Entry) -> str:
        """A group that is a bare number gets its field's label, as in `Level 3`."""
        kind = self.game.kinds[entry.kind]
        group = group_of(self.game, entry)
        if group.lstrip("+-").isdigit():
            return f"{kind.fields[kind.group_by].label} {group}"
        return group

    def anchor(self, target: Target) -> Anchor:
        url = urls.target_url(self.game, target)
        if isinstance(target, Ruling):
            return Anchor(target.title, url, "ruling")
        if isinstance(target, Chapter):
            return Anchor(target.name, url, "chapter")
        shares_name = len(self.namesakes[target.name.casefold()]) > 1
        return Anchor(target.name, url, f"{self.game.id}/{target.kind}", self.label(target) if shares_name else "")

    def origin(self, target: Entry | Chapter) -> str:
        return origin_in_words(self.game, target)

    def anchors(self, keys: Sequence[str]) -> list[Anchor]:
        targets = [resolve(self.game, key) for key in keys]
        return [self.anchor(target) for target in targets if target]

    def fact(self, entry: Entry, field: ShownField) -> Fact:
        return fact_of(self.game, self.prose, entry, field)

    def chapter_with(self, source: Source) -> Chapter | None:
        """The chapter that was read from the same section of the source."""
        return self._chapters_by_source.get((source.document, source.section, source.heading))

    @cached_property
    def _chapters_by_source(self) -> dict[tuple[str, str, str], Chapter]:
        chapters = {}
        for chapter in self.game.chapters:
            for source in chapter.sources:
                chapters[source.document, source.section, source.heading] = chapter
        return chapters

    @cached_property
    def places(self) -> ChapterPlaces:
        return ChapterPlaces(self.game, self.prose, self.passing)

    def backlink(self, referrer: Entry | Chapter, entry: Entry) -> Anchor:
        """A link to what refers to the entry. In a chapter, it leads to the very place."""
        if isinstance(referrer, Chapter):
            return Anchor(referrer.name, self.places.url_of(referrer, entry), "chapter")
        return self.anchor(referrer)

    @cached_property
    def kinds(self) -> list[str]:
        """The kinds that have entries."""
        return [kind for kind in self.game.kinds if self.game.entries_of(kind)]

    @cached_property
    def origin_facets(self) -> list[Facet]:
        return origin_facets(self.game, self.game.entries)

    @cached_property
    def namesakes(self) -> dict[str, list[Entry]]:
        grouped = defaultdict(list)
        for entry in self.game.entries:
            grouped[entry.name.casefold()].append(entry)
        return grouped

    @cached_property
    def rulings_on(self) -> dict[Entry | Chapter, list[Ruling]]:
        grouped = defaultdict(list)
        for ruling in self.game.rulings:
            for target in self._touched(ruling.value.entries):
                grouped[target].append(ruling.value)
        return grouped

    @cached_property
    def errata_on(self) -> dict[Entry | Chapter, list[AppliedErratum]]:
        grouped = defaultdict(list)
        for erratum in self.game.errata:
            for target in self._touched(erratum.entries):
                grouped[target].append(erratum)
        return grouped

    def _touched(self, keys: Sequence[str]) -> list[Entry | Chapter]:
        targets = (resolve(self.game, key) for key in keys)
        return list(dict.fromkeys(target for target in targets if isinstance(target, Entry | Chapter)))

    @cached_property
    def backlinks(self) -> dict[Entry, Backlinks]:
        shown_in = defaultdict(list)
        for chapter in self.game.chapters:
            for embed in find_embeds(chapter, "entries"):
                shown_in[chapter].extend(self.passing(embed.body))
        return find_backlinks(self.game, shown_in)
