// Blocks of text, as cards/faces/blocks.py describes them.
//
// These functions measure, so they need context. They take sizes as arguments and open no context of their own,
// which would stop Typst from reusing a layout. Typst also hashes and stores every call of a function, so what runs for
// each card uses loops rather than `map` and `filter`.

#let report(..values) = [#metadata(values.named()) <report>]

#let styled(words, style, accent) = {
  if "c" in style { words = text(font: "DejaVu Sans Mono", words) }
  if "i" in style { words = text(style: "italic", words) }
  if "b" in style { words = text(weight: "bold", words) }
  if "l" in style { words = text(weight: "semibold", fill: accent, words) }
  if "s" in style { words = strike(words) }
  words
}

#let word-width((_, style, word), size) = measure(text(size, styled(word, style, black))).width

#let widest-word(items, size) = calc.max(0pt, ..for run in items { if run.last() != "" { (word-width(run, size),) } })

// In ems. A space by itself would measure nothing.
#let letter-widths(style) = for letter in (..range(32, 127).map(str.from-unicode), "·") {
  ((letter): word-width((none, style, letter.replace(" ", "\u{a0}")), 100pt) / 100pt)
}

// Whether some words fit one line with room to spare for kerning. This is several times faster than `measure`.
#let is-surely-one-line(words, style, size, width) = {
  let (widths, ems) = (letter-widths(style), 0)
  for letter in words { ems += widths.at(letter, default: 1000) }
  1.03 * ems * size <= width
}

// Typst has no patterns for some languages, and finds no place for a hyphen in some words.
#let takes-a-hyphen((_, style, word), size, width) = {
  let whole = text(size, hyphenate: true, styled(word, style, black))
  measure(whole, width: width).height > measure(whole).height
}

// Typst lets a word that is wider than its line run off the card, so such a word may break after any letter.
#let runs(items, size, width: none, accent: black, hyphenate: false) = text(size, hyphenate: hyphenate, for run in items {
  let (words, style, word) = run
  let is-too-wide = word != "" and width != none and word-width(run, size) > width
  if is-too-wide and not (hyphenate and takes-a-hyphen(run, size, width)) {
    report(word: word)
    words = words.clusters().map(box).join()
  }
  if style == "" { words } else { styled(words, style, accent) }
})

#let indent-of(depth, marker, size) = if depth == 0 { 0pt } else {
  (depth + calc.max(marker.clusters().len() - 1.5, 0) * 0.45) * size * 0.9
}

#let paragraph(item, size, width, paint) = {
  set text(dir: rtl) if item.rtl
  // English words are short enough to be read more easily whole.
  let hyphenate = text.lang != "en"
  if item.indent == 0 { runs(item.items, size, width: width, accent: paint.accent, hyphenate: hyphenate) } else {
    let indent = indent-of(item.indent, item.marker, size)
    let words = runs(item.items, size, width: width - indent, accent: paint.accent, hyphenate: hyphenate)
    let marker = place(start, dx: if item.rtl { 6.3em } else { -6.3em }, box(width: 6em, align(end, item.marker)))
    block(width: 100%, inset: if item.rtl { (right: indent) } else { (left: indent) }, marker + words)
  }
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

// Small text is set closer, and its fields run on.
#let is-small(size) = size < 8pt

// Two fields to a line where they are short enough.
#let field-list(item, size, width, paint) = {
  let cells = item.items.map(cell => runs(cell, size, width: width, accent: paint.accent))
  let widths = cells.map(cell => measure(cell).width)
  if is-small(size) {
    let unbroken = cells.zip(widths).map(((cell, natural)) => if natural < width { box(cell) } else { cell })
    return unbroken.join(h(0.7em, weak: true) + " ")
  }
  let is-half = widths.map(natural => natural + size / 2 < width / 2)
  let index = 0
  while index < cells.len() {
    if index > 0 { linebreak() }
    if is-half.at(index) and is-half.at(index + 1, default: false) {
      box(width: width / 2, cells.at(index))
      index += 1
    }
    cells.at(index)
    index += 1
  }
}

#let stat(label, value, paint) = box(
  height: 1.35em,
  width: if label == "" and value.clusters().len() == 1 { 1.35em } else { auto },
  inset: (x: if label == "" { 0.1em } else { 0.3em }),
  radius: if label == "" { 50% } else { 0.25em },
  stroke: 0.6pt + paint.accent,
  fill: if label == "" { paint.solid },
  align(center + horizon, {
    if label != "" { styled(label + " ", "l", paint.accent) }
    set text(fill: paint.on-solid) if label == ""
    text(weight: "bold", value)
  }),
)

#let stat-row(item, _, _, paint) = par(leading: 0.3em, item.items.map(pair => stat(..pair, paint)).join(" "))

#let rule(_, _, _, paint) = {
  line(length: 100%, stroke: paint.at("rule", default: (paint: paint.accent, thickness: 0.5pt, dash: "dotted")))
}

// So many ems high, so that it shrinks with the text, unless it is too wide for that.
#let illustration(item, size, width, _) = {
  let natural = measure(image(item.items.first()))
  let height = calc.min(7 * size, width * (natural.height / natural.width))
  image(item.items.first(), width: width, height: height, fit: "contain")
}

#let drawers = (
  paragraph: paragraph,
  table: ruled-table,
  fields: field-list,
  stats: stat-row,
  rule: rule,
  picture: illustration,
)

#let blocks(items, size, width, paint) = {
  set text(size)
  let (leading, spacing) = if is-small(size) { (0.29em, 0.58em) } else { (0.36em, 0.75em) }
  set par(leading: leading)
  let was-close = false
  for item in items {
    let close = item.tight or item.type == "fields" or item.indent > 0
    let above = if close and was-close { leading + 0.08em } else { spacing }
    block(width: width, above: above, below: 0pt, drawers.at(item.type)(item, size, width, paint))
    was-close = close
  }
}
