"""Faces as PDF pages, one for each card. Typst shrinks the text, and what is still left goes on further cards."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rulebinder.cards.designs.boxes import CardBoxes
from rulebinder.cards.faces.blocks import Block
from rulebinder.cards.faces.face import Face
from rulebinder.cards.faces.templates import path_in_game
from rulebinder.cards.geometry import POINTS_PER_MM, SMALLEST_TEXT, PrintSettings
from rulebinder.cards.parallel import in_parallel
from rulebinder.cards.typesetting.batch import Batch, Outline, SideReport, SideToDraw, reports_from
from rulebinder.cards.typesetting.box_problems import box_findings
from rulebinder.cards.typesetting.covers import cover_findings
from rulebinder.cards.typesetting.cutting import word_by_word
from rulebinder.cards.typesetting.fitting import MOST_CARDS, Fitting, advance, broken_words, enlarged, own_design
from rulebinder.cards.typesetting.project import CardSide, TemplateError, TypesettingError, TypstProject
from rulebinder.cards.typesetting.proof import Letter, letters_on, proofread
from rulebinder.model.files.language import without_variant
from rulebinder.model.findings import InputError, Place, RawFinding
from rulebinder.model.game import Entry, Game
from rulebinder.model.origins import title_on_cards
from rulebinder.model.text.names import counted

# What a designer's template or design may take for one batch, with a second more for each picture.
TEMPLATE_SECONDS = 20
# The size of a run sets the peak of memory.
_BATCH = 100
# A design's card takes four times the memory of a standard one.
_DESIGNED_BATCH = 20
# With more letters than this to the square millimetre, a card has a slimmer head.
_WORDY = 0.11
# A full card holds about a quarter of a letter to the square millimetre. Far more is refused without trying.
_HOPELESS = 2


class Typesetter:
    def __init__(self, game: Game, style: PrintSettings, project: TypstProject, with_outlines: bool = False) -> None:
        """`with_outlines` has it keep in `outlines` the rectangles of the boxes on each side that it draws."""
        self.outlines: dict[CardSide, list[Outline]] = {}
        self._with_outlines = with_outlines
        self._game = game
        self._style = style
        self._project = project
        self._area = style.size.width * style.size.height

    def fronts(self, faces: Mapping[Entry, Face]) -> list[Fitting]:
        """Sets them as one batch. Each fitting ends with its pages, or else with an error."""
        fittings = [Fitting(entry, face, face.body) for entry, face in faces.items()]
        for fitting in fittings:
            if fitting.face.body and len(fitting.entry.text) > _HOPELESS * self._area * MOST_CARDS:
                fitting.fail_as_too_long()
        self._fit(_without_findings(fittings))
        return fittings

    def backs(self, faces: Sequence[Face]) -> list[CardSide]:
        size = batch_size(faces)
        batches = [faces[start : start + size] for start in range(0, len(faces), size)]
        pages = []
        for batch_pages in in_parallel(self._draw_backs, batches):
            pages += batch_pages
        return pages

    def _draw_backs(self, faces: Sequence[Face]) -> list[CardSide]:
        reports = self._lay_out([SideToDraw(face, "back") for face in faces])
        file = self._save_pdf(faces)
        pages = [CardSide(file, number) for number in range(1, len(faces) + 1)]
        for face, page, report in zip(faces, pages, reports, strict=True):
            self.outlines[page] = report.outlines
            if face.boxes:
                face.boxes.assets.warnings += self._box_findings(face.boxes, page, report)
        return pages

    def _fit(self, fittings: list[Fitting]) -> None:
        try:
            overflowing = self._draw(fittings)
        except (TypesettingError, TemplateError) as error:
            if len(fittings) == 1:
                raise InputError(_blame(self._game, fittings[0], error)) from None
            # Typst does not say which card it was drawing, so halve the batch until one is left.
            middle = len(fittings) // 2
            self._fit(fittings[:middle])
            self._fit(fittings[middle:])
            return
        self._divide(overflowing)
        divided = _without_findings(overflowing)
        self._enlarge(divided)
        for fitting in self._draw(divided):
            message = f"{fitting.entry.name} does not fit its cards. Shorten it, or use a larger size."
            fitting.fail("card-too-long", message)

    def _divide(self, waiting: list[Fitting]) -> None:
        """Fills one card of each entry at a time, until all their text has a card."""
        while waiting:
            cards = [self._card(fitting, fitting.rest, len(fitting.done) + 1, MOST_CARDS) for fitting in waiting]
            unfinished = []
            for fitting, report in zip(waiting, self._lay_out(cards), strict=True):
                if not advance(fitting, report.fit):
                    unfinished.append(fitting)
            waiting = unfinished

    def _enlarge(self, fittings: list[Fitting]) -> None:
        """Once further cards are needed anyway, the text may as well grow to use them."""
        trials = {}
        for fitting in fittings:
            trial = enlarged(fitting)
            if trial:
                trials[fitting] = trial
        self._divide(list(trials.values()))
        for fitting, trial in trials.items():
            if not trial.findings and not trial.lost_table and len(trial.done) <= len(fitting.done):
                fitting.done = trial.done
                fitting.rest = trial.rest
                fitting.text_size = trial.text_size

    def _draw(self, fittings: list[Fitting]) -> list[Fitting]:
        """Gives pages to the entries that fit as they are now divided, and returns the others."""
        if not fittings:
            return []
        owners = []
        cards = []
        for fitting in fittings:
            bodies = [*fitting.done, fitting.rest]
            for part, body in enumerate(bodies, 1):
                owners.append(fitting)
                cards.append(self._card(fitting, body, part, len(bodies)))
        reports = self._lay_out(cards)
        file = self._save_pdf([card.face for card in cards])

        overflowing: list[Fitting] = []
        for fitting, report in zip(owners, reports, strict=True):
            if not report.fit:
                raise TypesettingError("its `face` never shows `body`, which holds the text, the id and the stamp")
            if not report.fit["fits"] and fitting not in overflowing:
                overflowing.append(fitting)
        for number, (fitting, report) in enumerate(zip(owners, reports, strict=True), 1):
            if fitting not in overflowing:
                self._accept(fitting, CardSide(file, number), report)
            elif not fitting.splitting:
                fitting.rest = word_by_word(fitting.rest)
                fitting.splitting = True
        return overflowing

    def _accept(self, fitting: Fitting, page: CardSide, report: SideReport) -> None:
        fitting.pages.append(page)
        self.outlines[page] = report.outlines
        fitting.text_size = report.fit["size"]
        fitting.findings += broken_words(fitting.entry, report.broken_words)
        if fitting.face.boxes:
            fitting.findings += self._box_findings(fitting.face.boxes, page, report)
        if fitting.face.template:
            template = _start_of(self._game, fitting.face.template)
            fitting.findings += proofread(fitting.entry, template, self._letters_on(page))

    def _letters_on(self, page: CardSide) -> list[Letter]:
        return letters_on(self._project.path_of(page.file), page.number, self._style.bleed * POINTS_PER_MM)

    def _box_findings(self, boxes: CardBoxes, page: CardSide, report: SideReport) -> list[RawFinding]:
        findings = list(box_findings(boxes, report.box_problems))
        if report.covers:
            findings += cover_findings(boxes, report.covers, self._letters_on(page))
        return findings

    def _card(self, fitting: Fitting, body: tuple[Block, ...], part: int, parts: int) -> SideToDraw:
        is_wordy = fitting.splitting or (bool(fitting.face.body) and len(fitting.entry.text) > _WORDY * self._area)
        return SideToDraw(fitting.face, "front", body, part, parts, fitting.splitting, fitting.text_size, is_wordy)

    def _lay_out(self, sides: list[SideToDraw]) -> list[SideReport]:
        job = {
            "style": self._style,
            "title": title_on_cards(self._game),
            "language": without_variant(self._game.config.language),
            "continued": self._game.phrase("(continued)"),
            "fonts": self._project.own_fonts,
            "smallest": SMALLEST_TEXT,
            "outlines": self._with_outlines,
            # The built-in designs keep their boxes apart by layouts.
            "checks_covers": any(own_design(side.face) for side in sides),
        }
        self._project.load(job)
        # Apart from the rest, so that what Typst works out from that stays valid from one batch to the next.
        for name, data in Batch(sides, self._style, self._project.assets).files().items():
            self._project.store(name, data.encode())
        return reports_from(self._notes([side.face for side in sides]))

    def _notes(self, faces: list[Face]) -> list[dict[str, Any]]:
        """Only what a designer wrote can take unduly long, so only that is timed."""
        timed = [face for face in faces if face.template or own_design(face)]
        if not timed:
            return self._project.reports("faces.typ")
        faces_with_art = [face for face in faces if face.art]
        seconds = TEMPLATE_SECONDS + len(faces_with_art)
        try:
            return self._project.reports("faces.typ", seconds)
        except TimeoutError:
            took = f"took more than {counted(seconds, 'second')} to draw {counted(len(faces), 'card')}"
            design = own_design(timed[0])
            if design:
                raise InputError(RawFinding("bad-design", f"The design {took}. Use fewer boxes.", design)) from None
            message = f"The template {took}. Look for a very long loop."
            raise InputError(RawFinding("bad-template", message, _start_of(self._game, timed[0].template))) from None

    def _save_pdf(self, faces: Sequence[Face]) -> str:
        """Keeps the cards that were last laid out, and gives the file's name."""
        file = self._project.keep(self._project.pdf("faces.typ"))
        # Plain cards take little memory, and share much that Typst would have to work out again.
        if any(face.boxes or face.art for face in faces):
            self._project.free_memory()
        return file


def batch_size(faces: Iterable[Face]) -> int:
    return _DESIGNED_BATCH if any(face.boxes for face in faces) else _BATCH


def _without_findings(fittings: list[Fitting]) -> list[Fitting]:
    return [fitting for fitting in fittings if not fitting.findings]


def _start_of(game: Game, template: str) -> Place:
    return Place(path_in_game(game, template), line=1, column=1)


def _blame(game: Game, fitting: Fitting, error: TypesettingError | TemplateError) -> RawFinding:
    """Lays a failure to draw one card at its template, its art or else its entry."""
    entry, face, reason = fitting.entry, fitting.face, str(error)
    if isinstance(error, TemplateError):
        finding = error.findings[0]
        return replace(finding, message=f"{finding.message} It was drawing {entry.name}.")
    is_about_picture = "decode" in reason or "SVG" in reason
    if face.template and not is_about_picture:
        message = f"The template cannot draw {entry.name}: {reason}."
        return RawFinding("bad-template", message, _start_of(game, face.template))
    if face.art and is_about_picture:
        message = f"The art '{entry.art}' cannot be shown: {reason}. Save it again as PNG or JPEG."
        return RawFinding("bad-art", message, entry.place("art"), subject=entry.key)
    return RawFinding("unprintable-card", f"{entry.name} cannot be drawn: {reason}.", entry.place(), subject=entry.key)
