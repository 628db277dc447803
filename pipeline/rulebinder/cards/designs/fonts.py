"""The fonts that designs can use besides Typst's own and the game's. They come from packages."""

import tempfile
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from rulebinder.cards.faces.assets import Assets
from rulebinder.model.game import Game
from rulebinder.store.files import PICTURE_SUFFIXES, read_bytes

STANDARD = "standard"
_PACKAGES = ("font_source_sans_pro", "font_source_serif_pro", "font_fjallaone")


def packaged_fonts(game: Game) -> list[Path]:
    """None for a game without designs, whose rare letters must come from the same fonts as on cards printed before."""
    return _package_folders() if _uses_designs(game) else []


@lru_cache(maxsize=1)
def font_families(game: Game) -> list[str]:
    """All that a design may name."""
    import typst  # Deferred: a game without designs of its own is validated without it.

    # Copies, as for printing: Typst would follow a link that leads out of the game folder.
    with tempfile.TemporaryDirectory(prefix="rulebinder-fonts-") as copies:
        for file in Assets(game).fonts():
            (Path(copies) / file.name).write_bytes(read_bytes(file))
        fonts = typst.Fonts(include_system_fonts=False, font_paths=[Path(copies), *_package_folders()])
        return sorted({font.family for font in fonts.fonts()})


def _package_folders() -> list[Path]:
    folders = []
    for package in _PACKAGES:
        spec = find_spec(package)
        assert spec and spec.origin, f"{package} is a dependency"
        folders.append(Path(spec.origin).parent)
    return folders


def _uses_designs(game: Game) -> bool:
    named = [game.config.back]
    for kind in game.kinds.values():
        if kind.layout.back_field:
            return True
        named += [kind.layout.design, kind.layout.back]
    return any(name not in ("", STANDARD) and not name.casefold().endswith(PICTURE_SUFFIXES) for name in named)
