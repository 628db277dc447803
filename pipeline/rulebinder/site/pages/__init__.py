"""Step 2: those pieces as pages. game.py lists the pages of one game, and shared.py those of the whole site."""
