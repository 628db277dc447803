// Paper with its captions, on which cards/output/paper.py then places the cards. Lengths are millimetres.

#import "job.typ": fonts, job

#set document(title: job.title, description: job.credit, keywords: job.maker, date: none)
#set page(margin: 0pt)
#set text(font: fonts, size: 6.5pt, fill: luma(25%), ligatures: false)
#set par(leading: 0.35em)

#let line-height = 2.4mm
#let most-lines = 4
// More than a line of this type can hold, so that a very long credit need not be measured whole.
#let most-letters-a-line = 300
#let unprinted-edge = 5mm

#let in-mm(lengths) = lengths.map(length => length * 1mm)

// As many of the words as fit in `lines`. The file's properties hold the whole of the credit.
#let within(words, width, lines) = {
  let fits(words) = measure(words, width: width).height < lines * line-height
  let letters = words.clusters()
  let count = calc.min(letters.len(), lines * most-letters-a-line)
  let shortened(count) = letters.slice(0, count).join() + if count < letters.len() { "…" }
  while count > 10 and not fits(shortened(count)) { count -= 10 }
  shortened(count)
}

// Captions go in the wider pair of margins. `side` is top for the first of the pair, and bottom for the other.
#let strip(words, side, size, margins) = context {
  let (page-width, page-height) = in-mm(size)
  let (side-margin, top-margin) = in-mm(margins)
  let upright = top-margin >= side-margin
  let (edge, margin) = if upright { (page-width, top-margin) } else { (page-height, side-margin) }
  let width = edge - 4 * unprinted-edge
  let lines = calc.clamp(int((margin - unprinted-edge) / line-height), 1, most-lines)
  let caption = block(width: width, align(center, within(words, width, lines)))
  // Clear of the crop marks where there is room, and otherwise as far from the cards as a printer can reach.
  let spare = margin - measure(caption).height
  let inset = spare - calc.clamp(spare.mm() - 4.5, 0.6, 5.3) * 1mm
  let shift = if side == top { inset } else { -inset }
  if upright {
    place(center + side, dy: shift, caption)
  } else {
    place(horizon + if side == top { left } else { right }, dx: shift, rotate(-90deg, reflow: true, caption))
  }
}

#let captions(paper) = {
  strip(paper.heading, top, paper.size, paper.margin)
  if job.credit != "" { strip(job.credit, bottom, paper.size, paper.margin) }
}

#for paper in job.pages {
  let (width, height) = in-mm(paper.size)
  page(width: width, height: height, if paper.heading != none { captions(paper) })
}
