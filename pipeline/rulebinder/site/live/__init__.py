"""`serve`: a site that follows each save."""
