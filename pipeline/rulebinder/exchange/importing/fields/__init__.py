"""From columns to fields: which field each fills, its type, and each cell as its value."""
