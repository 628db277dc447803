"""Rulebooks in, entries out: readers make blocks, and a recipe turns blocks into entries, chapters and tables."""
