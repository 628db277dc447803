// The face and back that every game gets unless it brings its own.

#import "fit.typ": fitted, smallest
#import "frame.typ": *
#import "job.typ": job
#import "text.typ": report, runs, widest-word

#let edge = safe-margin + band + 0.7 * unit
#let padding = 1 * unit
#let inner-width = card-width - 2 * edge
#let text-width = inner-width - 2 * padding
#let gap = 1.7 * unit
#let largest-text = type-size(10)
// The name is always the largest text on its card.
#let name-sizes = (14, 13, 12).map(points => calc.max(type-size(points), largest-text + 1.5pt))

#let heading(face, paint) = context {
  let side = 6.4 * unit
  let width = text-width - side - gap
  let name(size) = text(size, weight: "bold", fill: paint.on-solid, runs(face.name, width))
  let natural = measure(text(name-sizes.first(), weight: "bold", runs(face.name, 1000mm))).width
  let size = name-sizes.find(size => natural * (size / name-sizes.first()) <= width - 0.5pt)
  set par(leading: 0.25em)
  block(
    width: 100%,
    fill: paint.solid,
    stroke: if low-ink { (bottom: 0.8pt + paint.accent) },
    radius: if low-ink { 0pt } else { 0.6 * unit },
    inset: (x: padding, y: 1.3 * unit),
    grid(
      columns: (side, 1fr),
      column-gutter: gap,
      align: horizon,
      icon(face.look, side, paint.on-solid), name(if size == none { name-sizes.last() } else { size }),
    ),
  )
}

#let badge((before, figure, after, bold, position), paint) = {
  let size = if bold and figure.len() <= 6 { largest-text + 1pt } else { type-size(8.5) }
  let small(words) = text(type-size(7.5), words)
  box(
    inset: (x: 1.3 * unit, y: 0.6 * unit),
    radius: 1.2 * unit,
    stroke: if bold { 0.9pt } else { 0.4pt } + paint.accent,
    fill: if bold { paint.wash },
    {
      if before != "" { small(before + " ") }
      text(size, weight: if bold { "bold" } else { "regular" }, figure)
      if after != "" { small(" " + after) }
    },
  )
}

// A badge that is placed "below-right" of another starts where that one ends.
#let badges(items, paint) = grid(
  columns: if items.any(item => item.last() == "below-right") { 2 } else { 1 },
  row-gutter: 0.3 * unit,
  align: center,
  ..items.enumerate().map(((row, item)) => grid.cell(x: int(item.last() == "below-right"), y: row, badge(item, paint))),
)

#let subheading(card, paint) = context {
  let face = card.face
  let corner = if face.badges != () { badges(face.badges, paint) }
  let beside = text-width - measure(corner).width - gap
  let words(width) = {
    set par(leading: 0.35em)
    text(type-size(8.5), weight: "bold", fill: paint.accent, {
      runs(face.type, width)
      if card.part > 1 [ (continued)]
    })
    if face.tags != () { linebreak() + text(type-size(8.5), style: "italic", runs(face.tags, width)) }
  }
  if corner == none { words(text-width) } else if beside > 15 * unit and beside > measure(text(type-size(8.5), weight: "bold", context box(width: widest-word(face.type + face.tags)))).width {
    grid(columns: (1fr, auto), column-gutter: gap, align: horizon, words(beside), corner)
  } else {
    stack(spacing: gap / 2, words(text-width), align(right, corner))
  }
}

#let attributes(cells, paint) = {
  let width = text-width / calc.min(cells.len(), 3) - unit
  set par(leading: 0.3em)
  grid(
    columns: (1fr,) * calc.min(cells.len(), 3),
    row-gutter: unit,
    align: center + top,
    stroke: (column, _) => if column > 0 { (left: 0.4pt + paint.accent) },
    inset: (x: unit / 2),
    ..cells.map(((label, value)) => {
      if label != () { text(smallest, runs(label, width, accent: paint.accent)) + linebreak() }
      text(type-size(8), runs(value, width))
    }),
  )
}

#let picture(face, paint, height) = block(
  width: 100%,
  height: height,
  radius: 0.6 * unit,
  clip: face.art != "",
  fill: paint.wash,
  stroke: if face.has_picture or face.art != "" { 0.5pt + paint.accent },
  if face.art != "" { image(face.art, width: 100%, height: 100%, fit: "cover") } else {
    let colour = if low-ink { paint.accent } else { paint.colour.lighten(25%) }
    place(center + horizon, icon(face.look, calc.min(height * 0.8, text-width / 2), colour, hollow: low-ink))
  },
)

// Every card ends with this, a designer's too.
#let imprint(card, width, signed: true) = {
  let face = card.face
  set text(smallest, weight: "regular", style: "normal")
  set par(leading: 0.25em)
  if face.notice != () { block(below: 0.4em, width: 100%, align(center, emph(runs(face.notice, width)))) }
  let counter = if card.parts > 1 { strong[#card.part of #card.parts#if card.part < card.parts [ →] else { hide[ →] }] }
  context {
    let mark = [#runs(face.id, width * 0.75) · #face.stamp]
    let room = width - measure(mark).width - 2 * gap
    let title = if signed and measure(job.title).width < room { job.title }
    grid(columns: (1fr, auto), column-gutter: gap, align: bottom, mark, if counter == none { title } else { counter })
  }
}

#let front(card) = {
  let face = card.face
  let paint = paint-of(face.look)
  // The picture takes what the text can spare: art keeps a fair share, and a mere icon gives way altogether.
  let least = card-height * if face.art != "" { 0.27 } else if face.has_picture { 0.13 } else { 0 }
  let most = card-height * if face.art != "" { 0.42 } else { 0.27 }
  let arrange(words, spare) = {
    let height = calc.min(spare - gap, most)
    let shown = least > 0pt or (height >= 8 * unit and card.parts == 1)
    let parts = if shown { (picture(face, paint, height), words) } else { (words,) }
    stack(spacing: gap, ..if face.text_first { parts.rev() } else { parts })
  }
  frame(face.look, paint)
  block(width: 100%, height: 100%, inset: edge, {
    heading(face, paint)
    block(width: 100%, height: 1fr, inset: (x: padding, top: gap, bottom: 0.6 * unit), {
      block(below: gap, subheading(card, paint))
      if face.above != () { block(below: gap, attributes(face.above, paint)) }
      fitted(card, paint, largest-text, reserve: if least > 0pt { least + gap } else { 0pt }, arrange: arrange)
      v(gap)
      text(fill: luma(25%), imprint(card, text-width))
    })
  })
}

#let back(card) = {
  let look = card.face.look
  let paint = paint-of(look)
  // Nothing is drawn near the edge, where a printer's drift between the two sides would show.
  let inset = 5 * unit
  let shrunk(words, size) = context {
    let line = text(size, weight: "bold", words)
    let ratio = (card-width - 3 * inset) / calc.max(measure(line).width, 1pt)
    text(calc.max(calc.min(size, size * ratio * 0.98), type-size(9)), weight: "bold", words)
  }
  place(dx: -bleed, dy: -bleed, rect(width: card-width + 2 * bleed, height: card-height + 2 * bleed, fill: white))
  place(center + horizon, block(
    width: card-width - 2 * inset,
    height: card-height - 2 * inset,
    radius: 2 * unit,
    fill: paint.solid,
    stroke: if low-ink { 0.8pt + paint.accent },
    inset: inset / 3,
    block(width: 100%, height: 100%, radius: unit, stroke: 0.5pt + paint.on-solid, inset: unit / 2, {
      set text(fill: paint.on-solid)
      align(center + horizon, stack(
        spacing: 5 * unit,
        shrunk(job.title, type-size(18)),
        icon(look, 26 * unit, paint.on-solid, hollow: low-ink),
        shrunk(card.face.plain.label, type-size(12)),
      ))
    }),
  ))
}
