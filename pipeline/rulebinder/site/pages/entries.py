"""The pages of entries, and each kind's list."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from markupsafe import Markup

from rulebinder.model.game import Entry
from rulebinder.site import urls
from rulebinder.site.browser.facets import example_filter, facets_of, sortable_fields
from rulebinder.site.content.backlinks import IN_CHAPTERS, MENTIONS, Referrer
from rulebinder.site.content.fields import field_label
from rulebinder.site.pages.context import Anchor, GameContext
from rulebinder.site.pages.page import File, page, paged, render

LIST_PAGE_SIZE = 100
BACKLINKS_ON_ENTRY = 48
BACKLINK_PAGE_SIZE = 300
_MOST_NAMESAKES = 8


@dataclass(frozen=True, slots=True)
class BacklinkGroup:
    """The links that an entry's page shows under one heading. `more_url` leads to all of them, if there are more."""

    heading: str
    anchors: list[Anchor]
    count: int
    more_url: str


def kind_pages(context: GameContext, kind_id: str) -> Iterator[File]:
    game, kind = context.game, context.game.kinds[kind_id]
    entries = _in_groups(context, kind_id)
    facets, sorts = facets_of(game, kind_id), sortable_fields(game, kind_id)
    labels = {name: field_label(game, spec) for name, spec in kind.fields.items()}
    url_of = partial(urls.kind_url, game, kind_id)
    for part in paged(entries, LIST_PAGE_SIZE):
        groups = [
            (heading, [context.summary(entry) for entry in members])
            for heading, members in groupby(part.items, lambda entry: _group_heading(context, entry))
        ]
        html = render(
            "kind",
            game=game,
            kind_id=kind_id,
            total=len(entries),
            groups=groups,
            facets=facets,
            sorts={name: labels[name] for name in sorts},
            labels=labels,
            example=example_filter(facets, sorts),
            part=part,
            url_of=url_of,
        )
        yield page(url_of(part.number), kind.plural, html, game=game.id, section=url_of(1))
    for entry in entries:
        yield from _entry_pages(context, entry)


def _in_groups(context: GameContext, kind_id: str) -> Sequence[Entry]:
    """Groups in the order of a choice's values or of numbers, and otherwise as first met. The ungrouped come last."""
    kind, entries = context.game.kinds[kind_id], context.game.entries_of(kind_id)
    if not kind.group_by:
        return entries
    met = [value for entry in entries for value in entry.values_of(kind.group_by)[:1]]
    spec = kind.fields[kind.group_by]
    values = sorted(met) if spec.type in ("integer", "number") else [*spec.values, *met]
    rank = {(value,): index for index, value in enumerate(dict.fromkeys(values))}
    return sorted(entries, key=lambda entry: rank.get(entry.values_of(kind.group_by)[:1], len(rank)))


def _group_heading(context: GameContext, entry: Entry) -> str:
    return context.group(entry) or ("Others" if context.game.kinds[entry.kind].group_by else "")


def _entry_pages(context: GameContext, entry: Entry) -> Iterator[File]:
    game, summary = context.game, context.summary(entry)
    meta = {"game": game.id, "section": urls.kind_url(game, entry.kind)}
    backlinks, next_number = [], 1
    for heading, referrers in context.backlinks.get(entry, {}).items():
        more_url = ""
        if len(referrers) > BACKLINKS_ON_ENTRY:
            more = list(_backlink_pages(context, entry, heading, referrers, next_number))
            more_url, next_number = urls.backlinks_url(game, entry, next_number), next_number + len(more)
            yield from more
        shown = [context.anchor(referrer) for referrer in referrers[:BACKLINKS_ON_ENTRY]]
        backlinks.append(BacklinkGroup(heading, shown, len(referrers), more_url))
    namesakes = context.namesakes[entry.name.casefold()][:_MOST_NAMESAKES]
    example = Markup(context.examples.get(entry.key, ""))
    html = render(
        "entry",
        context=context,
        entry=entry,
        summary=summary,
        more_facts=[context.fact(entry, field) for field in context.split_fields(entry)[1]],
        art=context.pictures.url_of(entry.art) if entry.art else "",
        namesakes=[context.anchor(other) for other in namesakes if other is not entry],
        by_fields=[group for group in backlinks if group.heading not in (MENTIONS, IN_CHAPTERS)],
        by_text=[group for group in backlinks if group.heading in (MENTIONS, IN_CHAPTERS)],
        example=example,
    )
    yield page(summary.anchor.url, entry.name, html, examples="yes" if example else "", **meta)
    for former_id in entry.former_ids:
        url = urls.id_url(game, entry.kind, former_id)
        yield page(url, entry.name, render("moved", anchor=summary.anchor), forward=summary.anchor.url, **meta)


def _backlink_pages(
    context: GameContext, entry: Entry, heading: str, referrers: Sequence[Referrer], first_number: int
) -> Iterator[File]:
    def url_of(number: int) -> str:
        return urls.backlinks_url(context.game, entry, first_number + number - 1)

    for part in paged(referrers, BACKLINK_PAGE_SIZE):
        anchors = [context.anchor(referrer) for referrer in part.items]
        html = render(
            "backlinks", entry=context.anchor(entry), heading=heading, anchors=anchors, part=part, url_of=url_of
        )
        yield page(url_of(part.number), f"{entry.name}: {heading}", html, game=context.game.id)
