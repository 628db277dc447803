"""How an import stands to those before it. Unless told to, it never changes or removes what another file brought."""

from rulebinder.exchange.importing.cell_values import as_text, first_few, listed, quoted
from rulebinder.exchange.importing.job import ImportJob, RowRecord
from rulebinder.exchange.importing.merging.earlier import (
    Origins,
    combined,
    document_of,
    earlier_imports,
    own_source,
    stem_of,
)
from rulebinder.exchange.importing.merging.edits import RowEdits
from rulebinder.exchange.importing.merging.id_column import IdColumn, is_renumbered, is_shared
from rulebinder.exchange.importing.merging.ids import give_free_ids, rulebook_ids
from rulebinder.exchange.importing.merging.matching import RowMatcher
from rulebinder.exchange.importing.merging.values import (
    BOOKKEEPING,
    agrees,
    differing_fields,
    overwrite_warnings,
    restore,
)
from rulebinder.exchange.importing.options import Mode
from rulebinder.model.findings import RawFinding


class ImportPlan:
    """Making a plan gives each record its id, and the values that its entry keeps.

    `source` is the file's own folder in extracted/, and `dropped` are the folders that it replaces. `own` are the rows
    to be stored there, and `joined` those that are entries of other folders. `kept_fields` have no column in the file.
    """

    def __init__(
        self, job: ImportJob, mode: Mode, id_column: IdColumn | None, edits: dict[RowRecord, RowEdits]
    ) -> None:
        self._job, self._mode, self._id_column, self._edits = job, mode, id_column, edits
        self.notes: list[str] = []
        self.warnings: list[RawFinding] = []
        self._stated_ids = {record.id for record in job.records if record.states_id}
        self.earlier = earlier_imports(job.game, job.kind)
        self.source = self._choose_source()
        self.dropped = [each for each in self.earlier if each != self.source and mode == "replace"]
        others = [each for each in self.earlier if each != self.source and each not in self.dropped]
        self._mine = combined(stored for source, stored in self.earlier.items() if source not in others)
        self._theirs = combined(self.earlier[source] for source in others)
        self.origins: Origins = self._mine.origins | self._theirs.origins

        records = [record for record in job.records if not self._is_untouched(record)]
        again = self._match_own_entries(records)
        self.joined = self._match_other_entries([each for each in records if mode == "update" or each not in again])
        again = {record: entry_id for record, entry_id in again.items() if record not in self.joined}
        self.own = [record for record in records if record not in self.joined]
        # Only where another file exists can a column that this one lacks have come from elsewhere.
        self.kept_fields = self._lacking_fields(again) if others else []
        self._settle_ids(again)
        self._note_renames(again)
        for record in self.own:
            self._settle_own(record, again.get(record, ""))
        for record, entry_id in self.joined.items():
            self._settle_joined(record, entry_id)
        self._note_removals(set(again.values()))

    def _choose_source(self) -> str:
        usual = f"{stem_of(self._job)}_{self._job.kind}"
        if self._mode == "replace":
            return usual
        id_field = self._id_column.field if self._id_column and self._id_column.is_sure else ""
        source = own_source(self._job, self.earlier, id_field)
        if source != usual and source not in self.earlier:
            self.notes.append(
                f"An earlier {self._job.document} shares no entry with this one. Add --replace to drop it."
            )
        return source

    def _is_untouched(self, record: RowRecord) -> bool:
        """A row of an export that needs no storing: nobody edited it, and its entry is not this file's to keep."""
        edits = self._edits.get(record)
        return edits is not None and edits.is_untouched(record) and record.id not in self._mine.entries

    def _match_own_entries(self, records: list[RowRecord]) -> dict[RowRecord, str]:
        column = self._id_column
        if column and not column.is_sure and is_renumbered(column, records, self._mine.entries):
            self.notes.append(
                f"Cards have changed their {column.header}, so rows were matched by their other cells. If that column "
                f'does identify them, say so with --id "{column.header}".'
            )
            column = None
        matcher = RowMatcher(records, self._mine.entries, column)
        matcher.match_ids()
        matcher.match_keys_and_names()
        matcher.match_renames()
        matcher.match_changed_ids(records)
        self._note_unsure(matcher)
        return matcher.found

    def _match_other_entries(self, records: list[RowRecord]) -> dict[RowRecord, str]:
        """The rows that join other files' entries."""
        stored, column = self._theirs.entries, self._id_column
        if column and not column.is_sure:
            is_same_numbering = is_shared(column, records, stored) and not is_renumbered(column, records, stored)
            column = column if is_same_numbering else None
        # An entry that an untouched row stands for is not free for a copy of that row to take.
        untouched = {record.id for record in self._edits if self._is_untouched(record)}
        matcher = RowMatcher(records, {key: stored[key] for key in stored if key not in untouched}, column)
        matcher.match_ids()
        matcher.match_keys_and_names()
        self._note_unsure(matcher)
        joined, apart = {}, []
        for record, entry_id in matcher.found.items():
            if self._mode == "update" or agrees(record, stored[entry_id]):
                joined[record] = entry_id
            else:
                apart.append(record.name)
        if joined:
            verb = "Updated" if self._mode == "update" else "Filled in"
            self.notes.append(f"{verb} {listed(each.name for each in joined)}, which another file brought.")
        if apart:
            self.notes.append(
                f"Another file has other values for {listed(apart)}. Both are kept; these ids end in "
                f"-{stem_of(self._job)}. To change the earlier entries instead, import again with --update."
            )
        return joined

    def _lacking_fields(self, again: dict[RowRecord, str]) -> list[str]:
        held: dict[str, object] = {}
        for entry_id in again.values():
            held.update(self._mine.entries[entry_id])
        lacking = [name for name in held if name not in BOOKKEEPING and not self._job.has_column(name)]
        if lacking:
            self.notes.append(
                f"Kept the columns that this file lacks: {listed(lacking)}. To clear one, give it with empty cells."
            )
        return lacking

    def _settle_ids(self, again: dict[RowRecord, str]) -> None:
        """No new row takes the id of an entry that has just gone, or links to that would lead to another card."""
        reserved = set(self._mine.entries)
        for record, entry_id in again.items():
            if not record.states_id or record.id in reserved or record.id in self._theirs.entries:
                record.values["id"] = entry_id
            reserved.add(record.id)
        for entry in self._job.game.entries_of(self._job.kind):
            reserved.update(set(entry.former_ids) - self._stated_ids)
        reserved.update(record.id for record in self._edits if self._is_untouched(record))
        new = [record for record in self.own if record not in again]
        elsewhere = self._theirs.entries.keys() | rulebook_ids(self._job, new)
        give_free_ids(new, reserved, elsewhere, stem_of(self._job))

    def _settle_own(self, record: RowRecord, earlier_id: str) -> None:
        stored = self._mine.entries.get(earlier_id, {})
        unedited = self._edits.get(record, RowEdits()).unedited
        restore(record, stored, {*self.kept_fields, *unedited} - {"id"})
        if not stored:
            return
        former_ids = [
            each
            for each in (*stored.get("former_ids", ()), earlier_id)
            if each != record.id and each not in self._stated_ids
        ]
        if former_ids:
            record.values["former_ids"] = former_ids
        origins = self.origins.pop(earlier_id, {})
        changed = {name for name in origins if as_text(record.values.get(name)) != as_text(stored.get(name))}
        self.warnings += overwrite_warnings(self._job, record, stored, {name: origins[name] for name in changed})
        self.origins[record.id] = {name: document for name, document in origins.items() if name not in changed}

    def _settle_joined(self, record: RowRecord, entry_id: str) -> None:
        stored = self._theirs.entries[entry_id]
        edits = self._edits.get(record, RowEdits())
        restore(record, stored, edits.unedited)
        changed = [*differing_fields(record, stored), *sorted(edits.cleared)]
        origins = self.origins.setdefault(entry_id, {})
        set_by = {name: origins.get(name, document_of(stored)) for name in changed}
        self.warnings += overwrite_warnings(self._job, record, stored, set_by)
        origins.update(dict.fromkeys(changed, self._job.document))
        merged = stored | {name: record.values[name] for name in changed if name in record.values}
        record.values.clear()
        record.values.update({name: value for name, value in merged.items() if name not in edits.cleared}, id=entry_id)

    def _note_unsure(self, matcher: RowMatcher) -> None:
        if matcher.unsure:
            names = dict.fromkeys(record.name for record in matcher.unsure)
            self.notes.append(
                f"Several rows named {listed(names)} are equally like an earlier entry, so they were taken in order. "
                "To be sure that each keeps its id, add a Unique ID column."
            )

    def _note_renames(self, again: dict[RowRecord, str]) -> None:
        renamed = []
        for record, entry_id in again.items():
            old_name = as_text(self._mine.entries[entry_id].get("name"))
            if record.id != entry_id:
                self.notes.append(f"The id '{entry_id}' is now '{record.id}'. It is kept in former_ids, and forwards.")
            elif old_name != record.name:
                renamed.append(f"{quoted(old_name)} to {quoted(record.name)}")
        if renamed:
            self.notes += [
                f"Renamed {first_few(renamed)}. A renamed card keeps its id, so its address and links still work.",
                "To change an id too, give it in an Id column. The old one goes into former_ids, and forwards.",
            ]

    def _note_removals(self, matched_ids: set[str]) -> None:
        gone = [values for entry_id, values in self._mine.entries.items() if entry_id not in matched_ids]
        if gone:
            note = f"Removed {listed(as_text(values.get('name')) for values in gone)}, which this file does not have."
            if len(self.own) > len(matched_ids) and not self._id_column:
                note += " If one was only renamed, list its old id under former_ids in authored/."
            self.notes.append(note)
        dropped = combined(self.earlier[source] for source in self.dropped).entries.values()
        if dropped:
            replaced = listed(dict.fromkeys(map(document_of, dropped)))
            self.notes.append(f"Replaced the entries of {replaced}, and so overwrote their values.")
