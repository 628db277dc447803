"""One module for each family of check. `validate` runs the `check(game)` of every one."""
