// Sheets of finished cards. Every position comes from cards/sheets.py, in millimetres.

#import "job.typ": fonts, job

#let (page-width, page-height) = job.page.map(side => side * 1mm)
#let (cell-width, cell-height) = job.cell.map(side => side * 1mm)
#let (side-margin, top-margin) = job.margin.map(side => side * 1mm)

#set document(title: job.title, description: job.credit, keywords: job.maker, date: none)
#set page(width: page-width, height: page-height, margin: 0pt)
#set text(font: fonts, size: 6.5pt, fill: luma(25%), ligatures: false)
#set par(leading: 0.35em)

// The caption goes in the wider margin, beyond the crop marks if the printer can reach there.
#let caption(number) = {
  let upright = top-margin >= side-margin
  let (length, margin) = if upright { (page-width, top-margin) } else { (page-height, side-margin) }
  let clearance = calc.clamp(margin.mm() - 7.5, 0.6, 5.3) * 1mm
  let words = (job.title, "Sheet " + str(number) + " of " + str(job.total), "Print at 100%", job.credit)
  let strip = block(
    width: length,
    height: margin,
    inset: (x: 10mm, top: clearance),
    align(center + top, words.filter(part => part != "").join(" · ")),
  )
  if upright { place(bottom, strip) } else { place(right, rotate(-90deg, reflow: true, strip)) }
}

#for side in job.sides {
  page({
    for (file, number, x, y) in side.cards {
      let card = image(file, page: number, width: cell-width, height: cell-height, fit: "stretch")
      place(dx: x * 1mm, dy: y * 1mm, if side.inverted { rotate(180deg, card) } else { card })
    }
    for (x0, y0, x1, y1) in side.marks {
      place(line(start: (x0 * 1mm, y0 * 1mm), end: (x1 * 1mm, y1 * 1mm), stroke: 0.3pt + luma(20%)))
    }
    if side.number != none { caption(side.number) }
  })
}
