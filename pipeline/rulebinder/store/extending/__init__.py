"""A game that extends another: finding its base, and laying its files over that game."""
