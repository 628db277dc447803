"""The page on which `serve` shows a game's card designs, with their boxes, bleed and safe zone over them."""

import base64
import io
from dataclasses import dataclass

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from PIL import Image

from rulebinder.cards.designs.applied import design_of_kind
from rulebinder.cards.designs.fonts import STANDARD
from rulebinder.cards.designs.samples import samples_of
from rulebinder.cards.faces.face import Face
from rulebinder.cards.geometry import MM_PER_INCH, PrintSettings, Size
from rulebinder.cards.output.raster import draw_sides
from rulebinder.cards.renderer import DeckRenderer
from rulebinder.cards.typesetting.batch import Outline
from rulebinder.cards.typesetting.project import CardSide
from rulebinder.cards.typesetting.typesetter import Typesetter
from rulebinder.model.decks import ChosenDeck
from rulebinder.model.files.design import SAFE_ZONE
from rulebinder.model.findings import RawFinding
from rulebinder.model.game import Entry, Game
from rulebinder.store.files import RESOURCES
from rulebinder.store.positions import locate

# In millimetres: what print-on-demand services ask for.
_BLEED = 3.0
# Whatever a card's size, so that a token is shown large enough to work on.
_PIXELS_ACROSS = 640
_JPEG_QUALITY = 88


@dataclass(frozen=True, slots=True)
class ShownSide:
    caption: str
    picture: str
    outlines: list[Outline]
    safe_zone: float


@dataclass(frozen=True, slots=True)
class ShownKind:
    title: str
    design: str
    size: Size
    is_round: bool
    sides: list[ShownSide]


def has_cards(game: Game) -> bool:
    return any(kind.card and game.entries_of(kind_id) for kind_id, kind in game.kinds.items())


def card_designs_html(game: Game) -> str:
    renderer = DeckRenderer(game)
    findings: list[RawFinding] = []
    kinds = []
    for kind_id, kind in game.kinds.items():
        if kind.card and game.entries_of(kind_id):
            kinds.append(_shown_kind(renderer, kind_id, findings))
    environment = Environment(
        loader=FileSystemLoader(RESOURCES / "site_templates" / "designer"), autoescape=True, undefined=StrictUndefined
    )
    located = locate(dict.fromkeys(findings + renderer.warnings))
    return environment.get_template("card-designs.html").render(game=game, kinds=kinds, findings=located, bleed=_BLEED)


def _shown_kind(renderer: DeckRenderer, kind_id: str, findings: list[RawFinding]) -> ShownKind:
    """Adds to `findings` what is amiss with its samples."""
    game = renderer.game
    kind = game.kinds[kind_id]
    design = None if kind.layout.template else design_of_kind(renderer.assets, kind_id)
    samples = samples_of(game, game.entries_of(kind_id), design)
    deck = ChosenDeck(kind_id, kind.plural, dict.fromkeys(samples, 1))
    faces = renderer.faces(deck)
    first = samples[0]
    size = renderer.size(deck, first, faces[first])
    typesetter = Typesetter(game, PrintSettings(size, _BLEED), renderer.project, with_outlines=True)

    drawn: dict[CardSide, tuple[str, Face]] = {}
    for fitting in typesetter.fronts(faces):
        findings += fitting.findings
        for part, page in enumerate(fitting.pages, 1):
            drawn[page] = (_caption(fitting.entry, part), fitting.face)
    back = renderer.back_face(first, faces[first])
    drawn[typesetter.backs([back])[0]] = ("Back", back)

    with_bleed = size.grown(_BLEED)
    dpi = _PIXELS_ACROSS / with_bleed.width * MM_PER_INCH
    pictures = draw_sides(renderer.project, list(drawn), with_bleed, dpi, _as_address)
    sides = []
    for (page, (caption, face)), picture in zip(drawn.items(), pictures, strict=True):
        safe_zone = face.boxes.design.safe_zone if face.boxes else SAFE_ZONE
        sides.append(ShownSide(caption, picture, typesetter.outlines[page], safe_zone.of(min(size))))
    design_name = kind.layout.template or kind.layout.design or STANDARD
    return ShownKind(kind.plural, design_name, size, faces[first].is_round, sides)


def _caption(entry: Entry, part: int) -> str:
    return entry.name if part == 1 else f"{entry.name}, card {part}"


def _as_address(_side: CardSide, image: Image.Image) -> str:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=_JPEG_QUALITY, subsampling="4:4:4")
    return "data:image/jpeg;base64," + base64.b64encode(file.getvalue()).decode()
