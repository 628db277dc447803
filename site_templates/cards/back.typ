// The back that every game gets unless it brings its own. Needs context.

#import "frame.typ": *
#import "job.typ": job

#let back(card) = {
  let look = card.face.look
  let paint = paint-of(look)
  // Nothing is drawn near the edge, where a printer's drift between the two sides would show.
  let inset = 5 * unit
  let shrunk(words, size) = {
    let line = text(size, weight: "bold", words)
    let ratio = (card-width - 3 * inset) / calc.max(measure(line).width, 1pt)
    text(calc.max(calc.min(size, size * ratio * 0.98), type-size(9)), weight: "bold", words)
  }
  paper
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
