"""Rulebinder's Python API. What `__all__` lists keeps working in every later release; all else is internal."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rulebinder.checks.validate import validate
    from rulebinder.model.findings import RulebinderError
    from rulebinder.model.game import Entry, Game
    from rulebinder.store.load import open_game
    from rulebinder.store.positions import Finding

__all__ = ["Entry", "Finding", "Game", "RulebinderError", "open_game", "validate"]

# Imported on first use, so that each command loads only what it needs.
_HOMES = {
    "Entry": "model.game",
    "Finding": "store.positions",
    "Game": "model.game",
    "RulebinderError": "model.findings",
    "open_game": "store.load",
    "validate": "checks.validate",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'rulebinder' has no attribute '{name}'")
    return getattr(import_module(f"rulebinder.{_HOMES[name]}"), name)
