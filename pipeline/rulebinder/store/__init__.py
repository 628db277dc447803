"""Game folders: reading them with positions, and writing into them atomically."""
