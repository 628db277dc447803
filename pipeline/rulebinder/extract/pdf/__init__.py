"""A PDF as blocks. `reader` runs the stages, each of which has a folder:

1. `drawing`: the glyphs and shapes that a page draws.
2. `text`: glyphs into words and lines.
3. `tables`: lines into rows and cells.
4. `page`: a page's cards, margins, tables and loose lines. Up to here each page is read alone, on any core.
5. `book`: the pages compared and strung together, as paragraphs, headings and tables.

Lengths are in points from the page's top left. A tolerance is in ems, multiples of the font size, unless it says not.
"""
