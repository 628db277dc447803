"""Stage 1: the glyphs and shapes that a page draws."""
