// The text of a box: a few words that fit themselves, or the card's rules. Needs context.
//
// Each gives an "ink": its content, and the width and height that this takes.

#import "../fit.typ": fit, shrink
#import "../job.typ": fonts
#import "../symbols.typ": is-pale
#import "../text.typ": report, styled
#import "styles.typ": resolved, styles, tolerance

// Below this, text is cut off rather than shrunk further. Either is reported.
#let tiniest = 4pt
#let step = 97%
// In ems. No font has lower capitals.
#let least-line-height = 0.5

// A display font has few letters, and the rest are better taken from a plain one than from the standard face's.
#let families(font) = (font, "Source Sans Pro", ..fonts)

// A line does not break inside a sum such as 2d6 + 3, or a measure such as 20-foot.
#let with-figures-whole(body) = {
  show regex(`\b\d{1,3}(d\d{1,3})? [+−×-] \d{1,3}(d\d{1,3})?\b|\b\d{1,4}(-\p{L}{1,8}){1,2}\b`.text): box
  body
}

#let alignment-of(number) = {
  let share = styles.at(number).across
  if share == 0 { start } else if share == 1 { end } else { center }
}

// A line is as high as its capitals, so that words and figures look centred in a badge.
#let lettered(number, runs, size) = {
  let style = styles.at(number)
  set par(leading: 0.42em)
  set text(size, font: families(style.font), weight: style.weight, style: if style.italic { "italic" } else { "normal" })
  set text(top-edge: "cap-height", bottom-edge: "baseline", tracking: resolved(style.letter_spacing, size))
  for (words, emphasis, _) in runs { styled(if style.capitals { upper(words) } else { words }, emphasis, style.colour) }
}

#let natural-size(number, runs) = measure(lettered(number, runs, styles.at(number).size))

// The room that the words take at one size, or none if they do not fit.
#let taken-at(number, runs, size, room) = {
  for (_, emphasis, word) in runs {
    if word != "" and measure(lettered(number, ((word, emphasis, ""),), size)).width > room.width + tolerance { return }
  }
  let taken = measure(lettered(number, runs, size), width: room.width + 2 * tolerance)
  if taken.height <= room.height + 2 * tolerance { taken }
}

// Words that take two lines share them evenly, so that no word is left alone on the second.
#let balanced(number, runs, size, taken) = {
  let one-line = measure(lettered(number, runs, size)).width
  for share in (55%, 62%, 70%, 80%) {
    if share * one-line >= taken.width { break }
    let narrower = taken-at(number, runs, size, (..taken, width: share * one-line))
    if narrower != none { return narrower }
  }
  taken
}

// The largest size at which the words fit, and the room that they then take; or none.
#let fitted(number, runs, room) = {
  let style = styles.at(number)
  let natural = natural-size(number, runs)
  let on-one-line = style.size * calc.min(
    (room.width + tolerance) / calc.max(natural.width, tolerance),
    (room.height + tolerance) / calc.max(natural.height, tolerance),
  )
  if on-one-line >= style.size { return (size: style.size, ..natural) }
  // However its longest line is broken, that needs this much area, which goes with the square of the size.
  let area = natural.width.pt() * least-line-height * style.size.pt()
  let by-area = style.size * calc.sqrt(calc.max(room.width.pt() * room.height.pt(), 0) / calc.max(area, 1))
  let size = calc.max(calc.min(style.shrink_first_to, by-area), on-one-line)
  while size >= tiniest {
    let taken = taken-at(number, runs, size, room)
    if taken != none {
      let is-wrapped = size > on-one-line
      if is-wrapped { taken = balanced(number, runs, size, taken) }
      return (size: size, ..taken)
    }
    // The least size is always tried, so that text which just fits at it is not reported.
    size = if size > style.min_size { calc.max(size * step, style.min_size) } else { size * step }
  }
}

#let words-in(node, room) = {
  let style = styles.at(node.style)
  let problem = report.with(box: node.name, words: node.runs.map(array.first).join())
  let outcome = fitted(node.style, node.runs, room)
  let is-clipped = outcome == none
  if is-clipped { outcome = (size: tiniest, width: room.width, height: calc.max(room.height, 0pt)) }
  let (size, width, height) = outcome
  if style.optional and size < calc.min(style.min_size, style.size) - tolerance {
    return (body: if node.would_be_missed { problem(problem: "left-off") }, width: 0pt, height: 0pt, is-gone: true)
  }
  let lines = align(alignment-of(node.style), lettered(node.style, node.runs, size))
  let layer(..ink) = place(block(width: width + 2 * tolerance, text(..ink, lines)))
  let body = layer(fill: style.colour)
  if style.halo != none {
    body = layer(fill: style.halo, stroke: (paint: style.halo, thickness: size / 6, join: "round")) + body
  }
  if is-clipped {
    body = block(width: width, height: height, clip: true, body) + problem(problem: "clipped")
  } else if size < style.min_size - tolerance {
    body += problem(problem: "small", points: size.pt(), is_as_stated: size >= style.size - tolerance)
  }
  (body: body, width: width, height: height)
}

// The colours that text.typ gives to labels, tables, boxed figures and lines.
#let paint-for(number) = {
  let (label_colour: accent, saves_ink: saves-ink) = styles.at(number)
  let paint = (accent: accent, wash: none, solid: none, on-solid: accent, rule: 0.4pt + accent.transparentize(55%))
  if saves-ink { return paint }
  (..paint, wash: accent.transparentize(88%), solid: accent, on-solid: if is-pale(accent) { black } else { white })
}

// `slack` is how much of the room other boxes would have to give up. The font is the one in force for the whole card.
#let rules-in(node, room, slack) = {
  let (style, card, paint) = (styles.at(node.style), node.card, paint-for(node.style))
  let room = (width: room.width, height: room.height + tolerance)
  let (outcome, largest) = (none, style.size)
  if style.shrink_first_to < largest and card.parts == 1 and slack > 0pt {
    outcome = shrink(card.face.body, (..room, height: room.height - slack), largest, style.shrink_first_to, paint)
    largest = style.shrink_first_to
  }
  if outcome == none { outcome = fit(card, room, largest, paint) }
  let words = {
    set par(spacing: 0pt)
    set align(alignment-of(node.style))
    set text(fill: style.colour)
    outcome.words
  }
  let height = calc.max(calc.min(outcome.height, room.height - tolerance), 0pt)
  (body: outcome.report + block(width: room.width, words), width: room.width, height: height)
}
