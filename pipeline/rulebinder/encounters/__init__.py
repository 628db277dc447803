"""Encounters: a cast whose state changes turn by turn, by rules that are a game's data. js/encounters/ is its twin."""
