// The front has a cross at the page's centre, and the back has scales to read it against.

#import "job.typ": fonts, job

#let (page-width, page-height) = job.page.map(side => side * 1mm)
#let (across, down) = job.offset
#let reach = 10

#set document(title: "Printer calibration", keywords: job.maker, date: none)
#set page(width: page-width, height: page-height, margin: 0pt)
#set text(font: fonts, size: 11pt)

#let at(x, y, body) = place(dx: page-width / 2 + x * 1mm, dy: page-height / 2 + y * 1mm, body)
#let stroke-from(x, y, dx, dy, weight) = at(x, y, line(end: (dx * 1mm, dy * 1mm), stroke: weight))
#let centred(x, y, words) = at(x - 20, y - 5, box(width: 40mm, height: 10mm, align(center + horizon, words)))
#let figure-of(value) = if value < 0 { "-" } + str(calc.abs(value))

#place(dx: 20mm, dy: 15mm, block(width: page-width - 40mm)[
  = Printer calibration

  + Print both sides of this sheet at 100%, flipping on the *#job.flip edge*.
  + Hold it up to a light, with the scales facing you and their figures upright.
  + Read where this side's lines cross the scales X and Y.
  + Print your cards with #raw("--duplex " + job.flip + " --offset X,Y").
])
#stroke-from(-45, 0, 90, 0, 0.7pt)
#stroke-from(0, -45, 0, 90, 0.7pt)
#stroke-from(-50, 65, 100, 0, 2pt)
#centred(0, 70, [This bar is 100 mm.])

#pagebreak()

#for half in range(-2 * reach, 2 * reach + 1) {
  let value = half / 2
  let length = if calc.rem(half, 10) == 0 { 7 } else if calc.even(half) { 4.5 } else { 2.5 }
  stroke-from(value, -25, 0, -length, 0.25pt)
  stroke-from(25, value, length, 0, 0.25pt)
  if calc.rem(half, 10) == 0 {
    centred(value, -35, text(8pt, figure-of(value)))
    centred(36, value, text(8pt, figure-of(value)))
  }
}
#centred(0, -42, [*X*, in millimetres])
#centred(55, 0, [*Y*, in millimetres])
#at(across - 3, down - 3, circle(radius: 3mm, stroke: 0.4pt))
#at(across - 0.4, down - 0.4, circle(radius: 0.4mm, fill: black))
#at(-60, 50, block(width: 120mm, align(center)[
  The dot is drawn with the offset #raw(figure-of(across) + "," + figure-of(down)).
  If it sits on the cross, that offset is right.
]))
