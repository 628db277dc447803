// What lies behind a box's content: its shape, fill, pattern and picture. Needs context.

#import "../symbols.typ": aspect-of
#import "units.typ": *

#let shadow-offset = 0.3mm
#let (ray-count, pattern-pitch) = (18, 2.6mm)

#let polygon-of(shape, width, height, ..style) = {
  let (middle, half, point) = (width / 2, height / 2, calc.min(height * 0.32, width / 4))
  let corners = if shape == "diamond" {
    ((middle, 0pt), (width, half), (middle, height), (0pt, half))
  } else if shape == "hexagon" {
    ((middle, 0pt), (width, height / 4), (width, 0.75 * height), (middle, height), (0pt, 0.75 * height), (0pt, height / 4))
  } else if shape == "banner" {
    ((point, 0pt), (width - point, 0pt), (width, half), (width - point, height), (point, height), (0pt, half))
  } else {
    for index in range(24) {
      let (reach, angle) = (if calc.even(index) { 1 } else { 0.82 }, index * 15deg)
      ((middle + middle * reach * calc.sin(angle), half - half * reach * calc.cos(angle)),)
    }
  }
  polygon(..style, ..corners)
}

#let shield(width, height, ..style) = curve(
  ..style,
  curve.move((width / 2, 0pt)),
  curve.quad((0.75 * width, 0.1 * height), (width, 0.1 * height)),
  curve.line((width, 0.5 * height)),
  curve.cubic((width, 0.76 * height), (0.76 * width, 0.91 * height), (width / 2, height)),
  curve.cubic((0.24 * width, 0.91 * height), (0pt, 0.76 * height), (0pt, 0.5 * height)),
  curve.line((0pt, 0.1 * height)),
  curve.quad((0.25 * width, 0.1 * height), (width / 2, 0pt)),
  curve.close(mode: "straight"),
)

#let outline-of(shape, width, height, radius, fill, stroke) = {
  if shape == "rectangle" { return rect(width: width, height: height, radius: radius, fill: fill, stroke: stroke) }
  if shape == "ellipse" { return ellipse(width: width, height: height, fill: fill, stroke: stroke) }
  if shape == "shield" { return shield(width, height, fill: fill, stroke: stroke) }
  polygon-of(shape, width, height, fill: fill, stroke: stroke)
}

#let fill-of(node, scene) = {
  let colours = node.fill.map(typed => colour-of(typed, scene.colour))
  if colours == () { return none }
  // White still hides what is under it, as the fill did. A mere tint hides nothing.
  if saves-ink(node) { return if colours.all(colour => rgb(colour).components().last() > 50%) { white } }
  if colours.len() == 1 { return colours.first() }
  if node.blend == "outward" {
    return gradient.radial(..colours, center: node.focus.map(share => share * 1%), radius: 70%, space: rgb)
  }
  gradient.linear(..colours, angle: if node.blend == "down" { 90deg } else { 0deg }, space: rgb)
}

#let stroke-of(node, width, height, scene) = {
  let thickness = length-of(node.stroke_width, calc.min(width, height), scene)
  if not saves-ink(node) {
    return if node.stroke != none { (paint: colour-of(node.stroke, scene.colour), thickness: thickness, join: "round") }
  }
  if node.low_ink == "blank" or (node.stroke == none and fill-of(node, scene) == none) { return none }
  (paint: toned(scene.colour, 45%), thickness: clamped(thickness, 0.15mm, 0.3mm), join: "round")
}

#let texture-of(node, width, height, scene) = {
  let ink = if node.texture_colour == none { white.transparentize(90%) } else { colour-of(node.texture_colour, scene.colour) }
  if node.texture == "rays" {
    let (x, y) = (width * node.focus.first() / 100, height * node.focus.last() / 100)
    let tip(half-turns) = {
      let angle = (half-turns - 0.5) * 180deg / ray-count
      (x + (width + height) * calc.sin(angle), y - (width + height) * calc.cos(angle))
    }
    return curve(fill: ink, stroke: none, ..for ray in range(ray-count) {
      (curve.move((x, y)), curve.line(tip(2 * ray)), curve.line(tip(2 * ray + 1)), curve.close(mode: "straight"))
    })
  }
  // From the centre outward, so that the pattern is symmetrical and does not move with the bleed.
  let pitch = pattern-pitch * scene.zoom
  let count = calc.ceil((width + height) / 2 / pitch)
  let (slants, thickness) = if node.texture == "lattice" { ((1, -1), pitch / 14) } else { ((1,), pitch / 3) }
  curve(stroke: thickness + ink, ..for index in range(-count, count + 1) {
    for slant in slants {
      let (x, reach) = (width / 2 + index * pitch, height / 2 + pitch)
      (curve.move((x + slant * reach, -pitch)), curve.line((x - slant * reach, height + pitch)))
    }
  })
}

// The focus comes as near the middle as it can without leaving a gap.
#let picture-of(node, width, height) = {
  if not node.crop { return image(node.image, width: width, height: height, fit: "contain") }
  let aspect = aspect-of(node.image)
  let full-width = calc.max(width, height * aspect)
  let full-height = calc.max(height, full-width / aspect)
  let offset(room, full, share) = clamped(room / 2 - full * share / 100, room - full, 0pt)
  place(
    dx: offset(width, full-width, node.focus.first()),
    dy: offset(height, full-height, node.focus.last()),
    box(width: full-width, height: full-height, image(node.image, width: 100%, height: 100%, fit: "stretch")),
  )
}

#let backdrop(node, width, height, scene) = {
  let short-side = calc.min(width, height)
  let radius = if node.shape == "ellipse" { short-side / 2 } else { length-of(node.radius, short-side, scene) }
  let shape = outline-of.with(node.shape, width, height, radius)
  let (fill, stroke) = (fill-of(node, scene), stroke-of(node, width, height, scene))
  if node.shadow != none and not saves-ink(node) {
    place(dy: shadow-offset * scene.zoom, shape(colour-of(node.shadow, scene.colour), none))
  }
  let inside = {
    if node.texture != "none" and not saves-ink(node) { place(texture-of(node, width, height, scene)) }
    if node.image != none { picture-of(node, width, height) }
  }
  if inside == none {
    if fill != none or stroke != none { place(shape(fill, stroke)) }
  } else {
    if fill != none { place(shape(fill, none)) }
    place(block(width: width, height: height, radius: radius, clip: true, inside))
    if stroke != none { place(shape(none, stroke)) }
  }
}
