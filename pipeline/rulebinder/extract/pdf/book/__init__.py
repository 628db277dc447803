"""Stage 5: the pages compared and strung together, as paragraphs, headings and tables."""
