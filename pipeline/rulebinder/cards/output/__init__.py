"""Step 4: those pages on paper, as pictures, and as files."""
