// One side of a card, from the boxes that cards/typesetting/batch.py gives. Needs context.

#import "../frame.typ": bleed, card-height, card-width, frame, paint-of, paper
#import "../job.typ": job
#import "../text.typ": report
#import "arrange.typ": arrange
#import "covers.typ": check-covers
#import "layouts.typ": placed
#import "shapes.typ": backdrop
#import "styles.typ": styles, tolerance

// Text may be this far outside the safe zone before it is reported.
#let unnoticed = 0.05mm

// Along one axis: a fill or a picture that reaches the cut runs on into the bleed.
#let bled(start, length, edge) = {
  let end = start + length
  if start < tolerance { start = calc.min(start, -bleed) }
  if end > edge - tolerance { end = calc.max(end, edge + bleed) }
  (start, end - start)
}

// The outermost points of a box's text, on the card. A symbol leaves the corners of its square empty.
#let extremes(item) = {
  let (ink, angle) = (item.ink, styles.at(item.style).rotate * 1deg)
  let shares = if ink.is-symbol { ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)) } else { ((0, 0), (1, 0), (1, 1), (0, 1)) }
  for (across, down) in shares {
    let from-middle-x = ink.x + across * ink.width - item.width / 2
    let from-middle-y = ink.y + down * ink.height - item.height / 2
    let x = item.x + item.width / 2 + from-middle-x * calc.cos(angle) - from-middle-y * calc.sin(angle)
    let y = item.y + item.height / 2 + from-middle-x * calc.sin(angle) + from-middle-y * calc.cos(angle)
    ((x, y),)
  }
}

// How far a point is inside the cut. A round card is a rectangle whose short ends are half circles.
#let clearance((x, y), is-round) = {
  if not is-round { return calc.min(x, y, card-width - x, card-height - y) }
  let radius = calc.min(card-width, card-height) / 2
  let beyond(position, edge) = calc.max(radius - position, position - (edge - radius), 0pt).pt()
  radius - calc.norm(beyond(x, card-width), beyond(y, card-height)) * 1pt
}

#let check-safe-zone(item, zone, is-round) = {
  let least = calc.min(..for point in extremes(item) { (clearance(point, is-round),) })
  if least < zone - unnoticed { report(box: item.name, problem: "unsafe", clearance: least.mm(), zone: zone.mm()) }
}

// With low ink, an outline round the whole card is the line to cut along, and so stays out of the bleed.
#let is-cut-line(item) = {
  let style = styles.at(item.style)
  let is-whole-card = item.width > card-width - tolerance and item.height > card-height - tolerance
  is-whole-card and style.saves_ink and style.stroke != none and item.image == none
}

#let drawn(item) = {
  let (style, ink) = (styles.at(item.style), item.ink)
  if style.part == "frame" { return frame(item.border, paint-of((colour: style.card)).accent) }
  let (x, y, width, height) = item
  if width <= 0pt or height <= 0pt { return if ink != none { place(dx: x, dy: y, ink.body) } }
  if style.shape in ("rectangle", "ellipse") and style.crop and style.rotate == 0 and not is-cut-line(item) {
    (x, width) = bled(x, width, card-width)
    (y, height) = bled(y, height, card-height)
  }
  if style.shape == "circle" {
    let side = calc.min(width, height)
    (x, y, width, height) = (x + (width - side) / 2, y + (height - side) / 2, side, side)
  }
  let body = backdrop(item.style, item.image, item.is-cut-out, width, height)
  if ink != none {
    let frame = block(width: ink.width, height: ink.height, place(ink.body))
    body += place(dx: item.x - x + ink.x, dy: item.y - y + ink.y, frame)
  }
  if body == none { return }
  body = block(width: width, height: height, body)
  place(dx: x, dy: y, if style.rotate == 0 { body } else { rotate(style.rotate * 1deg, body) })
}

#let designed(card) = {
  paper
  if not card.boxes.any(node => node.has_rules) { report(fits: true, size: job.smallest, filled: 0) }
  let items = ()
  for node in card.boxes { items += placed(arrange, node, (width: card-width, height: card-height)) }
  for item in items {
    drawn(item)
    if item.ink != none and item.ink.height > 0pt { check-safe-zone(item, card.safe_zone * 1mm, card.is_round) }
    if item.overflows { report(box: item.name, problem: "overflows") }
    if job.outlines and item.height > 0pt {
      report(outline: (item.name, item.x.mm(), item.y.mm(), item.width.mm(), item.height.mm()))
    }
  }
  if job.checks_covers { check-covers(items) }
}
