"""Faces as PDF pages, one for each card. Typst shrinks the text, and what is still left goes on further cards."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rulebinder.cards.faces.blocks import Block, Run, is_right_to_left, word_by_word
from rulebinder.cards.faces.face import Face, as_json
from rulebinder.cards.geometry import POINTS_PER_MM, PrintSettings
from rulebinder.cards.typesetting.fitting import MOST_CARDS, SMALLEST_TEXT, Fitting, advance, broken_words, enlarged
from rulebinder.cards.typesetting.project import CardSide, TemplateError, TypesettingError, TypstProject
from rulebinder.cards.typesetting.proof import proofread
from rulebinder.model.findings import InputError, Place, RawFinding
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.names import counted

# What a designer's template may take for one batch, with a second more for each picture.
TEMPLATE_SECONDS = 20
# Typst remembers its last few runs, so the size of a run sets the peak of memory.
_BATCH = 60
# With more letters than this to the square millimetre, a card has a slimmer head.
_WORDY = 0.11
# A full card holds about a quarter of a letter to the square millimetre. Far more is refused without trying.
_HOPELESS = 2

Progress = Callable[[int, int], None]


class Typesetter:
    def __init__(self, game: Game, style: PrintSettings, project: TypstProject) -> None:
        self._game, self._style, self._project = game, style, project
        self._area = style.size.width * style.size.height
        self._file_count = 0

    def fronts(self, faces: Mapping[Entry, Face], progress: Progress) -> list[Fitting]:
        """Each fitting ends with its pages, or else with an error."""
        fittings = [Fitting(entry, face, face.body) for entry, face in faces.items()]
        for item in fittings:
            if len(item.entry.text) > _HOPELESS * self._area * MOST_CARDS:
                item.fail_as_too_long()
        for start in range(0, len(fittings), _BATCH):
            self._fit([item for item in fittings[start : start + _BATCH] if not item.findings])
            progress(min(start + _BATCH, len(fittings)), len(fittings))
        return fittings

    def backs(self, faces: Sequence[Face]) -> list[CardSide]:
        pages: list[CardSide] = []
        for start in range(0, len(faces), _BATCH):
            batch = faces[start : start + _BATCH]
            self._report([{"face": vars(face), "side": "back"} for face in batch])
            file = self._keep()
            pages += [CardSide(file, number) for number in range(1, len(batch) + 1)]
        return pages

    def _fit(self, fittings: list[Fitting]) -> None:
        if not fittings:
            return
        try:
            waiting = self._draw(fittings)
        except (TypesettingError, TemplateError) as error:
            if len(fittings) == 1:
                raise InputError(_blame(self._game, fittings[0], error)) from None
            # Typst does not say which card it was drawing.
            self._fit(fittings[: len(fittings) // 2])
            self._fit(fittings[len(fittings) // 2 :])
            return
        self._divide(waiting)
        settled = [item for item in waiting if not item.findings]
        # Once further cards are needed anyway, the text may as well grow to use them.
        trials = {item: trial for item in settled if (trial := enlarged(item))}
        self._divide(list(trials.values()))
        for item, trial in trials.items():
            if not trial.findings and len(trial.done) <= len(item.done) and not trial.lost_table:
                item.done, item.rest, item.text_size = trial.done, trial.rest, trial.text_size
        for item in self._draw(settled) if settled else ():
            item.fail("card-too-long", f"{item.entry.name} does not fit its cards. Shorten it, or use a larger size.")

    def _divide(self, waiting: list[Fitting]) -> None:
        while waiting:
            reports = self._report([self._card(item, item.rest, len(item.done) + 1, MOST_CARDS) for item in waiting])
            waiting = [item for item, report in zip(waiting, reports, strict=True) if not advance(item, report)]

    def _draw(self, fittings: list[Fitting]) -> list[Fitting]:
        """Gives pages to the entries that fit as they are now divided, and returns the others."""
        owners, cards = [], []
        for item in fittings:
            parts = [*item.done, item.rest]
            owners += [item] * len(parts)
            cards += [self._card(item, body, part, len(parts)) for part, body in enumerate(parts, 1)]
        reports = self._report(cards)
        file = self._keep()
        unfit = dict.fromkeys(item for item, report in zip(owners, reports, strict=True) if not report.get("fits"))
        for number, (item, report) in enumerate(zip(owners, reports, strict=True), 1):
            if "fits" not in report:
                raise TypesettingError("its `face` never shows `body`, which holds the text, the id and the stamp")
            if item not in unfit:
                item.pages.append(CardSide(file, number))
                item.text_size = report["size"]
                item.findings += broken_words(item, report["broken"])
                item.findings += self._proofread(item, item.pages[-1]) if item.face.template else ()
            elif not item.splitting:
                item.rest, item.splitting = word_by_word(item.rest), True
        return list(unfit)

    def _proofread(self, item: Fitting, page: CardSide) -> Iterator[RawFinding]:
        template, file = _start_of(self._game, item.face.template), self._project.path_of(page.file)
        return proofread(item.entry, template, file, page.number, self._style.bleed * POINTS_PER_MM)

    def _card(self, item: Fitting, body: tuple[Block, ...], part: int, parts: int) -> dict[str, Any]:
        face = vars(item.face) | {"body": [vars(block) | {"rtl": is_right_to_left(block)} for block in body]}
        if not item.entry.id.isascii():  # A right-to-left id would otherwise draw in the stamp's first digits.
            face["id"] = (*item.face.id, Run("\N{LEFT-TO-RIGHT MARK}"))
        if part > 1:
            face |= {"tags": (), "badges": (), "above": (), "art": "", "has_picture": False}
        wordy = item.splitting or len(item.entry.text) > _WORDY * self._area
        state = {"part": part, "parts": parts, "splitting": item.splitting, "size": item.text_size, "wordy": wordy}
        return {"face": face, "side": "front", **state}

    def _report(self, cards: list[dict[str, Any]]) -> list[dict[str, Any]]:
        self._load(cards)
        reports: list[dict[str, Any]] = []
        for note in self._notes([card["face"] for card in cards]):
            if "card" in note:
                reports.append({"broken": []})
            elif "word" in note:
                reports[-1]["broken"].append(note["word"])
            else:
                reports[-1] |= note
        return reports

    def _notes(self, faces: list[dict[str, Any]]) -> list[dict[str, Any]]:
        template = next((face["template"] for face in faces if face["template"]), "")
        seconds = TEMPLATE_SECONDS + sum(bool(face["art"]) for face in faces)
        try:
            return self._project.reports("faces.typ", seconds if template else None)
        except TimeoutError:
            message = f"The template took more than {counted(seconds, 'second')} to draw {counted(len(faces), 'card')}."
            place = _start_of(self._game, template)
            raise InputError(RawFinding("bad-template", f"{message} Look for a very long loop.", place)) from None

    def _load(self, cards: list[dict[str, Any]]) -> None:
        shared = {"title": self._game.title, "fonts": self._project.own_fonts, "smallest": SMALLEST_TEXT}
        self._project.load({"style": self._style, **shared})
        # Apart from the rest, so that what Typst works out from that stays valid from one batch to the next.
        self._project.store("cards.json", as_json(cards).encode())

    def _keep(self) -> str:
        self._file_count += 1
        name = f"faces-{self._file_count}.pdf"
        self._project.store(name, self._project.pdf("faces.typ"))
        return name


def _start_of(game: Game, template: str) -> Place:
    return Place(game.root / template[1:], line=1, column=1)


def _blame(game: Game, item: Fitting, error: TypesettingError | TemplateError) -> RawFinding:
    entry, reason = item.entry, str(error)
    if isinstance(error, TemplateError):
        return replace(error.findings[0], message=f"{error.findings[0].message} It was drawing {entry.name}.")
    if item.face.template and "decode" not in reason and "SVG" not in reason:
        message = f"The template cannot draw {entry.name}: {reason}."
        return RawFinding("bad-template", message, _start_of(game, item.face.template))
    if item.face.art:
        message = f"The art '{entry.art}' cannot be shown: {reason}. Save it again as PNG or JPEG."
        return RawFinding("bad-art", message, entry.place("art"), subject=entry.key)
    return RawFinding("unprintable-card", f"{entry.name} cannot be drawn: {reason}.", entry.place(), subject=entry.key)
