"""Markdown and plain text as blocks."""
