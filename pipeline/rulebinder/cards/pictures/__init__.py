"""A game's pictures, scaled to the size at which they are shown.

Typst would hold every photograph in memory and embed it whole. So it lays cards out around a tiny stand-in for each,
and the finished PDF says what part of the picture is seen, and how large. That part is scaled, cached and put in.
"""
