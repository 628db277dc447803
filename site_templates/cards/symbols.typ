// Symbols and small pictures, as cards/faces/inlines.py describes them. Needs context.

#let first-inline = 0x100000
#let capital-height = 0.68em
#let hollow-line = 0.3mm
// A picture in a line is made smaller rather than wider than so many times its height.
#let widest = 4
// Light enough to read on a dark ground, and no stronger than a colour so light can be printed.
#let lightness-on-dark = 82%
#let chroma-on-dark = 0.11

#let is-pale(colour) = oklab(colour).components().first() > 62%

// An icon is 24 units wide, and so is measured the `thickness` of a hollow one's line.
#let icon-image(outline, side, colour, hollow: false, thickness: 0.2) = {
  let ink = if hollow { "fill='none' stroke-width='" + str(thickness) + "' stroke='" } else { "fill='" }
  ink += colour.to-hex() + "'"
  let shape = "<path " + ink + " d='" + outline + "'/>"
  let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'>" + shape + "</svg>"
  image(bytes(svg), format: "svg", width: side, height: side)
}

#let aspect-of(picture) = {
  let natural = measure(image(picture))
  natural.width / natural.height
}

#let symbol-width((_, picture, _, _), height) = {
  if picture == "" { height } else { height * calc.min(aspect-of(picture), widest) }
}

// Sized to leave a rim round it, however many digits it has.
#let carried(figure, height, ink) = {
  let letters(size) = {
    set text(weight: "bold", style: "normal", tracking: 0pt, top-edge: "cap-height", bottom-edge: "baseline")
    text(size, fill: ink, stroke: none, figure)
  }
  let size = 0.82 * height
  size *= calc.min(1, 0.72 * height / calc.max(measure(letters(size)).width, 0.1pt))
  place(center + horizon, box(width: 3 * height, align(center, letters(size))))
}

// `colour` is for an icon, and for a circle if the symbol has one of its own.
#let drawn-symbol(inline, height, colour, hollow: false) = {
  let (outline, picture, own-colour, figure) = inline
  let width = symbol-width(inline, height)
  box(width: width, height: height, {
    let disc(share, ..style) = place(center + horizon, circle(radius: share * height / 2, ..style))
    let ground = colour
    // A figure gets an even ground, since a picture may be dark and an icon may be thin.
    if picture != "" {
      ground = white.transparentize(25%)
      place(image(picture, width: width, height: height, fit: "contain"))
      if figure != "" { disc(0.72, fill: ground) }
    } else if outline != "" {
      place(icon-image(outline, height, colour, hollow: hollow and figure == "", thickness: 24 * (hollow-line / height)))
      if figure != "" { disc(0.66, fill: ground) }
    } else {
      if own-colour == "" { ground = luma(85%) }
      disc(0.96, fill: ground, stroke: height / 25 + ground.darken(45%))
    }
    let ink = if is-pale(ground) { black } else { white }
    if figure != "" { carried(figure, if picture + outline == "" { height } else { 0.82 * height }, ink) }
  })
}

// Pale text stands on a dark ground, often of the very colour of a faction's symbol. So the icon is made pale too.
#let among-text(colour) = {
  let is-on-dark = type(text.fill) == color and is-pale(text.fill)
  let (lightness, chroma, hue, _) = oklch(colour).components()
  if not is-on-dark or lightness >= lightness-on-dark { return colour }
  rgb(oklch(lightness-on-dark, calc.min(chroma, chroma-on-dark), hue))
}

// It overhangs its line above and below, so that lines with symbols are no further apart than the others.
// An icon has a margin of its own, so it is drawn larger and closer than a picture or a circle.
#let in-line(inline) = context {
  let (outline, _, own-colour, _) = inline
  let (height, spacing) = if outline == "" { (text.size, 0.08em) } else { (1.12 * text.size, -0.16em) }
  let colour = if own-colour == "" { text.fill } else { among-text(rgb(own-colour)) }
  let drawn = drawn-symbol(inline, height, colour)
  box(width: symbol-width(inline, height) + spacing, height: capital-height, place(center + horizon, drawn))
}

#let with-symbols(inlines, body) = if inlines == () { body } else {
  let last = first-inline + inlines.len() - 1
  let letters = regex("[" + str.from-unicode(first-inline) + "-" + str.from-unicode(last) + "]")
  show letters: letter => in-line(inlines.at(str.to-unicode(letter.text) - first-inline))
  body
}
