"""A game with no recipe: guess where the entries are, write that down as a recipe, and follow it."""
