"""A game as the script that search, previews, filters and the hand all read. js/types.d.ts describes it."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from markupsafe import escape

from rulebinder.model.game import Entry, Game
from rulebinder.model.origins import origin_mark
from rulebinder.model.text.display import credit_of
from rulebinder.model.text.links import without_links
from rulebinder.model.text.markup import plain_text
from rulebinder.model.text.names import plural_of, slug
from rulebinder.model.text.symbols import find_symbols, symbols_in_words
from rulebinder.notation.fields import written_fields
from rulebinder.notation.table import notation_of
from rulebinder.site import urls
from rulebinder.site.browser.chapter_items import Item, as_rule, chapter_items
from rulebinder.site.browser.facets import fields_data, filter_values, varying_amounts
from rulebinder.site.pages.context import Anchor, GameContext
from rulebinder.site.pages.page import TEMPLATES, File

_DICE_OR_SUM = re.compile(r"\b\d*d\d|\w \+ \w")


def data_script(context: GameContext, other_pages: Sequence[Anchor]) -> File:
    """A script rather than JSON, because a page opened from disk may not fetch."""
    game = context.game
    table = notation_of(game)
    short_forms = {row.entry: row.shorts for row in table.rows} if table else {}
    leaders = _section_leaders(game)
    items = [_entry(context, entry, short_forms.get(entry, ()), entry in leaders) for entry in game.entries]
    for chapter in game.chapters:
        items.extend(chapter_items(context, chapter))
    items.extend(_rulings(context))
    for page in other_pages:
        items.append({"name": page.name, "url": page.url, "look": page.kind, "label": page.note})
    data = {
        "id": game.id,
        "title": game.title,
        "credit": credit_of(game),
        "listUrl": urls.game_url(game, "entries"),
        "synonyms": context.settings.synonyms,
        "kinds": {kind_id: _kind(game, kind_id) for kind_id in game.kinds},
        "items": [_without_blanks(item) for item in items],
    }
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return f"assets/search/{game.id}.data.js", f"(self.rulebinderGames ??= []).push({text});\n".encode()


def english_script() -> File:
    """The general English that search knows, for every game on the site."""
    lines = (TEMPLATES / "search" / "english.txt").read_text("utf-8").splitlines()
    groups = [line for line in lines if line and not line.startswith("#")]
    return "assets/search/english.js", f"self.rulebinderEnglish = {json.dumps(groups)};\n".encode()


def _without_blanks(item: Item) -> Item:
    return {key: value for key, value in item.items() if value}


def _kind(game: Game, kind_id: str) -> dict[str, Any]:
    kind = game.kinds[kind_id]
    fields = fields_data(game, kind_id)
    return {"label": kind.label, "plural": kind.plural, "notice": kind.notice, "fields": fields}


def _entry(context: GameContext, entry: Entry, short_forms: Sequence[str], leads_section: bool) -> Item:
    game = context.game
    summary = context.summary(entry)
    label = context.label(entry)
    return {
        "name": entry.name,
        "url": summary.anchor.url,
        "kind": entry.kind,
        "id": entry.id,
        "label": label,
        "labelHtml": summary.label if summary.label != escape(label) else "",
        "origin": origin_mark(game, entry),
        "html": summary.body,
        "text": without_links(game, entry.text),
        "spoken": plain_text(game, entry.text, entry) if any(find_symbols(game, entry.text)) else "",
        "aliases": entry.aliases,
        "terms": entry.search_terms,
        "formerUrls": [urls.id_url(game, entry.kind, former_id) for former_id in entry.former_ids],
        "shortForms": short_forms,
        "section": entry.source.section if entry.source else "",
        "leadsSection": leads_section,
        "facts": _facts(game, entry),
        "fields": filter_values(game, entry),
        "varies": varying_amounts(entry),
    }


def _facts(game: Game, entry: Entry) -> list[tuple[str, str]]:
    """In each notation, so that a formula is found however it is typed."""
    table = notation_of(game)
    notations = table.names if table else ("",)
    facts = []
    for notation in notations:
        sides = []
        for field in written_fields(game, entry, notation):
            for value in field.values:
                facts.append((field.label, symbols_in_words(game, value.words, entry)))
            if field.spec.type == "text" and _DICE_OR_SUM.search(field.words):
                sides.append(field.words)
        # The two sides of a roll may be two fields, and yet be typed as one formula.
        if len(sides) > 1:
            facts.append(("", " ".join(sides)))
    return list(dict.fromkeys(facts))


def _section_leaders(game: Game) -> set[Entry]:
    """Each entry that has a numbered section of the source to itself, or that its heading names."""
    sections = defaultdict(list)
    for entry in game.entries:
        if entry.source and entry.source.section:
            sections[entry.source.section, slug(entry.source.heading)].append(entry)
    leaders = set()
    for (_, heading), entries in sections.items():
        for entry in entries:
            name = slug(entry.name)
            if len(entries) == 1 or heading in (name, plural_of(name)):
                leaders.add(entry)
    return leaders


def _rulings(context: GameContext) -> Iterator[Item]:
    for placed in context.game.rulings:
        ruling = placed.value
        yield {
            "name": ruling.title,
            "url": urls.ruling_url(context.game, ruling),
            "look": "ruling",
            "label": context.game.phrase("Ruling · this project’s reading"),
            "html": as_rule(context.prose.html(ruling.text, ruling)),
            "terms": ruling.search_terms,
        }
