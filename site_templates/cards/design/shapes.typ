// What lies behind a box's content: its shape, fill, pattern and picture. Needs context.

#import "../symbols.typ": aspect-of
#import "styles.typ": resolved, styles

#let shadow-offset = 0.3mm
#let ray-count = 18
#let pattern-pitch = 2.6mm
#let burst-points = 12
// A figure with no background need not fill a low box. It is made smaller, so that this share of its height shows.
#let least-of-a-figure = 0.5

// As shares of the box's width and height. A banner's ends are as pointed whatever its length.
#let corners-of(shape, width, height) = {
  if shape == "diamond" { return ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)) }
  if shape == "hexagon" { return ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)) }
  if shape == "banner" {
    let point = calc.min(0.32 * (height / width), 0.25)
    return ((point, 0), (1 - point, 0), (1, 0.5), (1 - point, 1), (point, 1), (0, 0.5))
  }
  for index in range(2 * burst-points) {
    let (reach, angle) = (if calc.even(index) { 0.5 } else { 0.41 }, index * 180deg / burst-points)
    ((0.5 + reach * calc.sin(angle), 0.5 - reach * calc.cos(angle)),)
  }
}

// The shares of a box's width and height that each side must keep clear, for text to stay within its shape.
#let insets-of(shape, width, height) = {
  if shape == "circle" {
    let inside = 0.36 * calc.min(width, height)
    return (0.5 - inside / width, 0.5 - inside / height)
  }
  if shape == "banner" { return (calc.min(0.32 * (height / width), 0.25), 0.06) }
  (ellipse: (0.14, 0.14), diamond: (0.24, 0.24), hexagon: (0.04, 0.23), shield: (0.12, 0.2), burst: (0.2, 0.2)).at(shape)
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
  if shape in ("circle", "ellipse") { return ellipse(width: width, height: height, fill: fill, stroke: stroke) }
  if shape == "shield" { return shield(width, height, fill: fill, stroke: stroke) }
  polygon(fill: fill, stroke: stroke, ..corners-of(shape, width, height).map(((x, y)) => (x * width, y * height)))
}

#let fill-of(number) = {
  let (fill: colours, blend, focus) = styles.at(number)
  if colours.len() <= 1 { return colours.at(0, default: none) }
  if blend == "outward" { return gradient.radial(..colours, center: focus.map(share => share * 1%), radius: 70%, space: rgb) }
  gradient.linear(..colours, angle: if blend == "down" { 90deg } else { 0deg }, space: rgb)
}

#let rays(ink, (x, y), reach) = {
  let tip(edge) = {
    let angle = (edge - 0.5) * 180deg / ray-count
    (x + reach * calc.sin(angle), y - reach * calc.cos(angle))
  }
  curve(fill: ink, stroke: none, ..for ray in range(ray-count) {
    (curve.move((x, y)), curve.line(tip(2 * ray)), curve.line(tip(2 * ray + 1)), curve.close(mode: "straight"))
  })
}

// From the centre outward, so that the pattern is symmetrical and does not move with the bleed.
#let diagonals(stroke, slants, pitch, width, height) = {
  let count = calc.ceil((width + height) / 2 / pitch)
  let reach = height / 2 + pitch
  curve(stroke: stroke, ..for index in range(-count, count + 1) {
    let x = width / 2 + index * pitch
    for slant in slants { (curve.move((x + slant * reach, -pitch)), curve.line((x - slant * reach, height + pitch))) }
  })
}

#let texture-of(number, width, height) = {
  let (texture, texture_colour: ink, focus: (across, down), zoom) = styles.at(number)
  let pitch = pattern-pitch * zoom
  if texture == "rays" { return rays(ink, (width * across / 100, height * down / 100), width + height) }
  if texture == "lattice" { return diagonals(pitch / 14 + ink, (1, -1), pitch, width, height) }
  diagonals(pitch / 3 + ink, (1,), pitch, width, height)
}

// The focus comes as near the middle as it can without leaving a gap.
#let picture-of(number, picture, is-cut-out, width, height) = {
  let (crop, focus: (across, down)) = styles.at(number)
  if not crop { return image(picture, width: width, height: height, fit: "contain") }
  let aspect = aspect-of(picture)
  let full-width = calc.max(width, height * aspect)
  if is-cut-out { full-width = calc.min(full-width, height / least-of-a-figure * aspect) }
  let full-height = calc.max(height, full-width / aspect)
  let offset(room, full, share) = if full < room { (room - full) / 2 } else {
    calc.min(calc.max(room / 2 - full * share / 100, room - full), 0pt)
  }
  place(
    dx: offset(width, full-width, across),
    dy: offset(height, full-height, down),
    box(width: full-width, height: full-height, image(picture, width: 100%, height: 100%, fit: "stretch")),
  )
}

#let backdrop(number, picture, is-cut-out, width, height) = {
  let style = styles.at(number)
  let short-side = calc.min(width, height)
  let radius = if style.shape in ("circle", "ellipse") { short-side / 2 } else { resolved(style.radius, short-side) }
  let shape = outline-of.with(style.shape, width, height, radius)
  let fill = fill-of(number)
  let stroke = if style.stroke != none {
    (paint: style.stroke, thickness: resolved(style.stroke_width, short-side), join: "round")
  }
  let inside = {
    if style.texture != "none" { place(texture-of(number, width, height)) }
    if picture != none { picture-of(number, picture, is-cut-out, width, height) }
  }
  if style.shadow != none { place(dy: shadow-offset * style.zoom, shape(style.shadow, none)) }
  if inside != none {
    if fill != none { place(shape(fill, none)) }
    place(block(width: width, height: height, radius: radius, clip: true, inside))
    fill = none
  }
  if fill != none or stroke != none { place(shape(fill, stroke)) }
}
