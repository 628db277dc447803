"""A game's words where they must stay on one line."""

import re

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def without_control_characters(text: str) -> str:
    """Each becomes a space, so that a game's text cannot drive a terminal or start a line of its own."""
    return _CONTROL_CHARACTERS.sub(" ", text)
