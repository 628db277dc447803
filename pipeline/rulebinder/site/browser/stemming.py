"""lunr, with a stemmer for each language of the site that MkDocs ships one for."""

from collections.abc import Iterable
from importlib.resources import files

from rulebinder.model.files.language import without_variant
from rulebinder.model.game import Game

# Those of lunr-languages that take endings off words. The others there only divide text, or need further libraries.
_STEMMED = ("da", "de", "es", "fi", "fr", "hu", "it", "nl", "no", "pt", "ro", "ru", "sv", "tr")
_OTHER_CODES = {"nb": "no"}


def lunr_script(games: Iterable[Game]) -> bytes:
    """`rulebinderStemmers` has each stemmer under the language that a page states."""
    folder = files("mkdocs").joinpath("contrib/search")
    script = folder.joinpath("templates/search/lunr.js").read_bytes()
    codes = {}
    for tag in sorted({game.config.language for game in games}):
        code = _OTHER_CODES.get(without_variant(tag), without_variant(tag))
        if code in _STEMMED:
            codes[tag] = code
    if not codes:
        return script
    parts = [script]
    for name in ("stemmer.support", *dict.fromkeys(codes.values())):
        parts.append(folder.joinpath(f"lunr-language/lunr.{name}.js").read_bytes())
    by_tag = ", ".join(f'"{tag}": lunr.{code}' for tag, code in codes.items())
    return b"\n;".join([*parts, f"self.rulebinderStemmers = {{ {by_tag} }};\n".encode()])
