"""Links and references in imported cells that name something which the game lacks."""

from collections.abc import Iterator
from typing import Any

from rulebinder.exchange.importing.cell_values import quoted
from rulebinder.exchange.importing.fields.columns import Column
from rulebinder.exchange.importing.job import ImportJob, RowRecord
from rulebinder.model.findings import RawFinding
from rulebinder.model.text.links import candidates_for, find_links, words_for
from rulebinder.model.text.names import slug


def check_links(job: ImportJob) -> Iterator[RawFinding]:
    """Only warnings, since what is named may be in the next file to be imported. Each target is reported once."""
    incoming = _incoming_names(job.records)
    reported = set()
    for record in job.records:
        for column in job.columns:
            for target in _targets(column, record.values.get(column.field)):
                if target in reported or _exists(job, incoming, target):
                    continue
                reported.add(target)
                message = f"nothing is called {quoted(target)} yet, and `validate` will fail until something is."
                if column.spec.type == "markdown":
                    message += " If double brackets are not links in this file, import again with --no-links."
                yield job.finding("dead-reference", record, column.field, message)


def unlink_missing(job: ImportJob) -> int:
    """Reduces links to their words where they name what another game had and this one lacks. Gives their number."""
    incoming = _incoming_names(job.records)
    prose_fields = [column.field for column in job.columns if column.spec.type == "markdown" and not column.spec.many]
    unlinked = 0
    for record in job.records:
        for field in prose_fields:
            text = record.values.get(field, "")
            # From the end, so that each change leaves the positions of the other links as they were.
            for link, match in reversed(list(find_links(text))):
                if not _exists(job, incoming, link.target):
                    text = text[: match.start()] + words_for(job.game, link) + text[match.end() :]
                    record.values[field] = text
                    unlinked += 1
    return unlinked


def _targets(column: Column, held: Any) -> Iterator[str]:
    if held is None:
        return
    for value in held if column.spec.many else [held]:
        if column.spec.type == "ref":
            prefix = f"{column.spec.kind}:"
            yield prefix + value.removeprefix(prefix)
        elif column.spec.type == "markdown":
            for link, _ in find_links(value):
                yield link.target


def _incoming_names(records: list[RowRecord]) -> set[str]:
    """All that the file's own entries will answer to."""
    names: set[str] = set()
    for record in records:
        names.update(map(slug, (record.id, record.name, *record.values.get("aliases", ()))))
    return names


def _exists(job: ImportJob, incoming: set[str], target: str) -> bool:
    return slug(target.removeprefix(f"{job.kind}:")) in incoming or bool(candidates_for(job.game, target))
