"""A game's language, as a tag such as `de` or `pt-BR`."""

import re
from typing import Annotated

from pydantic import AfterValidator

ENGLISH = "en"

_TAG = re.compile(r"(?P<language>[a-z]{2,3})(?:-(?P<script>[a-z]{4}))?(?:-(?P<region>[a-z]{2}|[0-9]{3}))?")
_RIGHT_TO_LEFT_LANGUAGES = ("ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi")
_RIGHT_TO_LEFT_SCRIPTS = ("Adlm", "Arab", "Hebr", "Nkoo", "Syrc", "Thaa")


def _check_tag(typed: str) -> str:
    """The tag in its usual spelling, so that `pt_br` and `pt-BR` are one language."""
    tag = _TAG.fullmatch(typed.strip().lower().replace("_", "-"))
    if tag is None:
        raise ValueError("write the language's code, such as de for German or pt-BR for Brazilian Portuguese.")
    parts = (tag["language"], (tag["script"] or "").title(), (tag["region"] or "").upper())
    return "-".join(part for part in parts if part)


Language = Annotated[str, AfterValidator(_check_tag)]


def without_variant(tag: str) -> str:
    """`pt` for `pt-BR`."""
    return tag.partition("-")[0]


def direction_of(tag: str) -> str:
    """As HTML spells it. A script that the tag states decides, as in `az-Arab`."""
    scripts = [part for part in tag.split("-") if part.istitle()]
    if scripts:
        return "rtl" if scripts[0] in _RIGHT_TO_LEFT_SCRIPTS else "ltr"
    return "rtl" if without_variant(tag) in _RIGHT_TO_LEFT_LANGUAGES else "ltr"
