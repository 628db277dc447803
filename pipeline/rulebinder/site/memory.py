"""Python's garbage collector, in both of a build's processes."""

import gc

_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


def collect_rarely() -> None:
    """Nearly all that a build makes stays alive, so a search for garbage takes time and finds little."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
