"""Reads the phrases that Rulebinder ships, and a game's own phrases.yaml."""

import re
from collections.abc import Iterator
from functools import cache

import yaml

from rulebinder.model.files.language import ENGLISH
from rulebinder.model.findings import Place, RawFinding, did_you_mean, errors_in
from rulebinder.model.game import Game
from rulebinder.model.parsing import parse
from rulebinder.model.phrases import IN_ENGLISH, Phrasebook
from rulebinder.model.text.plain import without_control_characters
from rulebinder.store.files import RESOURCES
from rulebinder.store.folder import PHRASES_FILE, Folder

_SHIPPED = RESOURCES / "site_templates" / "phrases"
# The bars are for the engine's `{depth|die|dice}`, whose nouns are translated.
_BRACES = re.compile(r"\{[^{}]*\}")
_NOUNS = re.compile(r"\|.*")
_WHERE_KEYS_ARE = " Copy the English wording from schemas/phrases.schema.json."


@cache
def _shipped(code: str) -> dict[str, str]:
    file = _SHIPPED / f"{code}.yaml"
    return yaml.load(file.read_text("utf-8"), yaml.CBaseLoader) if file.is_file() else {}


def phrase_keys() -> list[str]:
    return list(_shipped(ENGLISH))


def shipped_phrasebook(language: str) -> Phrasebook:
    """`de-AT` has the phrases of `de`. A language that has none of its own has the English ones."""
    code = language.partition("-")[0]
    return IN_ENGLISH if code == ENGLISH else IN_ENGLISH.with_wordings(_shipped(code))


def read_phrasebook(folder: Folder, language: str, base: Game | None) -> Phrasebook:
    """A game in its base's language starts from the base's phrases."""
    below = base.phrasebook if base and base.config.language == language else shipped_phrasebook(language)
    document = folder.document(PHRASES_FILE)
    if document is None:
        return below
    written, findings = parse(dict[str, str | None], document.value, document.place)
    folder.findings += findings
    own = {}
    for key, wording in (written or {}).items():
        if not wording or wording.isspace():
            continue
        findings = list(_findings_in(key, wording, document.place.at(key)))
        folder.findings += findings
        if key in _shipped(ENGLISH) and not errors_in(findings):
            own[key] = without_control_characters(" ".join(wording.strip().splitlines()))
    return below.with_wordings(own)


def blanks_of(wording: str) -> set[str]:
    return {_NOUNS.sub("|…}", blank) for blank in _BRACES.findall(wording)}


def _findings_in(key: str, wording: str, place: Place) -> Iterator[RawFinding]:
    if key not in _shipped(ENGLISH):
        advice = did_you_mean(key, phrase_keys()) or _WHERE_KEYS_ARE
        yield RawFinding(
            "unknown-phrase", f"No phrase is '{key}', so this is not used.{advice}", place.key(), "warning"
        )
        return
    wanted, used = blanks_of(key), blanks_of(wording)
    for blank in sorted(used - wanted):
        advice = f"It has {', '.join(sorted(wanted))}, which must not be translated." if wanted else "Leave it out."
        yield RawFinding("unknown-blank", f"This phrase has no blank {blank}. {advice}", place)
    if used <= wanted:
        for blank in sorted(wanted - used):
            message = f"This wording has lost the blank {blank}. Put it where the name or the figure belongs."
            yield RawFinding("lost-blank", message, place, "warning")
