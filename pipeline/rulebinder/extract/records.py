"""Make the records of entries, tables, chapters and errata, and note which of them took each line."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Any

from rulebinder.extract.blocks import SourcePosition
from rulebinder.extract.claims import ClaimedEntry, Shares
from rulebinder.extract.coverage import Coverage, line_numbers
from rulebinder.extract.errata import Correction
from rulebinder.extract.fields import fill, read_fields
from rulebinder.extract.inline import escaped, plain
from rulebinder.extract.patterns import Matcher
from rulebinder.extract.sections import Section, SourceLine, tables_in
from rulebinder.extract.to_markdown import as_markdown
from rulebinder.model.files.content import AppliedErratum, ExtractedChapter, Source, Table
from rulebinder.model.files.entry_schema import MAX_QUANTITY
from rulebinder.model.files.kinds import Kind
from rulebinder.model.files.recipe import Recipe, SectionRule, TableRule
from rulebinder.model.findings import Place, RawFinding
from rulebinder.model.text.names import short_name, slug
from rulebinder.store.extracted import Extraction

# A chapter's own title is the first level of heading, and Markdown has six.
HIGHEST_HEADING, LOWEST_HEADING = 2, 6


@dataclass
class RecordCollector:
    """Collects what the sections give. `takers` names the entries and chapters that hold each line or heading."""

    recipe: Recipe
    kinds: Mapping[str, Kind]
    matcher: Matcher
    source_file: Path
    coverage: Coverage
    findings: list[RawFinding]
    corrections: list[Correction]
    records: dict[str, dict[str, dict[str, Any]]] = field(default_factory=dict)
    tables: dict[str, Table] = field(default_factory=dict)
    table_of: dict[SourceLine, str] = field(default_factory=dict)
    chapter_parts: dict[str, list[tuple[Section, str]]] = field(default_factory=dict)
    takers: dict[SourceLine | Section, list[str]] = field(default_factory=dict)

    def add_section(self, section: Section, rule: SectionRule, shares: Shares) -> None:
        self.coverage.drop("table header", line_numbers(header.spot for header in shares.headers))
        if rule.table and rule.table.with_entries:
            self._add_every_table(section, shares, rule.table, rule.chapter)
        text = self._add_parts(section, rule, shares)
        if rule.chapter:
            self.coverage.chapters.update(section.heading.spot.lines)
            self.takers[section] = [f"chapter:{rule.chapter}"]
            self.chapter_parts.setdefault(rule.chapter, []).append((section, text))
        else:
            self.coverage.drop("heading", section.heading.spot.lines)

    def _add_every_table(self, section: Section, shares: Shares, rule: TableRule, chapter: str | None) -> None:
        for rows in tables_in(section.lines):
            self._add_table(rows, rule, section, chapter)
        for entry in shares.entries:
            if entry.section is not section:
                for rows in tables_in(entry.lines):
                    self._add_table(rows, rule, entry.section, None)

    def _add_parts(self, section: Section, rule: SectionRule, shares: Shares) -> str:
        """Gives the section's text for its chapter, where a block stands for each table and each run of entries."""
        written: list[str] = []
        for _, run in groupby(shares.parts, key=_sort_of_part):
            parts: list[Any] = list(run)
            if isinstance(parts[0], ClaimedEntry):
                ids = [self._add_entry(entry) for entry in parts]
                written.append(f"```entries\nkind:{parts[0].rule.kind} id:{','.join(ids)}\n```")
            elif isinstance(parts[0], SourceLine) and rule.chapter:
                self._take(parts, self.coverage.chapters, f"chapter:{rule.chapter}")
                written.append(as_markdown(parts))
            elif isinstance(parts[0], list) and rule.table:
                for rows in parts:
                    block = f"```table\n{self._add_table(rows, rule.table, section, rule.chapter)}\n```"
                    if block not in written:
                        written.append(block)
        return "\n\n".join(written)

    def _take(self, lines: list[SourceLine], covered: set[int], taker: str) -> None:
        covered.update(line_numbers(line.spot for line in lines))
        for line in lines:
            self.takers.setdefault(line, []).append(taker)

    def _source(self, section: Section, spot: SourcePosition) -> Source:
        return Source(
            document=self.recipe.source,
            section=section.heading.number,
            heading=section.heading.text,
            line=None if spot.page else spot.line,
            page=spot.page,
        )

    def _report(self, code: str, message: str, spot: SourcePosition) -> None:
        if spot.page:
            self.findings.append(RawFinding(code, f"Page {spot.page}: {message}", Place(self.source_file)))
        else:
            self.findings.append(RawFinding(code, message, Place(self.source_file, line=spot.line)))

    def _add_entry(self, entry: ClaimedEntry) -> str:
        kind = entry.rule.kind
        entry_id = self._id_for(entry)
        record = self._entry_record(entry, entry_id)
        self.records[kind].setdefault(entry_id, record)
        self._take(entry.lines, self.coverage.entries, f"{kind}:{entry_id}")
        self.coverage.entries.update(entry.printed.spot.lines)
        spots = [entry.printed.spot, *(line.spot for line in entry.lines)]
        self.coverage.by_entry[kind, entry_id] = line_numbers(spots)
        return entry_id

    def _id_for(self, entry: ClaimedEntry) -> str:
        kind = entry.rule.kind
        entry_id = slug(fill(entry.rule.id, entry.groups | {"name": short_name(entry.name)}))
        taken = self.records.setdefault(kind, {})
        if self.recipe.number_repeats:
            return _numbered(entry_id, taken)
        if entry_id in taken:
            advice = "Give its section an 'id' such as 'other-{name}'."
            self._report("duplicate-id", f"A second {kind} would get the id '{entry_id}'. {advice}", entry.printed.spot)
        return entry_id

    def _entry_record(self, entry: ClaimedEntry, entry_id: str) -> dict[str, Any]:
        spot = entry.printed.spot
        text = as_markdown(entry.printed.body)
        fields, unread_labels = read_fields(entry, text, self.kinds[entry.rule.kind], self.matcher)
        for label in unread_labels:
            self._report("unclaimed-line", f"No pattern in the recipe's 'tags' reads '{label}' on {entry.name}.", spot)
        record = {"id": entry_id, "name": entry.name, "aliases": self._aliases(entry.name), **fields, "text": text}
        if entry.printed.copies > 1:
            record["quantity"] = min(entry.printed.copies, MAX_QUANTITY)
        record = {key: value for key, value in record.items() if value not in ("", [])}
        record.setdefault("source", self._source(entry.section, spot))
        return record

    def _aliases(self, name: str) -> list[str]:
        """The short form of a name, and its misprints, which someone with the book at hand may search for."""
        aliases = [short_name(name)]
        for correction in self.corrections:
            if correction.erratum.replace == name:
                aliases.append(correction.erratum.find)
        return [alias for alias in dict.fromkeys(aliases) if alias != name]

    def _add_table(self, rows: list[SourceLine], rule: TableRule, section: Section, chapter: str | None) -> str:
        if rows[0] in self.table_of:
            return self.table_of[rows[0]]
        table_id = _numbered(rule.id, self.tables)
        cells = tuple(tuple(map(plain, row.cells)) for row in rows)
        title = rule.title or rows[0].title or section.heading.text
        self.tables[table_id] = Table(id=table_id, title=title, rows=cells, source=self._source(section, rows[0].spot))
        for row in rows:
            self.table_of[row] = table_id
            self.coverage.tables.update(row.spot.lines)
            if chapter:
                self.takers[row] = [f"chapter:{chapter}"]
        return table_id

    def report_unclaimed(self, sections: list[Section]) -> None:
        """One finding for each section's first unclaimed line, and for any line that the reader itself lost."""
        unclaimed = set(self.coverage.unclaimed())
        for section in sections:
            all_spots = [section.heading.spot, *(line.spot for line in section.lines)]
            spots = [spot for spot in all_spots if spot.line in unclaimed]
            if not spots:
                continue
            name = f"{section.heading.number} {section.heading.text}".strip() or "the text before the first heading"
            more = f", nor {len(spots) - 1} more" if len(spots) > 1 else ""
            advice = "In the recipe, give the section a chapter, a layout that fits, or a drop rule."
            self._report("unclaimed-line", f"Nothing takes this line of '{name}'{more}. {advice}", spots[0])
            unclaimed -= line_numbers(spots)
        for line in sorted(unclaimed):
            self._report("unclaimed-line", "This line could not be read.", SourcePosition(line))

    def extraction(self) -> Extraction:
        return Extraction(
            source=self.recipe.source,
            entries={kind: list(records.values()) for kind, records in self.records.items()},
            tables=tuple(self.tables.values()),
            chapters=tuple(self._chapter(name) for name in self.recipe.chapters if name in self.chapter_parts),
            errata=tuple(map(self._erratum, self.corrections)),
        )

    def _chapter(self, chapter_id: str) -> ExtractedChapter:
        parts = self.chapter_parts[chapter_id]
        title = self.recipe.chapters[chapter_id]
        # A heading that only repeats the chapter's title is left out.
        headed = {section for section, _ in parts if section.heading.text.casefold() not in ("", title.casefold())}
        top_level = min((section.heading.level for section in headed), default=0)
        written = []
        for section, text in parts:
            if section in headed:
                level = min(HIGHEST_HEADING + section.heading.level - top_level, LOWEST_HEADING)
                written.append(f"{'#' * level} {escaped(section.heading.text)}")
            if text:
                written.append(text)
        sources = tuple(self._source(section, section.heading.spot) for section, _ in parts)
        return ExtractedChapter(id=chapter_id, title=title, text="\n\n".join(written), sources=sources)

    def _erratum(self, correction: Correction) -> AppliedErratum:
        section = correction.section
        corrected = section if correction.line is None else section.lines[correction.line]
        return AppliedErratum(
            printed=correction.erratum.find,
            corrected=correction.erratum.replace,
            reason=correction.erratum.reason,
            source=self._source(section, correction.spot),
            entries=tuple(self.takers.get(corrected, ())),
        )


def _sort_of_part(part: ClaimedEntry | list[SourceLine] | SourceLine) -> str | type:
    """Neighbours of one sort are written together: entries of one kind, tables, or lines of text."""
    return part.rule.kind if isinstance(part, ClaimedEntry) else type(part)


def _numbered(name: str, taken: Container[str]) -> str:
    """The first of `name`, `name-2`, `name-3` and so on that is free."""
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name}-{number}"
    return candidate
