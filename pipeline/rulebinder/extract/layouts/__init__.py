"""The ways that a book lays entries out. Each looks at the lines from some point on, and may take a run of them."""

from collections.abc import Callable

from rulebinder.extract.layouts import in_tables, in_text
from rulebinder.extract.layouts.scope import Claim, Scope
from rulebinder.model.files.recipe import EntryRule

LayoutReader = Callable[[Scope, int, EntryRule], Claim | None]

ROW_LAYOUTS: dict[str, LayoutReader] = {
    "rows": in_tables.rows,
    "columns": in_tables.columns,
    "cells": in_tables.cells,
}
# `section`, `headings` and `inside` take whole sections or entries rather than lines, and `claims` applies them.
LINE_LAYOUTS: dict[str, LayoutReader] = {
    **ROW_LAYOUTS,
    "terms": in_text.terms,
    "labelled": in_text.labelled,
    "titled": in_text.titled,
    "box": in_text.box,
    "run-in": in_text.run_in,
}
