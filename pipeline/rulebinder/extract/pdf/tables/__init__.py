"""Stage 3: lines into the rows and cells of tables."""
