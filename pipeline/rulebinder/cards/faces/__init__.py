"""Step 2: what each card says, as plain data."""
