"""What a translator is given: a row for each piece of the base's text."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rulebinder.exchange.cell_text import markdown_to_cell
from rulebinder.exchange.export.records import as_cell_text
from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.links import find_links, resolve, split_target
from rulebinder.model.translation import overlaid_entries, wording_digest, wording_of

_BUILT_IN_SPECS = {"name": FieldSpec(), "text": FieldSpec(type="markdown")}


class TranslationRow(NamedTuple):
    """The names are the workbook's headers. `outdated` is a translation of words that have changed since."""

    kind: str
    id: str
    field: str
    original: str
    translation: str
    outdated: str
    written_from: str


def spec_of(game: Game, kind_id: str, field: str) -> FieldSpec:
    return _BUILT_IN_SPECS.get(field) or game.kinds[kind_id].fields[field]


def translation_rows(game: Game, kinds: Sequence[str]) -> list[TranslationRow]:
    assert game.base is not None
    rows = []
    for _, original, own in overlaid_entries(game):
        if original.kind not in kinds:
            continue
        digest = wording_digest(game.base, original)
        is_current = own.get("written_from", digest) == digest
        for field, value in wording_of(game, original).items():
            spec = spec_of(game, original.kind, field)
            earlier = _cell_text(own.get(field, ""), spec)
            cells = (earlier, "") if is_current else ("", earlier)
            if spec.type == "markdown" and isinstance(value, str):
                value = _with_links_by_id(game.base, value)
            rows.append(TranslationRow(original.kind, original.id, field, _cell_text(value, spec), *cells, digest))
    return rows


def _cell_text(value: Any, spec: FieldSpec) -> str:
    if isinstance(value, tuple):
        return as_cell_text(list(value))
    return markdown_to_cell(value) if spec.type == "markdown" else str(value)


def _with_links_by_id(base: Game, text: str) -> str:
    """A link by id shows its entry's translated name, so the translator can copy it as it is."""
    for link, match in reversed(list(find_links(text))):
        target = resolve(base, link.target)
        kind, _ = split_target(base, link.target)
        if isinstance(target, Entry) and not kind:
            text = text[: match.start("target")] + target.key + text[match.end("target") :]
    return text
