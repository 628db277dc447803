"""Step 4: the PDFs and card pictures that the site offers."""
