// The face that every game gets unless it chooses another. Needs context.
//
// designs/standard.yaml gives the same face as boxes, for designers to change. This is the quick way to draw it.
// Each part is measured and then placed, in reading order. Nested grids would lay the text out several times over.

#import "fit.typ": fit, smallest
#import "frame.typ": *
#import "job.typ": job
#import "text.typ": is-surely-one-line, runs, widest-word

#let edge = safe-margin + band + 0.7 * unit
#let padding = 1 * unit
#let left-edge = edge + padding
#let text-width = card-width - 2 * left-edge
#let gap = 1.7 * unit
#let largest-text = type-size(10)
// The name is always the largest text on its card.
#let name-sizes = (14, 13, 12).map(points => calc.max(type-size(points), largest-text + 1.5pt))

// Of one line of text, in ems, by the edges that faces.typ sets.
#let line-height = 0.8

#let column(width, body) = block(width: width, { set par(leading: 0.3em); body })

// The name at the largest size that keeps it on one line, or else at the smallest. Gives its content and its height.
#let fitted-name(name, sizes, width, colour) = {
  let (largest, words) = (sizes.first(), for run in name { run.first() })
  if is-surely-one-line(words, "b", largest, width - 0.5pt) {
    return (text(largest, weight: "bold", fill: colour, words), line-height * largest)
  }
  let whole = measure(runs(name, largest))
  let one-line = sizes.find(size => whole.width * (size / largest) <= width - 0.5pt)
  let size = if one-line == none { sizes.last() } else { one-line }
  let title = text(size, fill: colour, column(width, runs(name, size, width: if one-line == none { width })))
  (title, if one-line == none { measure(title).height } else { line-height * size })
}

#let band-behind-name(look, paint, top, side, height) = {
  place(dx: edge, dy: top, rect(
    width: card-width - 2 * edge,
    height: height,
    fill: paint.solid,
    stroke: if low-ink { (bottom: 0.8pt + paint.accent) } else { none },
    radius: if low-ink { 0pt } else { 0.6 * unit },
  ))
  place(dx: left-edge, dy: top + (height - side) / 2, icon(look, side, paint.on-solid))
}

// Each part of the head is drawn from `top` down, and gives its content and its height.
#let name-band(name, look, wordy, paint, top) = {
  let (side, sizes) = if wordy { (4.6 * unit, name-sizes.slice(-1)) } else { (6.4 * unit, name-sizes) }
  let (title, name-height) = fitted-name(name, sizes, text-width - side - gap, paint.on-solid)
  let height = calc.max(side, name-height) + if wordy { 2 * unit } else { 2.6 * unit }
  let placed = place(dx: left-edge + side + gap, dy: top + (height - name-height) / 2, title)
  (band-behind-name(look, paint, top, side, height) + placed, height)
}

#let badge((before, figure, after, bold, _), paint) = {
  let size = if bold and figure.len() <= 6 { largest-text + 1pt } else { type-size(8.5) }
  let small(words) = text(type-size(7.5), words)
  block(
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
#let badges(items, paint) = if items.len() == 1 { badge(items.first(), paint) } else if items != () {
  let cell((row, item)) = grid.cell(x: int(item.last() == "below-right"), y: row, badge(item, paint))
  grid(columns: 2, row-gutter: 0.3 * unit, align: center, ..items.enumerate().map(cell))
}

// It is given only what it shows, so that Typst draws it once for all the cards that share it.
#let type-row(type, tags, figures, is-continued, paint, top, left-edge: left-edge, text-width: text-width) = {
  let size = type-size(8.5)
  let corner = badges(figures, paint)
  if measure(corner).width > text-width { corner = block(width: text-width, corner) }
  let (width: corner-width, height: corner-height) = measure(corner)
  let beside = text-width - corner-width - unit
  let shares-row = beside > calc.max(15 * unit, widest-word(type + tags, size))
  let width = if shares-row { beside } else { text-width }
  let words = text(size, column(width, {
    text(fill: paint.accent, runs(type, size, width: width) + if is-continued [ #job.continued])
    show " ·": "\u{a0}·"
    if tags != () { linebreak() + runs(tags, size, width: width) }
  }))
  let words-height = measure(words).height
  let height = if shares-row { calc.max(words-height, corner-height) } else { words-height + unit + corner-height }
  let drawn = {
    place(dx: left-edge, dy: top + if shares-row { (height - words-height) / 2 } else { 0pt }, words)
    let above-corner = (height - corner-height) / if shares-row { 2 } else { 1 }
    place(dx: left-edge + text-width - corner-width, dy: top + above-corner, corner)
  }
  (drawn, height)
}

#let attribute-row(cells, paint, top, left-edge: left-edge, text-width: text-width) = {
  let widest = widest-word(cells.map(cell => cell.join()).join(), type-size(8))
  let count = calc.clamp(int(text-width / (widest + unit)), 1, calc.min(cells.len(), 3))
  let width = text-width / count - unit
  let row = column(text-width, grid(
    columns: (1fr,) * count,
    row-gutter: unit,
    align: center,
    stroke: (column, _) => if column > 0 { (left: 0.4pt + paint.accent) },
    inset: (x: unit / 2),
    ..cells.map(((label, value)) => {
      if label != () { runs(label, smallest, width: width, accent: paint.accent) + linebreak() }
      runs(value, type-size(8), width: width)
    }),
  ))
  (place(dx: left-edge, dy: top, row), measure(row).height)
}

#let picture(look, art, is-outlined, paint, top, height) = {
  let outline = if is-outlined or art != "" { 0.5pt + paint.accent } else { none }
  let shape = (width: text-width, height: height, radius: 0.6 * unit, fill: paint.wash, stroke: outline)
  if art != "" {
    place(dx: left-edge, dy: top, block(..shape, clip: true, image(art, width: 100%, height: 100%, fit: "cover")))
  } else {
    // Whole units, so that cards share a few sizes of icon.
    let side = calc.floor(calc.min(height * 0.8, text-width / 2) / unit) * unit
    let colour = if low-ink { paint.accent } else { paint.colour.lighten(25%) }
    place(dx: left-edge, dy: top, rect(..shape))
    place(dx: (card-width - side) / 2, dy: top + (height - side) / 2, icon(look, side, colour, hollow: low-ink))
  }
}

// Every card ends with this, a designer's too. Gives its content and its height.
#let imprint(card, width, title: none) = {
  let face = card.face
  let small = text.with(smallest, weight: "regular", style: "normal")
  let (id, stamp) = if face.has_stamp { (for run in face.id { run.first() }, " · " + face.stamp) } else { ("", "") }
  let is-plain = title != none and card.parts == 1 and face.notice == ()
  if is-plain and is-surely-one-line(id + stamp + title, "", smallest, width - 2 * gap) {
    return (small(block(width: width, id + stamp + " " + h(1fr) + title)), line-height * smallest)
  }
  let has-room = measure(small(id + stamp + title)).width + 2 * gap < width
  let foot = small(column(width, {
    if face.notice != () {
      block(width: width, below: 0.4em, align(center, runs(face.notice, smallest, width: width)))
    }
    if has-room or not face.has_stamp { id } else { runs(face.id, smallest, width: width) } + stamp
    if card.parts > 1 {
      [ #h(1fr)#box(strong[#card.which_part#if card.part < card.parts [ →]])]
    } else if title != none and has-room {
      [ #h(1fr)#title]
    }
  }))
  (foot, measure(foot).height)
}

#let front(card) = {
  let face = card.face
  let paint = paint-of(face.look)
  frame(face.look.border, paint.accent)

  let top = edge
  let head = (
    name-band.with(face.name, face.look, card.wordy),
    type-row.with(face.type, face.tags, face.badges, card.part > 1),
    ..if face.above != () { (attribute-row.with(face.above),) },
  )
  for part in head {
    let (drawn, height) = part(paint, top)
    drawn
    top += height + if card.wordy { 0.7 * gap } else { gap }
  }
  let (foot, foot-height) = imprint(card, text-width, title: job.title)
  let foot-top = card-height - edge - 0.5 * unit - foot-height
  let space = foot-top - 2.4 * unit - top

  // The picture takes what the text can spare: art keeps a fair share, and a mere icon gives way altogether.
  let least = card-height * if face.art != "" { 0.27 } else if face.has_picture { 0.13 } else { 0 }
  let reserved = if least > 0pt { least + gap } else { 0pt }
  let fitted = fit(card, (width: text-width, height: space - reserved), largest-text, paint)
  let height = calc.min(space - fitted.height - gap, card-height * if face.art != "" { 0.45 } else { 0.36 })
  let words = fitted.words
  let picture = picture.with(face.look, face.art, face.has_picture, paint)
  fitted.report
  if fitted.words != none or face.body == () {
    if least == 0pt and (height < 11 * unit or card.wordy) {
      place(dx: left-edge, dy: top, words)
    } else if face.text_first {
      place(dx: left-edge, dy: top, words) + picture(top + space - height, height)
    } else {
      picture(top, height) + place(dx: left-edge, dy: top + height + gap, words)
    }
  }
  place(dx: left-edge, dy: foot-top - 0.9 * unit, line(length: text-width, stroke: 0.3pt + paint.accent))
  place(dx: left-edge, dy: foot-top, text(fill: luma(25%), foot))
}
