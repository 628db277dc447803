"""Step 1: which cards to print."""
