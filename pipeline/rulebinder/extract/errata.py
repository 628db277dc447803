"""Apply a recipe's corrections to the lines that they name."""

import re
from dataclasses import dataclass, replace

from rulebinder.extract.blocks import SourcePosition
from rulebinder.extract.sections import CELL_JOINT, Section, SourceLine
from rulebinder.model.files.recipe import Erratum
from rulebinder.model.findings import Place, RawFinding


@dataclass(frozen=True, slots=True)
class Correction:
    """One erratum at one spot. `line` is the index within the section, or None for its heading."""

    erratum: Erratum
    section: Section
    spot: SourcePosition
    line: int | None


def apply_errata(
    sections: list[Section], errata: tuple[Erratum, ...], recipe_place: Place
) -> tuple[list[Correction], list[RawFinding]]:
    """Changes the sections in place."""
    corrections, findings = [], []
    printed_labels = {section: (section.heading.number, section.heading.text) for section in sections}
    for index, erratum in enumerate(errata):
        named = [section for section in sections if erratum.section in printed_labels[section]]
        made = []
        for section in named:
            made += _correct(section, erratum)
        corrections += made
        if not made:
            problem = f"'{erratum.find}' is not in section" if named else "The source has no section"
            message = f"{problem} {erratum.section}. If the source has been corrected, remove this erratum."
            findings.append(RawFinding("stale-erratum", message, recipe_place.at("errata", index, "find")))
    return corrections, findings


def _correct(section: Section, erratum: Erratum) -> list[Correction]:
    either_apostrophe = re.sub("['’]", "['’]", re.escape(erratum.find))
    whole_words = re.compile(rf"(?<!\w){either_apostrophe}(?!\w)")

    def corrected(text: str) -> str:
        return whole_words.sub(lambda _: erratum.replace, text)

    corrections = []
    if whole_words.search(section.heading.text):
        section.heading = replace(section.heading, text=corrected(section.heading.text))
        corrections.append(Correction(erratum, section, section.heading.spot, None))
    for index, line in enumerate(section.lines):
        if whole_words.search(line.text):
            section.lines[index] = _with_text(line, corrected(line.text))
            corrections.append(Correction(erratum, section, line.spot, index))
    return corrections


def _with_text(line: SourceLine, text: str) -> SourceLine:
    cells = text.split(CELL_JOINT) if line.shape == "row" else [text]
    return replace(line, cells=tuple(cells))
