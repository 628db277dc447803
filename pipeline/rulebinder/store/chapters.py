"""Chapters: the Markdown files in rules/, laid over those that were extracted."""

import re
from collections.abc import Container
from dataclasses import replace
from pathlib import Path

from rulebinder.model.files.content import ExtractedChapter, FrontMatter
from rulebinder.model.files.record import Placed
from rulebinder.model.findings import Place, RawFinding
from rulebinder.model.game import Chapter
from rulebinder.model.parsing import parse
from rulebinder.model.text.names import label_for, slug
from rulebinder.store.yaml_reader import parse_yaml

_TOP = re.compile(r"(?:---[ \t]*\n(?P<front>(?s:.*?))^---[ \t]*(?:\n|\Z))?(?:\s*^# +(?P<title>.+)\n?)?", re.MULTILINE)


def chapter_id(file: Path) -> str:
    """A leading number orders the files and is no part of the id: `02-combat.md` is `combat`."""
    return slug(re.sub(r"^\d+[-_. ]+(?=.)", "", file.stem))


def read_chapter(file: Path, text: str) -> tuple[Chapter, list[RawFinding]]:
    top = _TOP.match(text)
    assert top is not None  # Every part of the pattern is optional.
    data, findings = parse_yaml(top["front"] or "", Place(file, line=2))
    front, more_findings = parse(FrontMatter, data or {}, Place(file, line=2))
    front = front or FrontMatter()
    chapter = Chapter(
        id=chapter_id(file),
        name=(top["title"] or "").strip() or front.title or label_for(chapter_id(file)),
        text=text[top.end() :],
        place=Place(file, line=1 + top[0].count("\n")),
        search_terms=front.search_terms,
        written_from=front.written_from,
        excuses=front.excuses,
        changed=front.changed,
    )
    return chapter, findings + more_findings


def stack_chapters(
    extracted: list[Placed[ExtractedChapter]], authored: list[Chapter], inherited: Container[str] = ()
) -> tuple[tuple[Chapter, ...], list[RawFinding]]:
    """Authored chapters in file order, then the extracted ones that nothing is laid over.

    `inherited` are the ids of the base's chapters, from which one may also be written.
    """
    findings = []

    def refuse_twin(taken: dict[str, Chapter], chapter: Chapter) -> None:
        if taken.setdefault(chapter.id, chapter) is not chapter:
            message = f"The chapter '{chapter.id}' is already in {taken[chapter.id].place.file.name}. Rename one."
            findings.append(RawFinding("duplicate-id", message, chapter.place))

    from_sources: dict[str, Chapter] = {}
    for placed in extracted:
        read, place = placed.value, placed.place.at("text")
        refuse_twin(from_sources, Chapter(read.id, read.title, read.text, place, (), read.sources, read.facts))
    chapters: dict[str, Chapter] = {}
    for chapter in authored:
        if under := from_sources.pop(chapter.id, None):
            chapter = replace(chapter, sources=under.sources, facts=under.facts)
        elif chapter.written_from and chapter.id not in chapters and chapter.id not in inherited:
            original = "base's" if inherited else "extracted"
            message = f"This is written from the {original} chapter '{chapter.id}', which does not exist."
            findings.append(RawFinding("orphan-overlay", message, Place(chapter.place.file).find("written_from")))
        refuse_twin(chapters, chapter)
    return (*chapters.values(), *from_sources.values()), findings
