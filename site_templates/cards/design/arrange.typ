// Works out where each box of a design goes. Needs context.
//
// `arrange` gives a box's height and a flat list of items, one for it and one for each box inside it. An item has the
// box's rectangle, and `ink`: its text or symbols with the rectangle that they take inside that.

#import "../frame.typ": paint-of
#import "../front.typ": attribute-row, type-row
#import "../symbols.typ": drawn-symbol, symbol-width
#import "units.typ": *
#import "words.typ": natural-size, rules-in, words-in

// To save ink, an icon larger than this is drawn as an outline.
#let largest-solid = 9mm

#let moved(items, x, y) = for item in items { ((..item, x: item.x + x, y: item.y + y),) }

#let share-across(node) = (left: 0, right: 1, spread: 0).at(node.align, default: 0.5)

#let share-down(node) = {
  let is-read-from-top = node.at("show") == "rules" or node.layout in ("column", "wrap")
  let valign = if node.valign != none { node.valign } else if is-read-from-top { "top" } else { "middle" }
  (top: 0, middle: 0.5, bottom: 1).at(valign)
}

#let flowing(node) = if node.layout == none { () } else { node.children.filter(child => not child.free) }

#let margins(node, keys, whole, scene) = keys.map(key => length-of(node.at(key), whole, scene, default: 0pt))

// The width that a box's content would like. Symbols are as wide as their box's own height makes them.
#let natural-width(node, room, scene) = {
  let fixed = length-of(node.width, room.width, scene)
  if fixed != none { return fixed }
  let (top, right, bottom, left) = padding-of(node, room.width, scene)
  let gap = length-of(node.gap, room.width, scene)
  let inner = 0pt
  if node.runs != none {
    inner = natural-size(node, scene).width
  } else if node.inline != none {
    let height = length-of(node.height, room.height, scene, default: type-size(node.size, scene) + top + bottom)
    inner = node.count * (symbol-width(node.inline, height - top - bottom) + gap) - gap
  } else if node.layout != none {
    let widths = for child in flowing(node) {
      (natural-width(child, room, scene) + margins(child, ("left", "right"), room.width, scene).sum(),)
    }
    if widths != none { inner = if node.layout == "column" { calc.max(..widths) } else { widths.sum() + gap * (widths.len() - 1) } }
  }
  let least = length-of(node.min_width, room.width, scene, default: 0pt)
  let most = length-of(node.max_width, room.width, scene, default: room.width)
  calc.max(calc.min(calc.max(inner + left + right, least), most), 0pt)
}

#let span-across(node, room, scene) = {
  let (before, after) = ("left", "right").map(key => length-of(node.at(key), room.width, scene))
  let size = length-of(node.width, room.width, scene)
  if node.width == "fit" { size = calc.min(natural-width(node, room, scene), span(before, none, after, room.width).last()) }
  span(before, size, after, room.width)
}

// As large as the room allows, in a row.
#let symbols-in(node, room, is-hugging, scene) = {
  let gap = length-of(node.gap, room.width, scene)
  let each = (room.width - gap * (node.count - 1)) / node.count
  let height = if is-hugging { calc.min(type-size(node.size, scene), room.height) } else { room.height }
  height = calc.max(calc.min(height, each / (symbol-width(node.inline, 1pt) / 1pt)), tolerance)
  let hollow = saves-ink(node) and height > largest-solid
  let one = drawn-symbol(node.inline, height, ink-of(node.colour, node, scene), hollow: hollow)
  let pitch = symbol-width(node.inline, height) + gap
  (body: for index in range(node.count) { place(dx: index * pitch, one) }, width: node.count * pitch - gap, height: height)
}

#let standard-row(node, width, scene) = {
  let (face, paint) = (scene.head, paint-of((colour: scene.colour)))
  if node.at("show") == "attribute-row" and face.above == () { return (body: none, width: 0pt, height: 0pt, is-gone: true) }
  let (body, height) = if node.at("show") == "type-row" {
    type-row(face.type, face.tags, face.badges, face.is-continued, paint, 0pt, left-edge: 0pt, text-width: width)
  } else { attribute-row(face.above, paint, 0pt, left-edge: 0pt, text-width: width) }
  (body: body, width: width, height: height)
}

#let ink-in(node, room, limits, scene, card) = {
  if node.runs != none { return words-in(node, room, scene) }
  if node.inline != none { return symbols-in(node, room, limits.height == none, scene) }
  if node.at("show") == "rules" { return rules-in(node, room, limits.slack, scene, card) }
  if node.at("show") in ("type-row", "attribute-row") { return standard-row(node, room.width, scene) }
}

// A height that is fixed, or else none and the most that it may come to. `slack` is as in `rules-in`.
#let exactly(height) = (height: calc.max(height, 0pt), most: calc.max(height, 0pt), least: 0pt, slack: 0pt)
#let hugging(node, most, whole, scene, slack: 0pt) = {
  let own-most = length-of(node.max_height, whole, scene, default: most)
  let least = length-of(node.min_height, whole, scene, default: 0pt)
  (height: none, most: calc.min(most, own-most), least: least, slack: calc.max(slack - calc.max(most - own-most, 0pt), 0pt))
}

// The functions below take `arrange` as an argument, because Typst's functions cannot call those defined after them.

// A box that is placed by its own distances. `x` and `width` are given if a row has settled them.
#let placed(arrange, node, room, scene, card, across: none) = {
  let (x, width) = if across == none { span-across(node, room, scene) } else { across }
  let (before, after) = ("top", "bottom").map(key => length-of(node.at(key), room.height, scene))
  let (_, height) = span(before, length-of(node.height, room.height, scene), after, room.height)
  let limits = if node.height == "fit" { hugging(node, height, room.height, scene) } else { exactly(height) }
  let (height, items) = arrange(node, width, limits, scene, if node.has_rules { card })
  moved(items, x, span(before, if node.height == none { none } else { height }, after, room.height).first())
}

// Boxes with a fixed height come first, then the rules, and then the boxes that give way share what is left.
#let column(arrange, node, room, limits, scene, card) = {
  let gap = length-of(node.gap, room.height, scene)
  let rows = ()
  let (free, slack) = (room.height + gap, limits.slack)
  for child in flowing(node) {
    let (x, width) = span-across(child, room, scene)
    let (above, below) = margins(child, ("top", "bottom"), room.height, scene)
    let height = length-of(child.height, room.height, scene)
    let least = length-of(child.min_height, room.height, scene)
    let row = (node: child, x: x, width: width, above: above, around: above + below + gap, height: 0pt, items: ())
    if height != none and least != none and not child.has_rules {
      row += (gives-way: true, least: least, most: calc.max(height, least))
      if not child.optional { free -= least + row.around }
      slack += if child.optional { row.most + row.around } else { row.most - least }
    } else if height != none or not child.has_rules {
      let own = if height == none { hugging(child, room.height, room.height, scene) } else { exactly(height) }
      (row.height, row.items) = arrange(child, width, own, scene, if child.has_rules { card })
      if row.items.any(item => item.is-gone) and row.height == 0pt { row.around = 0pt }
      free -= row.height + row.around
    } else {
      row.takes-rest = true
      free -= row.around
    }
    rows.push(row)
  }
  let rules = rows.position(row => "takes-rest" in row)
  if rules != none {
    let row = rows.at(rules)
    let own = hugging(row.node, free, room.height, scene, slack: slack)
    (rows.at(rules).height, rows.at(rules).items) = arrange(row.node, row.width, own, scene, card)
    free -= rows.at(rules).height
  }
  for (index, row) in rows.enumerate() {
    if "gives-way" not in row { continue }
    let is-reserved = not row.node.optional
    let offered = if is-reserved { calc.max(free, 0pt) + row.least } else { free - row.around }
    if offered < row.least {
      rows.at(index).around = 0pt
      continue
    }
    let height = calc.min(offered, row.most)
    free -= if is-reserved { height - row.least } else { height + row.around }
    (rows.at(index).height, rows.at(index).items) = arrange(row.node, row.width, exactly(height), scene, none)
  }
  if rules != none and limits.height != none and rows.at(rules).node.height != "fit" and free > tolerance {
    let row = rows.at(rules)
    (rows.at(rules).height, rows.at(rules).items) = arrange(row.node, row.width, exactly(row.height + free), scene, card)
  }
  let (y, items) = (0pt, ())
  for row in rows {
    if row.items != () { items += moved(row.items, row.x, y + row.above) }
    y += row.height + row.around
  }
  (calc.max(y - gap, 0pt), items)
}

// Each box's left edge and width. Boxes with no width share what the others leave, and give them at most two thirds.
#let spans-in-row(node, children, room, scene) = {
  let gap = length-of(node.gap, room.width, scene)
  let sides = children.map(child => margins(child, ("left", "right"), room.width, scene))
  let is-shared = children.map(child => child.width == none and node.layout == "row")
  let widths = children.zip(is-shared).map(((child, shared)) => if shared { 0pt } else { natural-width(child, room, scene) })
  let spare = room.width - gap * (children.len() - 1) - sides.flatten().sum() - widths.sum()
  let sharers = is-shared.filter(shared => shared).len()
  let is-needed = children.zip(is-shared).any(((child, shared)) => shared and not child.optional)
  let shortfall = if is-needed { room.width / 3 } else { 0pt } - spare
  let squeezable = children.zip(widths).map(((child, width)) => if type(child.width) == array { 0pt } else { width })
  if shortfall > 0pt and squeezable.sum() > 0pt {
    let squeeze = calc.min(shortfall / squeezable.sum(), 1)
    widths = widths.zip(squeezable).map(((width, part)) => width - squeeze * part)
    spare += squeeze * squeezable.sum()
  }
  spare = calc.max(spare, 0pt)
  let x = 0pt
  if node.layout == "wrap" and node.align == "spread" {
    widths = widths.map(width => width + spare / children.len())
  } else if sharers > 0 {
    widths = widths.zip(is-shared).map(((width, shared)) => if shared { spare / sharers } else { width })
  } else if node.align == "spread" {
    if children.len() == 1 { x = spare } else { gap += spare / (children.len() - 1) }
  } else {
    x = spare * share-across(node)
  }
  for (width, (before, after)) in widths.zip(sides) {
    ((x + before, width),)
    x += before + width + after + gap
  }
}

// A row that fits its content is as high as its highest box.
#let row(arrange, node, children, room, limits, scene, card) = {
  let spans = spans-in-row(node, children, room, scene)
  let height = if limits.height == none { limits.least } else { room.height }
  if limits.height == none {
    for (child, (_, width)) in children.zip(spans) {
      let around = margins(child, ("top", "bottom"), room.height, scene).sum()
      let own = length-of(child.height, room.height, scene)
      if own == none {
        let most = hugging(child, room.height - around, room.height, scene, slack: limits.slack)
        own = arrange(child, width, most, scene, if child.has_rules { card }).first()
      }
      height = calc.max(height, own + around)
    }
  }
  let items = for (child, across) in children.zip(spans) {
    placed(arrange, child, (width: room.width, height: height), scene, card, across: across)
  }
  (height, items)
}

#let wrapped(arrange, node, room, scene, card) = {
  let gap = length-of(node.gap, room.width, scene)
  let (lines, taken) = ((), room.width)
  for child in flowing(node) {
    let width = natural-width(child, room, scene) + margins(child, ("left", "right"), room.width, scene).sum()
    if lines == () or taken + gap + width > room.width + tolerance {
      lines.push(())
      taken = -gap
    }
    lines.last().push(child)
    taken += gap + width
  }
  let (y, items) = (0pt, ())
  for line in lines {
    let (height, own) = row(arrange, node, line, room, (height: none, least: 0pt, slack: 0pt), scene, card)
    items += moved(own, 0pt, y)
    y += height + gap
  }
  (y - gap, items)
}

#let arrange(node, width, limits, scene, card) = {
  let (top, right, bottom, left) = padding-of(node, width, scene)
  let room = (width: calc.max(width - left - right, 0pt), height: limits.most - top - bottom)
  let ink = ink-in(node, room, limits, scene, card)
  let (taken, inner) = (if ink == none { 0pt } else { ink.height }, ())
  if flowing(node) != () {
    let inner-limits = (..limits, least: limits.least - top - bottom)
    (taken, inner) = if node.layout == "column" { column(arrange, node, room, limits, scene, card) } else if (
      node.layout == "row"
    ) { row(arrange, node, flowing(node), room, inner-limits, scene, card) } else { wrapped(arrange, node, room, scene, card) }
  }
  let is-gone = ink != none and "is-gone" in ink
  let height = limits.height
  if height == none { height = if is-gone { 0pt } else { calc.max(taken + top + bottom, limits.least) } }
  let spare = height - top - bottom - taken
  let y = top + spare * share-down(node)
  if ink != none {
    let share = if node.inline != none and node.count == 1 and node.align == "left" { 0.5 } else { share-across(node) }
    ink += (x: left + (room.width - ink.width) * share, y: y)
  }
  let overflows = inner != () and spare < -0.5pt
  let items = ((node: (..node, children: ()), x: 0pt, y: 0pt, width: width, height: height, ink: ink, is-gone: is-gone, overflows: overflows),)
  if inner != () { items += moved(inner, left, y) }
  for child in node.children {
    if node.layout == none or child.free { items += placed(arrange, child, (width: width, height: height), scene, card) }
  }
  (height, items)
}
