"""Formulas and amounts: parsing them and working them out."""
