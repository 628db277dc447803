"""The pages of entries, and each kind's list."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from markupsafe import Markup

from rulebinder.model.game import Entry
from rulebinder.site import urls
from rulebinder.site.browser.facets import example_filter, facets_of, sortable_fields
from rulebinder.site.content.backlinks import Referrer, text_headings
from rulebinder.site.content.encounters import entry_encounter
from rulebinder.site.content.fields import field_label
from rulebinder.site.content.symbols import with_symbols
from rulebinder.site.pages.context import Anchor, GameContext
from rulebinder.site.pages.page import File, page, paged, render

# These keep any one page quick to load on a phone, however large the game.
LIST_PAGE_SIZE = 100
_BACKLINKS_ON_ENTRY = 48
_BACKLINK_PAGE_SIZE = 300
_MOST_NAMESAKES = 8


@dataclass(frozen=True, slots=True)
class BacklinkGroup:
    """The links that an entry's page shows under one heading. `more_url` leads to all of them, if there are more."""

    heading: str
    anchors: list[Anchor]
    count: int
    more_url: str


def kind_pages(context: GameContext, kind_id: str) -> Iterator[File]:
    game = context.game
    kind = game.kinds[kind_id]
    entries = _in_groups(context, kind_id)
    facets = facets_of(game, kind_id)
    sorts = sortable_fields(game, kind_id)
    labels = {name: field_label(game, spec) for name, spec in kind.fields.items()}
    url_of = partial(urls.kind_url, game, kind_id)
    for part in paged(entries, LIST_PAGE_SIZE):
        groups = []
        for heading, members in groupby(part.items, partial(_group_heading, context)):
            groups.append((heading, [context.summary(entry) for entry in members]))
        html = render(
            "kind",
            context.game.phrasebook,
            game=game,
            kind_id=kind_id,
            total=len(entries),
            groups=groups,
            facets=facets,
            sorts={name: labels[name] for name in sorts},
            labels=labels,
            example=example_filter(facets, sorts) or game.phrase("a word of the rule"),
            part=part,
            url_of=url_of,
        )
        yield page(url_of(part.number), kind.plural, html, game=game.id, section=url_of(1))
    for entry in entries:
        yield from _entry_pages(context, entry)


def _in_groups(context: GameContext, kind_id: str) -> Sequence[Entry]:
    """Groups in the order of a choice's values or of numbers, and otherwise as first met. The ungrouped come last."""
    kind = context.game.kinds[kind_id]
    entries = context.game.entries_of(kind_id)
    if not kind.group_by:
        return entries
    members = defaultdict(list)
    ungrouped = []
    for entry in entries:
        values = entry.values_of(kind.group_by)
        if values:
            members[values[0]].append(entry)
        else:
            ungrouped.append(entry)
    spec = kind.fields[kind.group_by]
    groups = sorted(members) if spec.type in ("integer", "number") else [*spec.values, *members]
    ordered = []
    for group in dict.fromkeys(groups):
        ordered.extend(members[group])
    return ordered + ungrouped


def _group_heading(context: GameContext, entry: Entry) -> str:
    if not context.game.kinds[entry.kind].group_by:
        return ""
    return with_symbols(context.game, context.group(entry), entry) or context.game.phrase("Others")


def _entry_pages(context: GameContext, entry: Entry) -> Iterator[File]:
    game = context.game
    summary = context.summary(entry)
    meta = {"game": game.id, "section": urls.kind_url(game, entry.kind)}
    backlinks, backlink_pages = _backlinks(context, entry)
    yield from backlink_pages
    _, lesser_fields = context.split_fields(entry)
    namesakes = context.namesakes[entry.name.casefold()][:_MOST_NAMESAKES]
    example = Markup(context.examples.get(entry.key, ""))
    encounter = entry_encounter(game, entry)
    html = render(
        "entry",
        context.game.phrasebook,
        context=context,
        entry=entry,
        summary=summary,
        more_facts=[context.fact(entry, field) for field in lesser_fields],
        art=context.pictures.url_of(entry.art) if entry.art else "",
        namesakes=[context.anchor(other) for other in namesakes if other is not entry],
        by_fields=[group for group in backlinks if group.heading not in text_headings(game)],
        by_text=[group for group in backlinks if group.heading in text_headings(game)],
        example=example,
        encounter=encounter,
    )
    assets = []
    if encounter and not example:
        assets.append("examples.css")
    if encounter:
        assets.append("encounters.css")
    yield page(summary.anchor.url, entry.name, html, examples="yes" if example else "", assets=" ".join(assets), **meta)
    for former_id in entry.former_ids:
        url = urls.id_url(game, entry.kind, former_id)
        yield page(
            url,
            entry.name,
            render("moved", context.game.phrasebook, anchor=summary.anchor),
            forward=summary.anchor.url,
            **meta,
        )


def _backlinks(context: GameContext, entry: Entry) -> tuple[list[BacklinkGroup], list[File]]:
    """The groups on the entry's own page, and further pages for those that are too long for it."""
    groups = []
    pages: list[File] = []
    for heading, referrers in context.backlinks.get(entry, {}).items():
        more_url = ""
        if len(referrers) > _BACKLINKS_ON_ENTRY:
            first_number = len(pages) + 1
            more_url = urls.backlinks_url(context.game, entry, first_number)
            pages.extend(_backlink_pages(context, entry, heading, referrers, first_number))
        shown = [context.backlink(referrer, entry) for referrer in referrers[:_BACKLINKS_ON_ENTRY]]
        groups.append(BacklinkGroup(heading, shown, len(referrers), more_url))
    return groups, pages


def _backlink_pages(
    context: GameContext, entry: Entry, heading: str, referrers: Sequence[Referrer], first_number: int
) -> Iterator[File]:
    def url_of(number: int) -> str:
        return urls.backlinks_url(context.game, entry, first_number + number - 1)

    for part in paged(referrers, _BACKLINK_PAGE_SIZE):
        anchors = [context.backlink(referrer, entry) for referrer in part.items]
        html = render(
            "backlinks",
            context.game.phrasebook,
            entry=context.anchor(entry),
            heading=heading,
            anchors=anchors,
            part=part,
            url_of=url_of,
        )
        yield page(url_of(part.number), f"{entry.name}: {heading}", html, game=context.game.id)
