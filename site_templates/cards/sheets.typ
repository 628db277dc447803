// Finished cards on paper. Every position comes from cards/output/paper.py, in millimetres.

#import "job.typ": fonts, job

#let (page-width, page-height) = job.page.map(side => side * 1mm)
#let (cell-width, cell-height) = job.cell.map(side => side * 1mm)
#let (side-margin, top-margin) = job.margin.map(side => side * 1mm)

#set document(title: job.title, description: job.credit, keywords: job.maker, date: none)
#set page(width: page-width, height: page-height, margin: 0pt)
#set text(font: fonts, size: 6.5pt, fill: luma(25%), ligatures: false)
#set par(leading: 0.35em)

// Captions go in the wider pair of margins, as far from the cards as a printer can reach.
#let upright = top-margin >= side-margin
#let (strip-length, margin) = if upright { (page-width - 20mm, top-margin) } else { (page-height - 20mm, side-margin) }
#let line-height = 2.4mm

// As many of the words as fit in `lines`. The file's properties hold the whole of the credit.
#let within(words, lines) = {
  let fits(words) = measure(words, width: strip-length).height < lines * line-height
  let letters = words.clusters()
  let count = calc.min(letters.len(), lines * 300)
  let shortened(count) = letters.slice(0, count).join() + if count < letters.len() { "…" }
  while count > 10 and not fits(shortened(count)) { count -= 10 }
  shortened(count)
}

#let strip(words, side) = context {
  let lines = calc.clamp(int((margin - 5mm) / line-height), 1, 4)
  let caption = block(width: strip-length, align(center, within(words, lines)))
  let clear = calc.clamp((margin - measure(caption).height).mm() - 4.5, 0.6, 5.3) * 1mm
  let inset = margin - clear - measure(caption).height
  if upright { place(center + side, dy: if side == top { inset } else { -inset }, caption) } else if side == top {
    place(horizon + left, dx: inset, rotate(-90deg, reflow: true, caption))
  } else {
    place(horizon + right, dx: -inset, rotate(-90deg, reflow: true, caption))
  }
}

#let caption(number) = {
  strip("Sheet " + str(number) + " of " + str(job.total) + " · Print at 100% · " + job.title, top)
  if job.credit != "" { strip(job.credit, bottom) }
}

#let marks(segments) = for (x0, y0, x1, y1) in segments {
  place(line(start: (x0 * 1mm, y0 * 1mm), end: (x1 * 1mm, y1 * 1mm), stroke: 0.3pt + luma(20%)))
}

#for side in job.sides {
  page({
    for (file, number, x, y) in side.cards {
      let card = image(file, page: number, width: cell-width, height: cell-height, fit: "stretch")
      // A half turn, without the rounding that `rotate` would bring.
      place(dx: x * 1mm, dy: y * 1mm, if side.inverted { scale(-100%, card) } else { card })
    }
    marks(side.marks)
    if side.number != none { caption(side.number) }
  })
}
