// The text of a box: a few words that fit themselves, or the card's rules. Needs context.

#import "../fit.typ": fit, shrink
#import "../frame.typ": low-ink
#import "../job.typ": fonts
#import "../text.typ": report, styled
#import "units.typ": *

// Below this, text is cut off rather than shrunk further. Either is reported.
#let tiniest = 4pt
#let step = 0.25pt
// Words shrink to this share of their size before they take a second line.
#let one-line-share = 0.85

// A display font has few letters, and the rest are better taken from a plain one than from the standard face's.
#let families(font) = (font, "Source Sans Pro", ..fonts)

#let across(node) = (left: start, right: end, spread: start).at(node.align, default: center)

// The box is as high as the capitals, so that words and figures look centred in a badge.
#let lettered(node, runs, size, scene) = {
  set par(leading: 0.42em)
  set text(size, font: families(node.font), weight: node.weight, style: if node.italic { "italic" } else { "normal" })
  set text(top-edge: "cap-height", bottom-edge: "baseline", tracking: length-of(node.letter_spacing, size, scene))
  for (words, style, _) in runs { styled(if node.capitals { upper(words) } else { words }, style, black) }
}

#let natural-size(node, scene) = measure(lettered(node, node.runs, type-size(node.size, scene), scene))

// The largest size at which the words fit, and the room that they then take. Their size is none if there is none.
#let fitted-words(node, room, scene) = {
  let largest = type-size(node.size, scene)
  let natural = natural-size(node, scene)
  let unbroken = largest * calc.min(
    (room.width + tolerance) / calc.max(natural.width, tolerance),
    (room.height + tolerance) / calc.max(natural.height, tolerance),
  )
  if unbroken >= largest { return (size: largest, ..natural) }

  let least = if node.min_size == none { smallest } else { type-size(node.min_size, scene) }
  let first = if node.shrink_first_to == none { one-line-share * largest } else { type-size(node.shrink_first_to, scene) }
  let size = calc.min(largest, calc.max(first, least, unbroken))
  while size >= tiniest {
    let measured(runs, ..limit) = measure(lettered(node, runs, size, scene), ..limit)
    let words = node.runs.filter(run => run.last() != "").map(((_, style, word)) => (word, style, ""))
    if words.all(word => measured((word,)).width <= room.width + tolerance) {
      let taken = measured(node.runs, width: room.width + 2 * tolerance)
      if taken.height <= room.height + 2 * tolerance { return (size: size, ..taken) }
    }
    // The least size is always tried, so that text which just fits at it is not reported.
    size = if size > least { calc.max(size - step, least) } else { size - step }
  }
  (size: none, width: room.width, height: calc.max(room.height, 0pt))
}

// Gives the content, and the width and height that it takes.
#let words-in(node, room, scene) = {
  let (size, width, height) = fitted-words(node, room, scene)
  let least = calc.max(smallest, if node.min_size == none { 0pt } else { type-size(node.min_size, scene) })
  let is-small = size == none or size < calc.min(least, calc.max(smallest, type-size(node.size, scene))) - tolerance
  let words = node.runs.map(array.first).join()
  if is-small and node.optional {
    let note = if node.would_be_missed { report(box: node.name, problem: "left-off", words: words) }
    return (body: note, width: 0pt, height: 0pt, is-gone: true)
  }
  let lines = align(across(node), lettered(node, node.runs, if size == none { tiniest } else { size }, scene))
  let layer(..style) = place(block(width: width + 2 * tolerance, { set text(..style); lines }))
  let body = block(width: width, height: height, clip: size == none, {
    if node.halo != none {
      let halo = if saves-ink(node) { white } else { colour-of(node.halo, scene.colour) }
      layer(fill: halo, stroke: (paint: halo, thickness: if size == none { 0pt } else { size / 6 }, join: "round"))
    }
    layer(fill: ink-of(node.colour, node, scene))
  })
  if size == none {
    body += report(box: node.name, problem: "clipped", words: words)
  } else if is-small {
    body += report(box: node.name, problem: "small", words: words, points: size.pt())
  }
  (body: body, width: width, height: height)
}

// `slack` is how much of the room other boxes would have to give up. The font is the one in force for the whole card.
#let rules-in(node, room, slack, scene, card) = {
  let accent = ink-of(if node.label_colour == none { ("accent", none, none) } else { node.label_colour }, node, scene)
  let paint = (
    accent: accent,
    wash: if not low-ink { accent.transparentize(88%) },
    solid: if not low-ink { accent },
    on-solid: if low-ink { accent } else if lightness-of(accent) > 62% { black } else { white },
    rule: 0.4pt + accent.transparentize(55%),
  )
  let largest = calc.max(type-size(node.size, scene), smallest)
  let room = (width: room.width, height: room.height + tolerance)
  let fitted = none
  if node.shrink_first_to != none and card.parts == 1 and slack > 0pt {
    let first = clamped(type-size(node.shrink_first_to, scene), smallest, largest)
    fitted = shrink(card.face.body, (..room, height: room.height - slack), largest, first, paint)
    largest = first
  }
  if fitted == none { fitted = fit(card, room, largest, paint) }
  let words = {
    set par(spacing: 0pt)
    set align(across(node))
    set text(fill: ink-of(node.colour, node, scene))
    fitted.words
  }
  let height = calc.max(fitted.height - if fitted.words == none { tolerance } else { 0pt }, 0pt)
  (body: fitted.report + block(width: room.width, words), width: room.width, height: height)
}
