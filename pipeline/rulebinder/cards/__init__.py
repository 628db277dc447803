"""Printable cards: choosing them, fitting their text, and laying them on paper."""
