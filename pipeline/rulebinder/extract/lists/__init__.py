"""Find a book's lists of entries. A list is a pattern that repeats: one style of name, before one shape of text.

1. `outline` makes a tree of the sections.
2. `candidates` finds every run of names that are set alike, and `shape` says how the text after each is built.
3. `evidence` weighs each run, and `survey` keeps the lists, across the whole book.
4. `patterns` gathers the parts of one pattern into a kind, which `naming` names.
5. `rules` writes each list as a rule of a recipe.

`examples` takes the runs that are set like an entry that the designer points to. Only `english` knows any words.
"""
