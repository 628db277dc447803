// A card's colours, icon and patterned frame.

#import "job.typ": job
#import "symbols.typ": icon-image, is-pale

#let (card-width, card-height) = job.style.size.map(side => side * 1mm)
#let bleed = job.style.bleed * 1mm
#let low-ink = job.style.low_ink
// The design is drawn for a poker card, and scaled for others.
#let zoom = calc.min(calc.min(card-width, card-height) / 63.5mm, calc.max(card-width, card-height) / 88.9mm, 1.6)
#let unit = zoom * 1mm
#let type-size(points) = calc.max(job.smallest, calc.round(points * zoom * 2) / 2) * 1pt

// A cut that is off by less than this spoils nothing.
#let safe-margin = 2.2 * unit
#let band = 1.5 * unit

#let paint-of(look) = {
  let colour = rgb(look.colour)
  let pale = is-pale(colour)
  let accent = if pale { colour.darken(50%) } else { colour }
  (
    colour: colour,
    accent: accent,
    solid: if low-ink { none } else { colour },
    on-solid: if low-ink { accent } else if pale { black } else { white },
    wash: if low-ink { none } else { colour.lighten(88%) },
  )
}

#let icon(look, side, colour, hollow: false) = icon-image(look.icon, side, colour, hollow: hollow)

#let paper = place(dx: -bleed, dy: -bleed, rect(
  width: card-width + 2 * bleed,
  height: card-height + 2 * bleed,
  fill: white,
  stroke: none,
))

#let radius-at(inset) = safe-margin + band + 0.8 * unit - inset

// A rounded rectangle as one closed line, which starts at the left end of its top side.
#let ring(inset, stroke) = {
  let (near, right, bottom) = (inset, card-width - inset, card-height - inset)
  let radius = radius-at(inset)
  let pull = radius * 0.448
  place(curve(
    stroke: stroke,
    curve.move((near + radius, near)),
    curve.line((right - radius, near)),
    curve.cubic((right - pull, near), (right, near + pull), (right, near + radius)),
    curve.line((right, bottom - radius)),
    curve.cubic((right, bottom - pull), (right - pull, bottom), (right - radius, bottom)),
    curve.line((near + radius, bottom)),
    curve.cubic((near + pull, bottom), (near, bottom - pull), (near, bottom - radius)),
    curve.line((near, near + radius)),
    curve.cubic((near, near + pull), (near + pull, near), (near + radius, near)),
    curve.close(mode: "straight"),
  ))
}

#let middle = safe-margin + band / 2
#let bend = calc.pi / 2 * radius-at(middle)
#let (straight-across, straight-down) = (card-width, card-height).map(side => side - 2 * (middle + radius-at(middle)))

// Dashes are stretched to go round a whole number of times, so that the pattern has no seam.
#let dashes(on, off) = {
  let repeats = (2 * (straight-across + straight-down) + 4 * bend) / ((on + off) * unit)
  (on, off).map(length => length * unit * (repeats / calc.round(repeats)))
}

#let corner-dashes(arm) = (
  array: (2 * arm + bend, straight-across - 2 * arm, 2 * arm + bend, straight-down - 2 * arm),
  phase: arm + bend,
)

#let frame(border, ink) = {
  let weight = if low-ink { band * 0.45 } else { band }
  let edges(thickness) = for inset in (safe-margin, safe-margin + band) { ring(inset, thickness + ink) }
  let dashed(thickness, dash, cap: "butt") = ring(middle, (paint: ink, thickness: thickness, dash: dash, cap: cap))
  paper
  (
    solid: () => ring(middle, weight + ink),
    double: () => edges(0.9pt),
    blocks: () => dashed(weight, dashes(5, 5)) + edges(0.4pt),
    beads: () => dashed(weight, dashes(0.001, 2.2), cap: "round"),
    ladder: () => dashed(band, dashes(if low-ink { 0.15 } else { 0.35 }, 0.8)) + edges(0.4pt),
    corners: () => dashed(weight, corner-dashes(9 * unit), cap: "round") + ring(middle, 0.7pt + ink),
  ).at(border)()
}
