// Blocks of text, as cards/blocks.py describes them. Lengths in em follow the size that fitting chooses.

#let report(..values) = [#metadata(values.named()) <report>]

#let styled(words, style, accent) = {
  if style == "" { return words }
  if "c" in style { words = text(font: "DejaVu Sans Mono", words) }
  if "i" in style { words = text(style: "italic", words) }
  if "b" in style { words = text(weight: "bold", words) }
  if "l" in style { words = text(weight: "semibold", fill: accent, words) }
  if "s" in style { words = strike(words) }
  words
}

// Typst lets a word that is wider than its line run off the card, so such a word may break after any letter.
#let runs(items, width, accent: black) = for (words, style, word) in items {
  if word == "" { styled(words, style, accent) } else {
    context if measure(styled(word, style, accent)).width <= width.to-absolute() { styled(words, style, accent) } else {
      report(word: word)
      styled(words.clusters().map(letter => [#letter#h(0pt)]).join(), style, accent)
    }
  }
}

// Needs context.
#let widest-word(items) = calc.max(
  0pt,
  ..items.filter(run => run.last() != "").map(((_, style, word)) => measure(styled(word, style, black)).width),
)

#let indent-of(item) = item.indent * 1em + if item.marker.len() > 3 { item.marker.len() * 0.5em - 1.2em } else { 0em }

#let paragraph(item, width, paint) = {
  let indent = indent-of(item) + if item.indent > 0 { 0.3em } else { 0em }
  pad(left: indent, {
    if item.marker != "" { place(dx: -3.3em, box(width: 3em, align(right, item.marker))) }
    runs(item.items, width - indent, accent: paint.accent)
  })
}

#let cell-padding = 0.25em

// Each column gets its widest word, and a share of the rest by how much it has to say. None if the words do not fit.
#let column-widths(item, width) = {
  let columns = range(item.header.len()).map(index => (item.header, ..item.items).map(row => row.at(index)))
  let padding = 2 * cell-padding.to-absolute() + 0.1pt
  let least = columns.map(cells => calc.max(1em.to-absolute(), widest-word(cells.join())) + padding)
  let spare = width - least.sum()
  if spare < 0pt { return none }
  let wants = columns
    .zip(least)
    .map(((cells, least)) => {
      let natural = calc.max(..cells.map(cell => measure(runs(cell, 1000mm)).width))
      calc.max(natural + padding - least, 0.5pt)
    })
  least.zip(wants).map(((least, want)) => least + spare * (want / wants.sum()))
}

#let ruled-table(item, width, paint) = context {
  let widths = column-widths(item, width)
  if widths != none {
    grid(
      columns: widths,
      inset: (x: cell-padding, y: 0.28em),
      fill: (_, row) => if row == 0 { paint.wash },
      stroke: (_, row) => (bottom: if row == 0 { 0.6pt } else { 0.25pt } + paint.accent),
      ..(item.header, ..item.items).join().map(cell => runs(cell, 1000mm)),
    )
  }
}

#let field-pairs(item, width, paint) = grid(
  columns: (1fr, 1fr),
  column-gutter: 0.5em,
  row-gutter: 0.42em,
  ..item.items.map(((label, value)) => {
    let half(items) = runs(items, width / 2 - 0.25em, accent: paint.accent)
    if label != () { half(label) + styled(": ", "l", paint.accent) }
    half(value)
  }),
)

#let stat(label, value, paint) = box(
  height: 1.45em,
  width: if label == "" and value.clusters().len() == 1 { 1.45em } else { auto },
  inset: (x: if label == "" { 0.1em } else { 0.35em }),
  radius: if label == "" { 50% } else { 0.25em },
  stroke: 0.6pt + paint.accent,
  fill: if label == "" { paint.solid },
  align(center + horizon, {
    if label != "" { styled(label + " ", "l", paint.accent) }
    text(weight: "bold", fill: if label == "" { paint.on-solid } else { black }, value)
  }),
)

#let stat-row(item, _, paint) = par(leading: 0.3em, item.items.map(pair => stat(..pair, paint)).join(" "))

#let rule(_, _, paint) = line(length: 100%, stroke: 0.4pt + paint.accent)

#let drawers = (paragraph: paragraph, table: ruled-table, fields: field-pairs, stats: stat-row, rule: rule)

#let blocks(items, width, paint) = {
  let was-close = false
  for item in items {
    let close = item.tight or item.type == "fields" or item.indent > 0
    let above = if close and was-close { 0.42em } else { 0.75em }
    block(width: 100%, above: above, below: 0pt, drawers.at(item.type)(item, width, paint))
    was-close = close
  }
}
