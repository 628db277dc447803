"""Stage 2: glyphs into words and lines."""
