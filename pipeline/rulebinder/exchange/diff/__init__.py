"""`diff`: two versions of a game as items, then as changes, then as patch notes."""
