"""Rulebinder."""
