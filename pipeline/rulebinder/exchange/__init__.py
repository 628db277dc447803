"""Spreadsheets and JSON in and out, and the differences between two versions of a game."""
