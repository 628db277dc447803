"""Applying a JSON Schema that a designer wrote: reading it safely, then saying where entries break it."""
