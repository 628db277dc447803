"""Card designs as data: reading one, and working out its boxes for each card."""
