// Blocks of text, as cards/blocks.py describes them.
//
// These functions measure, so they need context. They take sizes as arguments and open no context of their own,
// which would stop Typst from reusing a layout.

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

#let word-width((_, style, word), size) = measure(text(size, styled(word, style, black))).width

#let widest-word(items, size) = calc.max(0pt, ..items.filter(run => run.last() != "").map(run => word-width(run, size)))

// Typst lets a word that is wider than its line run off the card, so such a word may break after any letter.
#let runs(items, size, width: none, accent: black) = text(size, for run in items {
  let (words, style, word) = run
  if word != "" and width != none and word-width(run, size) > width {
    report(word: word)
    words = words.clusters().map(letter => [#letter#h(0pt)]).join()
  }
  styled(words, style, accent)
})

#let indent-of(item, size) = if item.indent == 0 { 0pt } else {
  (item.indent + calc.max(item.marker.clusters().len() - 1.5, 0) * 0.45) * size * 0.9
}

#let paragraph(item, size, width, paint) = {
  let indent = indent-of(item, size)
  let words = runs(item.items, size, width: width - indent, accent: paint.accent)
  if indent == 0pt { return words }
  pad(left: indent, place(dx: -6.3em, box(width: 6em, align(right, item.marker))) + words)
}

#let cell-padding = 0.25

// Each column gets its widest word, and a share of the rest by how much it has to say. None if the words do not fit.
#let column-widths(item, size, width) = {
  let columns = range(item.header.len()).map(index => (item.header, ..item.items).map(row => row.at(index)))
  let padding = 2 * cell-padding * size + 0.1pt
  let least = columns.map(cells => calc.max(size, widest-word(cells.join(), size)) + padding)
  let spare = width - least.sum()
  if spare < 0pt { return none }
  let wants = for (cells, least) in columns.zip(least) {
    let natural = calc.max(..cells.map(cell => measure(runs(cell, size)).width))
    (calc.max(natural + padding - least, 0.5pt),)
  }
  least.zip(wants).map(((least, want)) => least + spare * (want / wants.sum()))
}

#let ruled-table(item, size, width, paint) = grid(
  columns: column-widths(item, size, width),
  inset: (x: cell-padding * size, y: 0.28em),
  fill: (_, row) => if row == 0 { paint.wash },
  stroke: (_, row) => (bottom: if row == 0 { 0.6pt } else { 0.25pt } + paint.accent),
  ..(item.header, ..item.items).join().map(cell => runs(cell, size)),
)

#let field-pairs(item, size, width, paint) = grid(
  columns: (1fr, 1fr),
  column-gutter: 0.5em,
  row-gutter: 0.42em,
  ..item.items.map(cell => runs(cell, size, width: (width - 0.5 * size) / 2, accent: paint.accent)),
)

#let stat(label, value, paint) = box(
  height: 1.35em,
  width: if label == "" and value.clusters().len() == 1 { 1.35em } else { auto },
  inset: (x: if label == "" { 0.1em } else { 0.3em }),
  radius: if label == "" { 50% } else { 0.25em },
  stroke: 0.6pt + paint.accent,
  fill: if label == "" { paint.solid },
  align(center + horizon, {
    if label != "" { styled(label + " ", "l", paint.accent) }
    text(weight: "bold", fill: if label == "" { paint.on-solid } else { black }, value)
  }),
)

#let stat-row(item, _, _, paint) = par(leading: 0.3em, item.items.map(pair => stat(..pair, paint)).join(" "))

#let rule(_, _, _, paint) = line(length: 100%, stroke: 0.4pt + paint.accent)

#let drawers = (paragraph: paragraph, table: ruled-table, fields: field-pairs, stats: stat-row, rule: rule)

#let blocks(items, size, width, paint) = {
  set text(size)
  let was-close = false
  for item in items {
    let close = item.tight or item.type == "fields" or item.indent > 0
    let above = if close and was-close { 0.45em } else { 0.75em }
    block(width: width, above: above, below: 0pt, drawers.at(item.type)(item, size, width, paint))
    was-close = close
  }
}
