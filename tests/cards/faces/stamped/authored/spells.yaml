kind: spell
entries:
  - {name: Bare}
  - {name: Plain, cost: 1, school: fire, text: "The target is [[Dazed]] until dawn; draw 2 cards.", secret: unseen}
  - {name: Tagged, cost: 0, school: frost, keywords: [ranged, loud], quick: true, reach: 2.5, inflicts: [dazed]}
  - {name: Braces, text: "Pay {2}{fire} and :coin:, or [action] \\*twice\\*."}
  - {name: Drawn, art: art/teal.svg, text: A picture.}
  - {name: Dotted, art: art/dot.GIF}
  - {name: Überlängenzauberspruch, text: "שלום — incomprehensibilities, well-to-do/otherwise."}
  - name: Marked up
    text: |
      # Heading

      **Bold**, *italic*, ~~struck~~ and `code`, with a hard\
      break and [words](https://example.org).

      1. First
      2. Second
         - Inner

      > Quoted

      ---

      | Roll | Result |
      |---|---|
      | 1 | *Nothing* |
      | 2 | [[Dazed]] |
