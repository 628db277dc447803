// One side of a card, from the tree of boxes that cards/designs/boxes.py gives. Needs context.

#import "../frame.typ": bleed, card-height, card-width, frame, low-ink, paint-of, paper
#import "../text.typ": report
#import "arrange.typ": arrange, placed
#import "shapes.typ": backdrop
#import "units.typ": *

#let no-content = (children: (), runs: none, inline: none, count: 1, image: none, has_rules: false)

// With every key, and without the boxes that are hidden to save ink.
#let completed(nodes, defaults) = for node in nodes {
  let node = no-content + defaults + node
  if node.children != () { node.children = completed(node.children, defaults) + () }
  if not (low-ink and node.low_ink == "hide" and not node.has_rules) { (node,) }
}

// A design is scaled to fit a card of another size than it was drawn for, whichever way up either is.
#let zoom-for(drawn-for) = if drawn-for == none { 1 } else {
  let (short, long) = (card-width, card-height).sorted()
  calc.min(short / (calc.min(..drawn-for) * 1mm), long / (calc.max(..drawn-for) * 1mm))
}

// A fill or a picture that reaches the cut runs on into the bleed.
#let bled(item) = {
  let (x, y, width, height) = item
  if item.node.shape not in ("rectangle", "ellipse") or not item.node.crop or item.node.rotate != 0 {
    return (x, y, width, height)
  }
  let (left, top) = (x, y).map(start => if start < tolerance { calc.min(start, -bleed) } else { start })
  let (right, bottom) = ((x + width, card-width), (y + height, card-height)).map(((end, edge)) => {
    if end > edge - tolerance { calc.max(end, edge + bleed) } else { end }
  })
  (left, top, right - left, bottom - top)
}

// The corners of a box's text or symbols on the card.
#let ink-corners(item) = {
  let (ink, angle) = (item.ink, item.node.rotate * 1deg)
  for x in (ink.x, ink.x + ink.width) {
    for y in (ink.y, ink.y + ink.height) {
      let (across, down) = (x - item.width / 2, y - item.height / 2)
      let turned-across = across * calc.cos(angle) - down * calc.sin(angle)
      let turned-down = across * calc.sin(angle) + down * calc.cos(angle)
      ((item.x + item.width / 2 + turned-across, item.y + item.height / 2 + turned-down),)
    }
  }
}

// How far a point is inside the cut. A round card is a rectangle whose short ends are half circles.
#let clearance((x, y), is-round) = {
  if not is-round { return calc.min(x, y, card-width - x, card-height - y) }
  let radius = calc.min(card-width, card-height) / 2
  let (near-x, near-y) = (clamped(x, radius, card-width - radius), clamped(y, radius, card-height - radius))
  radius - calc.norm((x - near-x).pt(), (y - near-y).pt()) * 1pt
}

#let check-margin(item, safe-zone, is-round) = {
  if item.ink == none or item.ink.height == 0pt { return }
  // A symbol leaves the corners of its square empty, so only the middles of its sides count on a round card.
  let corners = ink-corners(item)
  if item.node.inline != none {
    corners = ((0, 1), (0, 2), (1, 3), (2, 3)).map(((a, b)) => corners.at(a).zip(corners.at(b)).map(pair => pair.sum() / 2))
  }
  let least = calc.min(..corners.map(corner => clearance(corner, is-round)))
  if least < safe-zone - 0.05mm {
    report(box: item.node.name, problem: "unsafe", clearance: least.mm(), zone: safe-zone.mm())
  }
}

#let drawn(item, scene) = {
  let node = item.node
  if item.is-gone { return item.ink.body }
  if node.at("show") == "frame" { return frame(scene.head.border, paint-of((colour: scene.colour)).accent) }
  let (x, y, width, height) = bled(item)
  if width <= 0pt or height <= 0pt { return if item.ink != none { item.ink.body } }
  let body = {
    backdrop(node, width, height, scene)
    if item.ink != none {
      let ink = block(width: item.ink.width, height: item.ink.height, place(top + left, item.ink.body))
      place(dx: item.x - x + item.ink.x, dy: item.y - y + item.ink.y, ink)
    }
  }
  if body == none { return }
  body = block(width: width, height: height, body)
  place(dx: x, dy: y, if node.rotate == 0 { body } else { rotate(node.rotate * 1deg, body) })
}

#let designed(card, defaults) = {
  let (face, design) = (card.face, card.design)
  let scene = (
    zoom: zoom-for(design.drawn_for),
    colour: colour-of(design.colour, rgb(face.look.colour)),
    head: (
      type: face.type,
      tags: face.tags,
      badges: face.badges,
      above: face.above,
      border: face.look.border,
      is-continued: card.part > 1,
    ),
  )
  let room = (width: card-width, height: card-height)
  let safe-zone = length-of(design.safe_zone, calc.min(card-width, card-height), (zoom: 1))
  let nodes = completed(design.children, defaults) + ()
  let fitting = (face: (body: face.body), size: card.size, parts: card.parts, splitting: card.splitting)
  paper
  if not nodes.any(node => node.has_rules) { report(fits: true, size: job.smallest, filled: 0) }
  for node in nodes {
    for item in placed(arrange, node, room, scene, fitting) {
      drawn(item, scene)
      check-margin(item, safe-zone, design.round)
      if item.overflows { report(box: item.node.name, problem: "overflows") }
      if job.outlines and not item.is-gone {
        report(outline: (item.node.name, item.x.mm(), item.y.mm(), item.width.mm(), item.height.mm()))
      }
    }
  }
}
