// Works out how high a box is, and where its content and the boxes inside it go. Needs context.
//
// The result is a flat list of items, one for each box. An item has the box's rectangle, and its `ink`: the text or
// symbols in it, with the rectangle that they take.

#import "../frame.typ": paint-of
#import "../front.typ": attribute-row, type-row
#import "../symbols.typ": drawn-symbol, symbol-width
#import "../text.typ": report
#import "layouts.typ": column, moved, placed, row, wrap
#import "shapes.typ": insets-of
#import "styles.typ": *
#import "words.typ": rules-in, words-in

// To save ink, an icon larger than this is drawn as an outline.
#let largest-solid = 9mm
// Boxes may need this much more height than they have before it is reported.
#let unnoticed = 0.5pt
// A row of pips that are smaller than this is reported.
#let smallest-pip = 1.5mm
#let no-ink = (body: none, width: 0pt, height: 0pt, is-gone: true)

// In a row, as large as the room allows; or as high as text, in a box with no height of its own.
#let symbols-in(node, room, is-fixed) = {
  let style = styles.at(node.style)
  if node.count == 0 { return no-ink }
  let gap = resolved(style.gap, room.width)
  let widest = (room.width - gap * (node.count - 1)) / node.count
  let height = calc.min(room.height, widest * (1pt / symbol-width(node.inline, 1pt)))
  if not is-fixed { height = calc.min(height, style.size) }
  let too-small = if node.count > 1 and height < smallest-pip {
    report(box: node.name, problem: "small-pips", count: node.count)
  }
  if height <= 0pt { return (..no-ink, body: too-small) }
  let one = drawn-symbol(node.inline, height, style.colour, hollow: style.saves_ink and height > largest-solid)
  let pitch = symbol-width(node.inline, height) + gap
  let body = for index in range(node.count) { place(dx: index * pitch, one) }
  (body: body + too-small, width: node.count * pitch - gap, height: height)
}

#let standard-row(node, width) = {
  let (style, face) = (styles.at(node.style), node.card.face)
  let draw = attribute-row.with(face.above)
  if style.part == "type-row" {
    draw = type-row.with(face.type, face.tags, face.badges, node.card.part > 1)
  } else if face.above == () {
    return no-ink
  }
  let (body, height) = draw(paint-of((colour: style.card)), 0pt, left-edge: 0pt, text-width: width)
  (body: body, width: width, height: height)
}

#let ink-in(node, room, limits) = {
  let part = styles.at(node.style).part
  if "runs" in node { return words-in(node, room) }
  if "inline" in node { return symbols-in(node, room, limits.is-fixed) }
  if part == "rules" { return rules-in(node, room, limits.slack) }
  if part in ("type-row", "attribute-row") { return standard-row(node, room.width) }
}

#let laid-out(arrange, node, room, limits) = {
  let layout = styles.at(node.style).layout
  if flowing(node) == () { return (height: 0pt, items: ()) }
  if layout == "column" { return column(arrange, node, room, limits) }
  if layout == "row" { return row(arrange, node.style, flowing(node), room, limits) }
  wrap(arrange, node, room)
}

// Text in a shape of a fixed size keeps out of the corners that the shape lacks.
#let padding-in-shape(node, width, limits) = {
  let (style, padding) = (styles.at(node.style), padding-of(node.style, width))
  if style.shape == "rectangle" or not ("runs" in node or style.part == "rules") { return padding }
  if not limits.is-fixed or style.width == "fit" or calc.min(width, limits.most) <= 0pt { return padding }
  let (across, down) = insets-of(style.shape, width, limits.most)
  let (left, right) = (padding.left, padding.across - padding.left).map(side => calc.max(side, across * width))
  let (top, bottom) = (padding.top, padding.down - padding.top).map(side => calc.max(side, down * limits.most))
  (top: top, left: left, across: left + right, down: top + bottom)
}

// `limits` are as in layouts.typ. A box `is-gone` if it is optional and had no room, or has nothing to show.
#let arrange(node, width, limits) = {
  let (style, padding) = (styles.at(node.style), padding-in-shape(node, width, limits))
  let room = (width: calc.max(width - padding.across, 0pt), height: limits.most - padding.down)
  let ink = ink-in(node, room, limits)
  let inner = (height: if ink == none { 0pt } else { ink.height }, items: ())
  if style.layout != none { inner = laid-out(arrange, node, room, (..limits, least: limits.least - padding.down)) }

  let is-gone = ink != none and "is-gone" in ink
  let height = if limits.is-fixed { limits.most } else { calc.max(inner.height + padding.down, limits.least) }
  if is-gone { height = 0pt }
  let spare = height - padding.down - inner.height
  let top = padding.top + spare * style.down
  if ink != none {
    let is-single-symbol = node.at("count", default: 0) == 1 and style.across == 0
    let share = if is-single-symbol { 0.5 } else { style.across }
    ink += (x: padding.left + (room.width - ink.width) * share, y: top, is-symbol: "inline" in node)
  }

  let own = (name: node.name, style: node.style, x: 0pt, y: 0pt, width: width, height: height, ink: ink)
  own.image = node.at("image", default: none)
  own.is-solid-image = node.at("is_solid", default: false)
  own.is-cut-out = node.at("is_cut_out", default: false)
  own.words = if "runs" in node { node.runs.map(array.first).join() }
  own.overflows = inner.items != () and spare < -unnoticed
  if style.part == "frame" { own.border = node.card.face.look.border }
  let items = (own,) + moved(inner.items, padding.left, top)
  for child in if is-gone { () } else { node.children } {
    if style.layout == none or styles.at(child.style).free {
      items += placed(arrange, child, (width: width, height: height))
    }
  }
  (height: height, items: items, is-gone: is-gone)
}
