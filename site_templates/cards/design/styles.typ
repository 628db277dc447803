// The styles of a batch's boxes, as cards/designs/styles.py gives them, and the lengths in them.
//
// A box names its style by number. Typst hashes and keeps the arguments of every call, so functions are given the box
// or the number, and look the style up themselves.

#let lengths = (
  ("left", "right", "top", "bottom", "width", "height", "min_width", "max_width", "min_height", "max_height")
    + ("gap", "radius", "stroke_width", "letter_spacing")
)
#let colours = ("card", "texture_colour", "stroke", "shadow", "halo", "colour", "label_colour")

#let relative-length((mm, percent)) = mm * 1mm + percent * 1%

#let styles = for style in json("../styles.json") {
  for key in lengths {
    if type(style.at(key)) == array { style.at(key) = relative-length(style.at(key)) }
  }
  for key in colours {
    if style.at(key) != none { style.at(key) = rgb(style.at(key)) }
  }
  for key in ("size", "min_size", "shrink_first_to") { style.at(key) *= 1pt }
  style.padding = style.padding.map(relative-length)
  style.fill = style.fill.map(rgb)
  (style,)
}

// Sums of lengths are not exact, and must not fail to fit by a rounding error.
#let tolerance = 0.01pt

// One of a style's lengths, with any percentage taken of `whole`. `default` stands in for none, and for "fit".
#let resolved(length, whole, default: none) = {
  if type(length) == relative { length.length + length.ratio * whole } else { default }
}

#let padding-of(number, width) = {
  let (top, right, bottom, left) = styles.at(number).padding.map(side => resolved(side, width))
  (top: top, left: left, across: left + right, down: top + bottom)
}

// In a layout, a box's distances are the space before and after it.
#let margins-of(number, before, after, whole) = {
  let style = styles.at(number)
  (resolved(style.at(before), whole, default: 0pt), resolved(style.at(after), whole, default: 0pt))
}

// The boxes that a layout sets one after another.
#let flowing(node) = {
  let children = ()
  for child in if styles.at(node.style).layout == none { () } else { node.children } {
    if not styles.at(child.style).free { children.push(child) }
  }
  children
}
