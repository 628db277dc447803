"""Checks of meaning. Each module in `families` has a `check(game)` that yields findings."""
