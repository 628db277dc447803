"""Translation between the long and the short notation of a game, driven by its own table."""
