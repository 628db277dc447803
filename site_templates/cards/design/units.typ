// A design's lengths and colours. `scene` holds what all the boxes of a card share: its zoom, colour and head.

#import "../frame.typ": low-ink, paint-of
#import "../job.typ": job

#let smallest = job.smallest * 1pt
// Sums of lengths are not exact, and must not fail to fit by a rounding error.
#let tolerance = 0.01pt

#let clamped(value, least, most) = calc.max(least, calc.min(value, most))

// A length is typed in millimetres or as a share of `whole`.
#let length-of(typed, whole, scene, default: none) = {
  if type(typed) == array { typed.first() * scene.zoom * 1mm + typed.last() / 100 * whole } else { default }
}

// Where a box starts and how long it is along one axis of its room. One that is tied to neither edge is centred.
#let span(before, size, after, room) = {
  if size == none {
    let start = if before == none { 0pt } else { before }
    return (start, calc.max(room - start - if after == none { 0pt } else { after }, 0pt))
  }
  (if before != none { before } else if after != none { room - after - size } else { (room - size) / 2 }, size)
}

#let padding-of(node, width, scene) = node.padding.map(side => length-of(side, width, scene))

// A smaller card does not make type too small to read, though a design may ask for that.
#let type-size(points, scene) = calc.max(points * scene.zoom * 1pt, calc.min(points * 1pt, smallest))

#let lightness-of(colour) = oklch(colour).components().first()

// The same hue at another lightness. Colours fade towards black and white, or they could not be printed.
#let toned(colour, tone) = {
  let (was, chroma, hue, _) = oklch(colour).components()
  let strength = if tone < was { calc.pow(tone / was, 0.8) } else { (100% - tone) / calc.max(100% - was, 1%) }
  // A dark yellow is a muddy green, so it is turned towards amber.
  if tone < was and hue > 75deg and hue < 115deg { hue -= (was - tone) / 100% * 65deg }
  rgb(oklch(tone, chroma * strength, hue))
}

#let colour-of((base, tone, opacity), card-colour) = {
  let colour = if base.starts-with("#") { rgb(base) } else if base == "card" { card-colour } else {
    let paint = paint-of((colour: card-colour))
    if base == "accent" { paint.accent } else { paint.on-solid }
  }
  if tone != none { colour = toned(colour, tone * 1%) }
  if opacity != none { colour = colour.transparentize(100% - opacity * 1%) }
  colour
}

#let saves-ink(node) = low-ink and node.low_ink != "keep"

// For text, symbols and lines. Where fills are left white to save ink, pale colours would vanish.
#let ink-of(typed, node, scene) = {
  let colour = colour-of(typed, scene.colour)
  if not saves-ink(node) or lightness-of(colour) < 62% { return colour }
  let is-nearly-white = lightness-of(colour) > 85% or oklch(colour).components().at(1) < 0.04
  if is-nearly-white { toned(scene.colour, 34%) } else { toned(colour, 55%) }
}
