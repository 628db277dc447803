"""What each file of a game folder may hold. The JSON Schemas are generated from these models."""
