"""For `wording: facts`: replace each text with its facts, so that none of the source's sentences is stored."""

from dataclasses import replace
from typing import Any

from rulebinder.extract.inline import plain
from rulebinder.model.files.content import Facts
from rulebinder.model.files.recipe import Mentions
from rulebinder.model.text.facts import mention_pattern, numbers_in
from rulebinder.model.text.markup import without_embeds
from rulebinder.model.text.names import fingerprint, short_name
from rulebinder.store.extracted import Extraction

# A word processor's curly quotes and dashes are no change to a rule.
_PLAIN_PUNCTUATION = str.maketrans("‘’“”–—", "''\"\"--")


def facts_only(extraction: Extraction, mentions: Mentions) -> Extraction:
    names: set[str] = set()
    for kind in mentions.kinds:
        names.update(short_name(record["name"]) for record in extraction.entries.get(kind, ()))
    pattern = mention_pattern(names, mentions.words)

    def facts_of(text: str, own_name: str = "") -> Facts:
        text = without_embeds(text)
        mentioned = {name if name in names else name.lower() for name in pattern.findall(plain(text))}
        return Facts(
            hash=fingerprint(plain(text).translate(_PLAIN_PUNCTUATION)),
            numbers=tuple(sorted(numbers_in(text))),
            names=tuple(sorted(mentioned - {short_name(own_name)})),
        )

    def without_text(record: dict[str, Any]) -> dict[str, Any]:
        kept = {name: value for name, value in record.items() if name != "text"}
        return kept | {"facts": facts_of(record.get("text", ""), record["name"])}

    entries = {kind: list(map(without_text, records)) for kind, records in extraction.entries.items()}
    chapters = []
    for chapter in extraction.chapters:
        chapters.append(chapter.model_copy(update={"text": "", "facts": facts_of(chapter.text)}))
    return replace(extraction, entries=entries, chapters=tuple(chapters))
