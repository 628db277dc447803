// A card's colours, icon and patterned frame.

#import "job.typ": job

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
  let pale = oklab(colour).components().first() > 62%
  let accent = if pale { colour.darken(50%) } else { colour }
  (
    colour: colour,
    accent: accent,
    solid: if low-ink { none } else { colour },
    on-solid: if low-ink { accent } else if pale { black } else { white },
    wash: if low-ink { none } else { colour.lighten(88%) },
  )
}

#let icon(look, side, colour, hollow: false) = {
  let ink = if hollow { "fill='none' stroke-width='0.2' stroke='" } else { "fill='" } + colour.to-hex() + "'"
  let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'><path " + ink + " d='" + look.icon + "'/></svg>"
  image(bytes(svg), format: "svg", width: side, height: side)
}

#let ring(inset, stroke) = place(dx: inset, dy: inset, rect(
  width: card-width - 2 * inset,
  height: card-height - 2 * inset,
  radius: calc.max(safe-margin + band + 0.8 * unit - inset, 0pt),
  stroke: stroke,
))

// Dashes are stretched to go round a whole number of times, so that the pattern has no seam.
#let dashes(..lengths) = {
  let radius = band / 2 + 0.8 * unit
  let around = 2 * (card-width + card-height - 4 * safe-margin - 2 * band) - (8 - 2 * calc.pi) * radius
  let repeat = lengths.pos().sum() * unit
  lengths.pos().map(length => length * unit * (around / repeat / calc.round(around / repeat)))
}

#let frame(look, paint) = {
  let ink = paint.accent
  let middle = safe-margin + band / 2
  let weight = if low-ink { band * 0.45 } else { band }
  let edges(thickness) = for inset in (safe-margin, safe-margin + band) { ring(inset, thickness + ink) }
  place(dx: -bleed, dy: -bleed, rect(width: card-width + 2 * bleed, height: card-height + 2 * bleed, fill: white))
  if look.border == "solid" { ring(middle, weight + ink) } else if look.border == "double" { edges(0.9pt) } else {
    let pattern = (
      blocks: (thickness: weight, dash: dashes(5, 5)),
      beads: (thickness: weight, dash: dashes(0.001, 2.3), cap: "round"),
      ladder: (thickness: band, dash: dashes(if low-ink { 0.15 } else { 0.35 }, 0.8)),
      chain: (thickness: weight * 0.7, dash: dashes(6, 2, 0.001, 2), cap: "round"),
    ).at(look.border)
    ring(middle, (paint: ink, ..pattern))
    if look.border in ("blocks", "ladder") { edges(0.4pt) }
  }
}
