"""A PDF as blocks, in stages: characters, lines, regions (cards, tables, columns), then blocks.

Lengths are in points from the page's top left. A tolerance is in ems, multiples of the font size, unless it says not.
"""
