"""Step 1: a game's text, fields and examples as pieces of HTML."""
