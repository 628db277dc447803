"""A game's entries, added to its base's or laid over them."""

from dataclasses import replace

from rulebinder.model.files.config import GameConfig
from rulebinder.model.files.kinds import Kind
from rulebinder.model.findings import RawFinding, did_you_mean
from rulebinder.model.game import Entry, Game, Layer
from rulebinder.store.layers import id_of, stack_layers, with_overlays

# An overlay that sets only these leaves the rule as it is.
_NOTES = frozenset({"id", "aliases", "search_terms", "former_ids", "written_from", "excuses", "source"})


def stack_on_base(
    kind_id: str, kind: Kind, layers: list[Layer], config: GameConfig, base: Game
) -> tuple[list[Entry], list[RawFinding]]:
    """One kind's entries: the base's in their order, and then the game's own."""
    inherited = {entry.id: entry for entry in base.entries_of(kind_id)}
    own_ids = {id_of(layer.values) for layer in layers if _defines_an_entry(layer)}
    overlays: dict[str, list[Layer]] = {}
    own_layers = []
    findings = []
    for layer in layers:
        entry_id = id_of(layer.values)
        if entry_id in inherited:
            clash = _clash(layer, inherited[entry_id], overlays.get(entry_id, []), base)
            if clash:
                findings.append(clash)
            else:
                overlays.setdefault(entry_id, []).append(layer)
        elif entry_id is None or entry_id in own_ids:
            own_layers.append(layer)
        elif base.entry(kind_id, entry_id) is None:  # An overlay on a withdrawn entry does no harm.
            findings.append(_orphan(layer, kind_id, entry_id, base, own_ids))

    free_to_change = _NOTES
    if config.language != base.config.language:
        free_to_change = _NOTES.union(kind.worded_fields)
    entries = []
    for entry in inherited.values():
        own = overlays.get(entry.id, [])
        if own:
            entry = with_overlays(entry, kind, own)
        if any(layer.values.keys() - free_to_change for layer in own):
            entry = replace(entry, changed_by=config.id)
        entries.append(entry)
    added, more_findings = stack_layers(kind_id, kind, own_layers)
    entries += [replace(entry, added_by=config.id) for entry in added]
    return entries, findings + more_findings


def _defines_an_entry(layer: Layer) -> bool:
    return "name" in layer.values and "written_from" not in layer.values


def _clash(layer: Layer, original: Entry, earlier: list[Layer], base: Game) -> RawFinding | None:
    """Only a typed id makes an overlay, so that a new card never replaces one of the base's by a chance of naming."""
    is_imported_row = layer.extracted and "written_from" not in layer.values
    if is_imported_row or "id" not in layer.values:
        message = (
            f"{base.title} already has the {original.kind} '{original.id}'. To change that one, write "
            f"'id: {original.id}' in authored/. To add another, give it another id."
        )
        return RawFinding("duplicate-id", message, layer.place.at("name"), subject=original.key)
    for other in earlier:
        set_in_both = sorted((other.values.keys() & layer.values.keys()) - {"id", "written_from"})
        if set_in_both and other.extracted == layer.extracted:
            message = f"{other.file.name} already sets '{set_in_both[0]}' of '{original.id}'. Keep one of the two."
            return RawFinding("duplicate-id", message, layer.place.at("id"), subject=original.key)
    return None


def _orphan(layer: Layer, kind_id: str, entry_id: str, base: Game, own_ids: set[str | None]) -> RawFinding:
    entries = base.entries_of(kind_id)
    renamed = [entry.id for entry in entries if entry_id in entry.former_ids]
    known = [*(entry.id for entry in entries), *filter(None, own_ids)]
    advice = f" Its id is now '{renamed[0]}'." if renamed else did_you_mean(entry_id, known)
    advice = advice or " Remove it, or give it a name and no 'written_from' to make it an entry of its own."
    message = f"This is laid over the {kind_id} '{entry_id}', which {base.title} does not have.{advice}"
    return RawFinding("orphan-overlay", message, layer.place.at("id"), subject=f"{kind_id}:{entry_id}")
