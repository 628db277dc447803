"""A workbook for a translator, and reading it back as overlays."""
