"""Step 3: faces as PDF pages, with their text fitted by Typst."""
