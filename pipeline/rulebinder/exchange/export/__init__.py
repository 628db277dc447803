"""`export`: a game for scripts and spreadsheet programs."""
