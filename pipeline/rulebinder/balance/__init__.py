"""The balance report: what a pool of cards holds, which cards are mispriced, and what entries add to a roll."""
