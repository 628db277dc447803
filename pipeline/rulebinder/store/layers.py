"""Entries from their layers: an extracted record, with authored fields laid over it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from rulebinder.model.files.content import DataFile
from rulebinder.model.files.entry_schema import entries_adapter, field_spellings
from rulebinder.model.files.kinds import BUILT_IN_FIELDS, Kind
from rulebinder.model.files.record import Placed, without_blanks
from rulebinder.model.findings import RawFinding, did_you_mean
from rulebinder.model.game import Entry, Game, Layer
from rulebinder.model.parsing import MOST_FINDINGS, explain
from rulebinder.model.text.names import slug

# Stands for a value that failed its check, so that it is not also reported as missing.
INVALID = object()
# The ways to find a base's entry all stay open.
_ADDED_TO = ("aliases", "search_terms", "former_ids")


def read_layers(
    kind_id: str, kind: Kind, files: list[Placed[DataFile]], extracted: Path
) -> tuple[list[Layer], list[RawFinding]]:
    """An invalid field is dropped and its entry kept, so that one typo does not break every reference to the entry."""
    adapter = entries_adapter(kind, _keys_in_use(files))
    spellings = field_spellings(kind)
    # Only a finding needs the model with every key, to suggest the one that was meant.
    whole_adapter = cache(partial(entries_adapter, kind))
    known = {*BUILT_IN_FIELDS, *kind.fields, *spellings}
    layers: list[Layer] = []
    all_findings: list[RawFinding] = []
    for file in files:
        records = [without_blanks(record, known) for record in file.value.entries]
        findings: list[RawFinding] = []
        try:
            checked = adapter.validate_python(records)
        except ValidationError as failure:
            findings = list(explain(failure, whole_adapter(), records, file.place.at("entries")))
            if failure.error_count() > MOST_FINDINGS:
                all_findings += findings
                continue
            checked = _without_invalid(records, adapter, findings)
        is_extracted = file.place.file.is_relative_to(extracted)
        for index, values in enumerate(checked):
            if isinstance(records[index], dict):
                layer = Layer(file.place.file, index, values, is_extracted)
                layers.append(_under_own_names(layer, spellings, findings) if spellings else layer)
        for finding in findings:
            all_findings.append(_about(finding, kind_id, checked[int(finding.place.keys[1])]))
    return layers, all_findings


def _keys_in_use(files: list[Placed[DataFile]]) -> set[str]:
    keys: set[str] = set()
    for file in files:
        for record in file.value.entries:
            if isinstance(record, dict):
                keys.update(record)
    return keys


def _about(finding: RawFinding, kind_id: str, values: Mapping[str, Any]) -> RawFinding:
    """The finding, with the entry that it concerns named."""
    entry_id = id_of(values)
    if entry_id is None:
        return finding
    name = values["name"] if isinstance(values.get("name"), str) else entry_id
    return replace(finding, message=f"{name}: {finding.message}", subject=f"{kind_id}:{entry_id}")


def _under_own_names(layer: Layer, spellings: Mapping[str, str], findings: list[RawFinding]) -> Layer:
    spelled: dict[str, str] = {}
    for key in layer.values:
        own_name = spellings.get(key, key)
        first = spelled.setdefault(own_name, key)
        if first != key:
            message = f"'{first}' and '{key}' are the same field. Remove one."
            findings.append(RawFinding("duplicate-key", message, layer.place.at(key).key()))
    return replace(layer, values={name: layer.values[key] for name, key in spelled.items()}, spelled=spelled)


def with_table_aliases(kind: Kind, definitions: Mapping[str, Entry]) -> Kind:
    """The kind, with the aliases that its `aliases_from` gives to its fields."""
    fields = dict(kind.fields)
    for name, spec in kind.fields.items():
        if spec.defined_by not in definitions:
            continue
        short = definitions[spec.defined_by].values_of(kind.aliases_from)
        if len(short) == 1 and str(short[0]) not in spec.aliases:
            fields[name] = spec.model_copy(update={"aliases": (*spec.aliases, str(short[0]))})
    return kind.model_copy(update={"fields": fields})


def _without_invalid(
    records: list[Any], adapter: TypeAdapter[list[dict[str, Any]]], findings: list[RawFinding]
) -> list[dict[str, Any]]:
    sound = [dict(record) if isinstance(record, dict) else {} for record in records]
    invalid: list[dict[str, Any]] = [{} for _ in records]
    for finding in findings:
        match finding.place.keys:
            case ("entries", int(index), str(name), *_):
                sound[index].pop(name, None)
                invalid[index][name] = INVALID
    return [values | marks for values, marks in zip(adapter.validate_python(sound), invalid, strict=True)]


def id_of(values: Mapping[str, Any]) -> str | None:
    stated, name = values.get("id"), values.get("name")
    if isinstance(stated, str):
        return stated
    return slug(name) if isinstance(name, str) else None


def stack_layers(kind_id: str, kind: Kind, layers: list[Layer]) -> tuple[list[Entry], list[RawFinding]]:
    """One kind's entries. `layers` has the extracted ones first."""
    stacks: dict[str, list[Layer]] = {}
    findings = []
    for layer in layers:
        entry_id = id_of(layer.values)
        if entry_id is None:
            if INVALID not in (layer.values.get("id"), layer.values.get("name")):
                findings.append(RawFinding("missing-field", "The field 'name' is missing. Add it.", layer.place))
        elif rival := _rival(stacks.setdefault(entry_id, []), layer):
            message = (
                f"The {kind_id} '{entry_id}' is already defined in {rival.file.name}. Give one of them another id."
            )
            place = layer.place.at("id" if "id" in layer.values else "name")
            findings.append(RawFinding("duplicate-id", message, place, subject=f"{kind_id}:{entry_id}"))
        else:
            stacks[entry_id].append(layer)
    entries = []
    for entry_id, stack in stacks.items():
        values: dict[str, Any] = {}
        for layer in stack:
            values.update(layer.values)
        if "name" not in values or ("written_from" in values and not stack[0].extracted):
            findings.append(_nameless(kind_id, entry_id, stack[0], stacks))
            continue
        entry = _entry(kind_id, kind, entry_id, values, stack)
        entries.append(entry)
        findings.extend(_missing_fields(entry, kind, values))
    return entries, findings


def _rival(stack: list[Layer], layer: Layer) -> Layer | None:
    """The earlier layer that this one cannot share an id with. Overlays may share one if they set different fields."""
    for earlier in stack:
        if layer.extracted:
            return earlier
        set_in_both = (earlier.values.keys() & layer.values.keys()) - {"id"}
        if set_in_both and not earlier.extracted:
            return earlier
    # Only an extracted entry can have overlays.
    if stack and not stack[0].extracted:
        return stack[0]
    return None


def _nameless(kind_id: str, entry_id: str, layer: Layer, stacks: Mapping[str, list[Layer]]) -> RawFinding:
    subject = f"{kind_id}:{entry_id}"
    extracted = [other for other, stack in stacks.items() if stack[0].extracted]
    if not extracted and "written_from" not in layer.values:
        message = f"The field 'name' is missing, and there is no extracted {kind_id} '{entry_id}' to take it from."
        return RawFinding("missing-field", message, layer.place, subject=subject)
    advice = did_you_mean(entry_id, extracted) or " Remove it, or give it a name to make it an entry of its own."
    message = f"This is laid over the extracted {kind_id} '{entry_id}', which does not exist.{advice}"
    return RawFinding("orphan-overlay", message, layer.place.at("id"), subject=subject)


def _entry(kind_id: str, kind: Kind, entry_id: str, values: Mapping[str, Any], stack: list[Layer]) -> Entry:
    built_in: dict[str, Any] = {"name": entry_id}
    fields: dict[str, Any] = {}
    for name, value in values.items():
        if value is INVALID or name == "id":
            continue
        if name in kind.fields:
            fields[name] = value
        else:
            built_in[name] = value
    if len(stack) > 1 and "aliases" in built_in:
        built_in["aliases"] = _all_aliases(stack)
    return Entry(kind=kind_id, id=entry_id, layers=tuple(stack), fields=fields, **built_in)


def with_overlays(entry: Entry, kind: Kind, overlays: list[Layer]) -> Entry:
    """An entry of a base, under the layers of a game that extends it."""
    built_in: dict[str, Any] = {}
    fields = dict(entry.fields)
    for layer in overlays:
        for name, value in layer.values.items():
            if value is INVALID or name == "id":
                continue
            if name in kind.fields:
                fields[name] = value
            elif name in _ADDED_TO:
                built_in[name] = tuple(dict.fromkeys((*getattr(entry, name), *value)))
            else:
                built_in[name] = value
    return replace(entry, layers=(*entry.layers, *overlays), fields=fields, **built_in)


def _all_aliases(stack: list[Layer]) -> tuple[str, ...]:
    """A source's own spellings stay findable under the aliases that people add."""
    aliases = []
    for layer in stack:
        stated = layer.values.get("aliases", ())
        if stated is not INVALID:
            aliases += stated
    return tuple(dict.fromkeys(aliases))


def _missing_fields(entry: Entry, kind: Kind, values: Mapping[str, Any]) -> Iterator[RawFinding]:
    for name, spec in kind.fields.items():
        if spec.required and name not in values:
            message = f"{entry.name} lacks '{name}', which every {entry.kind} needs."
            yield RawFinding("missing-field", message, entry.place(), subject=entry.key)


def settle_references(game: Game) -> None:
    """Rewrite references given by name as ids. Those that name nothing, or several things, are left for the checks."""
    for kind_id, kind in game.kinds.items():
        for name, spec in kind.fields.items():
            if spec.type != "ref":
                continue
            for entry in game.entries_of(kind_id):
                if name in entry.fields:
                    ids = tuple(_id_for(game, spec.kind, words) for words in entry.values_of(name))
                    entry.fields[name] = ids if spec.many else ids[0]


def _id_for(game: Game, kind: str | None, words: str) -> str:
    found = game.entries_called(words.removeprefix(f"{kind}:"), kind)
    return found[0].id if len(found) == 1 else words
