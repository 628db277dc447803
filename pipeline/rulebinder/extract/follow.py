"""Follow a recipe through a document: sections, errata, claims, then records."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from itertools import count, groupby
from pathlib import Path
from typing import Any

from rulebinder.extract.blocks import Document, SourcePosition
from rulebinder.extract.claims import Claimed, Shares, share_out
from rulebinder.extract.coverage import Coverage, line_numbers
from rulebinder.extract.errata import Correction, apply_errata
from rulebinder.extract.fields import fill, read_fields
from rulebinder.extract.inline import escaped, plain
from rulebinder.extract.patterns import time_limit
from rulebinder.extract.recipe_check import check_recipe
from rulebinder.extract.sections import Section, SourceLine, split_sections, tables_in
from rulebinder.extract.to_markdown import as_markdown
from rulebinder.model.files.content import AppliedErratum, ExtractedChapter, Source, Table
from rulebinder.model.files.entry_schema import MAX_QUANTITY
from rulebinder.model.files.kinds import Kind
from rulebinder.model.files.recipe import Recipe, SectionRule, TableRule
from rulebinder.model.findings import InputError, Place, RawFinding
from rulebinder.model.text.names import short_name, slug
from rulebinder.store.extracted import Extraction


def follow_recipe(
    document: Document, recipe: Recipe, kinds: Mapping[str, Kind], source_file: Path, recipe_place: Place
) -> tuple[Extraction, Coverage, list[RawFinding]]:
    """The extraction, in the source's own wording, and the findings that make it unfit to keep."""
    if findings := list(check_recipe(recipe, kinds, recipe_place)):
        raise InputError(*findings)
    with time_limit(recipe, recipe_place, len(document.lines)):
        sections, dropped = split_sections(document, recipe)
        corrections, findings = apply_errata(sections, recipe.errata, recipe_place)
        coverage = Coverage(document.lines, dropped={rule: set(at) for rule, at in document.dropped.items()} | dropped)
        gathered = _Gathered(recipe, kinds, source_file, coverage, findings, corrections)
        for section, rule, shares in share_out(sections, recipe):
            gathered.add_section(section, rule, shares)
    gathered.report_unclaimed(sections)
    return gathered.extraction(), coverage, gathered.findings


def _numbered(name: str, taken: Container[str]) -> str:
    return next(each for n in count(1) if (each := f"{name}-{n}" if n > 1 else name) not in taken)


@dataclass
class _Gathered:
    """Collects what the sections give, and who took each line."""

    recipe: Recipe
    kinds: Mapping[str, Kind]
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
        self.coverage.dropped.setdefault("table header", set()).update(line_numbers(h.spot for h in shares.headers))
        if rule.table and rule.table.with_entries:
            for rows in tables_in(section.lines):
                self._add_table(rows, rule.table, section, rule.chapter)
            for entry in (entry for entry in shares.entries if entry.section is not section):
                for rows in tables_in(entry.lines):
                    self._add_table(rows, rule.table, entry.section, None)
        written: list[str] = []
        for sort, run in groupby(
            shares.parts, key=lambda part: part.rule.kind if isinstance(part, Claimed) else type(part)
        ):
            parts: list[Any] = list(run)
            if sort is SourceLine and rule.chapter:
                self._take(parts, self.coverage.chapters, f"chapter:{rule.chapter}")
                written.append(as_markdown(parts))
            elif sort is list and rule.table:
                blocks = [
                    f"```table\n{self._add_table(rows, rule.table, section, rule.chapter)}\n```" for rows in parts
                ]
                written += [block for block in dict.fromkeys(blocks) if block not in written]
            elif isinstance(sort, str):
                written.append(f"```entries\nkind:{sort} id:{','.join(map(self._add_entry, parts))}\n```")
        if rule.chapter:
            self.coverage.chapters.update(section.heading.spot.lines)
            self.takers[section] = [f"chapter:{rule.chapter}"]
            self.chapter_parts.setdefault(rule.chapter, []).append((section, "\n\n".join(written)))
        else:
            self.coverage.dropped.setdefault("heading", set()).update(section.heading.spot.lines)

    def _take(self, lines: list[SourceLine], claimed: set[int], taker: str) -> None:
        claimed.update(line_numbers(line.spot for line in lines))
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

    def _finding(self, code: str, message: str, spot: SourcePosition) -> None:
        place = Place(self.source_file, line=None if spot.page else spot.line)
        self.findings.append(RawFinding(code, f"Page {spot.page}: {message}" if spot.page else message, place))

    def _add_entry(self, entry: Claimed) -> str:
        kind, spot = entry.rule.kind, entry.found.spot
        entry_id = slug(fill(entry.rule.id, entry.groups | {"name": short_name(entry.name)}))
        records = self.records.setdefault(kind, {})
        if self.recipe.number_repeats:
            entry_id = _numbered(entry_id, records)
        elif entry_id in records:
            message = (
                f"A second {kind} would get the id '{entry_id}'. Give its section an 'id' such as 'other-{{name}}'."
            )
            self._finding("duplicate-id", message, spot)
        text = as_markdown(entry.found.body)
        fields, unread = read_fields(entry, text, self.kinds[kind])
        for label in unread:
            self._finding("unclaimed-line", f"No pattern in the recipe's 'tags' reads '{label}' on {entry.name}.", spot)
        misprints = [each.erratum.find for each in self.corrections if each.erratum.replace == entry.name]
        aliases = [alias for alias in dict.fromkeys([short_name(entry.name), *misprints]) if alias != entry.name]
        record = {"id": entry_id, "name": entry.name, "aliases": aliases, **fields, "text": text}
        record |= {"quantity": min(entry.found.copies, MAX_QUANTITY)} if entry.found.copies > 1 else {}
        records.setdefault(entry_id, {name: value for name, value in record.items() if value not in ("", [])})
        records[entry_id].setdefault("source", self._source(entry.section, spot))
        self._take(entry.lines, self.coverage.entries, f"{kind}:{entry_id}")
        self.coverage.entries.update(spot.lines)
        return entry_id

    def _add_table(self, rows: list[SourceLine], rule: TableRule, section: Section, chapter: str | None) -> str:
        if rows[0] in self.table_of:
            return self.table_of[rows[0]]
        table_id = _numbered(rule.id, self.tables)
        cells = tuple(tuple(map(plain, row.cells)) for row in rows)
        title = rule.title or rows[0].title or section.heading.text
        self.tables[table_id] = Table(id=table_id, title=title, rows=cells, source=self._source(section, rows[0].spot))
        self.table_of |= dict.fromkeys(rows, table_id)
        self.coverage.tables.update(line_numbers(row.spot for row in rows))
        self.takers.update({row: [f"chapter:{chapter}"] for row in rows if chapter})
        return table_id

    def report_unclaimed(self, sections: list[Section]) -> None:
        """One finding for each section's first unclaimed line, and for any line that the reader itself lost."""
        lost = set(self.coverage.unclaimed())
        for section in sections:
            spots = [
                spot for spot in (section.heading.spot, *(line.spot for line in section.lines)) if spot.line in lost
            ]
            if spots:
                name = f"{section.heading.number} {section.heading.text}".strip() or "the text before the first heading"
                more = f", nor {len(spots) - 1} more" if len(spots) > 1 else ""
                advice = "In the recipe, give the section a chapter, a layout that fits, or a drop rule."
                self._finding("unclaimed-line", f"Nothing takes this line of '{name}'{more}. {advice}", spots[0])
                lost -= line_numbers(spots)
        for line in sorted(lost):
            self._finding("unclaimed-line", "This line could not be read.", SourcePosition(line))

    def extraction(self) -> Extraction:
        return Extraction(
            source=self.recipe.source,
            entries={kind: list(records.values()) for kind, records in self.records.items()},
            tables=tuple(self.tables.values()),
            chapters=tuple(self._chapter(name) for name in self.recipe.chapters if name in self.chapter_parts),
            errata=tuple(map(self._erratum, self.corrections)),
        )

    def _chapter(self, chapter_id: str) -> ExtractedChapter:
        parts, title = self.chapter_parts[chapter_id], self.recipe.chapters[chapter_id]
        headed = [section for section, _ in parts if section.heading.text.casefold() not in ("", title.casefold())]
        top = min((section.heading.level for section in headed), default=0)
        written = []
        for section, text in parts:
            if section in headed:
                written.append(f"{'#' * min(6, 2 + section.heading.level - top)} {escaped(section.heading.text)}")
            written.append(text)
        sources = tuple(self._source(section, section.heading.spot) for section, _ in parts)
        return ExtractedChapter(id=chapter_id, title=title, text="\n\n".join(filter(None, written)), sources=sources)

    def _erratum(self, correction: Correction) -> AppliedErratum:
        section, erratum = correction.section, correction.erratum
        return AppliedErratum(
            printed=erratum.find,
            corrected=erratum.replace,
            reason=erratum.reason,
            source=self._source(section, correction.spot),
            entries=tuple(self.takers.get(section if correction.line is None else section.lines[correction.line], ())),
        )
