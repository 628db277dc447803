"""The id of a row that is no stored entry."""

from collections import Counter

from rulebinder.exchange.importing.cell_values import listed
from rulebinder.exchange.importing.job import ImportJob, RowRecord
from rulebinder.exchange.importing.merging.earlier import is_import
from rulebinder.model.findings import RulebinderError
from rulebinder.model.text.names import slug


def give_free_ids(records: list[RowRecord], reserved: set[str], elsewhere: set[str], stem: str) -> None:
    """`reserved` are the ids of this file's earlier entries, and `elsewhere` those of other files.

    `stem` names this file, and ends the id of a row whose name another file has used.
    """
    taken = reserved | elsewhere
    clashing = []
    # Of `Bolt` and `Bolt+`, the plainer name has the plain id.
    for record in sorted(records, key=lambda each: (not each.states_id, len(each.name))):
        if record.id in taken:
            clashing.append(record)
        taken.add(record.id)
    numbered: Counter[str] = Counter()
    for record in clashing:
        base = record.id if record.states_id else slug(record.name.replace("+", " plus "))
        if base in elsewhere:
            base = f"{base}-{stem}"
        free_id = base
        while free_id in taken:
            numbered[base] += 1
            free_id = f"{base}-{numbered[base] + 1}"
        record.values["id"] = free_id
        taken.add(free_id)


def rulebook_ids(job: ImportJob, new_records: list[RowRecord]) -> set[str]:
    """The ids that came from a rulebook or from a base, which no row may take."""
    sources = {}
    for entry in job.game.entries_of(job.kind):
        first = entry.layers[0]
        if job.game.base and entry.added_by != job.game.id:
            sources[entry.id] = job.game.base.title
        elif first.extracted and not is_import(first.file.parent.name, job.kind):
            sources[entry.id] = f"extracted/{first.file.parent.name}"
    clashing = [record for record in new_records if record.id in sources]
    if clashing:
        raise RulebinderError(
            f"{sources[clashing[0].id]} already has {listed(each.name for each in clashing)}. To change "
            "those, lay fields over them in authored/; to add others of the same name, give the sheet an id column."
        )
    return set(sources)
