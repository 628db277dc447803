"""Step 3: the scripts, styles and data that the pages load."""
