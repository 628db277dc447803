// The ways of placing the boxes that are inside another. Needs context.
//
// Each gives the height that they take, and their items as in arrange.typ. They are handed `arrange`, which calls them
// in turn, because a Typst function cannot name one that is defined after it.

#import "styles.typ": *
#import "widths.typ": lines-of, span, span-across, spans-in-row

#let moved(items, x, y) = for item in items { ((..item, x: item.x + x, y: item.y + y),) }

// Limits on a box's height. Either it is fixed, or it is that of the content, from `least` to `most`.
// `slack` is how much of `most` it could have only if other boxes gave way.
#let exactly(height) = (is-fixed: true, least: calc.max(height, 0pt), most: calc.max(height, 0pt), slack: 0pt)

#let fitting(number, offered, whole, slack: 0pt) = {
  let style = styles.at(number)
  let most = calc.min(resolved(style.max_height, whole, default: offered), offered)
  let least = resolved(style.min_height, whole, default: 0pt)
  (is-fixed: false, least: least, most: most, slack: calc.max(slack - (offered - most), 0pt))
}

// The items of one box that is placed by its own distances. `across` is given if a row has settled that already.
#let placed(arrange, node, room, across: none) = {
  let style = styles.at(node.style)
  let (x, width) = if across == none { span-across(node, room) } else { across }
  let (above, below) = (resolved(style.top, room.height), resolved(style.bottom, room.height))
  let (y, height) = span(above, resolved(style.height, room.height), below, room.height)
  if style.height != "fit" { return moved(arrange(node, width, exactly(height)).items, x, y) }
  let (height, items) = arrange(node, width, fitting(node.style, height, room.height))
  moved(items, x, span(above, height, below, room.height).first())
}

// One box of a column. `around` is the space that goes with it, and `manner` says how it gets its height.
#let slot-for(node, room, gap) = {
  let style = styles.at(node.style)
  let (x, width) = span-across(node, room)
  let (above, below) = margins-of(node.style, "top", "bottom", room.height)
  let (most, least) = (resolved(style.height, room.height), resolved(style.min_height, room.height))
  let manner = "own"
  if node.has_rules and most == none { manner = "rest" }
  if not node.has_rules and most != none and least != none {
    manner = if style.optional { "optional" } else { "gives-way" }
    most = calc.max(most, least)
  }
  (node: node, manner: manner, x: x, width: width, above: above, around: above + below + gap, least: least, most: most)
}

// Boxes with a height of their own come first, then the rules, and then the boxes that give way share what is left.
#let column(arrange, node, room, limits) = {
  let gap = resolved(styles.at(node.style).gap, room.height)
  let slots = flowing(node).map(child => slot-for(child, room, gap))
  let in-manner(..manners) = slots.enumerate().filter(((_, slot)) => slot.manner in manners.pos())
  let arranged = (none,) * slots.len()
  let (free, slack) = (room.height + gap, limits.slack)

  for (index, slot) in in-manner("own") {
    let own = if slot.most == none { fitting(slot.node.style, room.height, room.height) } else { exactly(slot.most) }
    arranged.at(index) = arrange(slot.node, slot.width, own)
    if not arranged.at(index).is-gone { free -= arranged.at(index).height + slot.around }
  }
  for (_, slot) in in-manner("gives-way") {
    free -= slot.least + slot.around
    slack += slot.most - slot.least
  }
  for (_, slot) in in-manner("optional") { slack += slot.most + slot.around }
  for (index, slot) in in-manner("rest") {
    let own = fitting(slot.node.style, free - slot.around, room.height, slack: slack)
    arranged.at(index) = arrange(slot.node, slot.width, own)
    free -= arranged.at(index).height + slot.around
  }
  for (index, slot) in in-manner("gives-way", "optional") {
    if slot.manner == "gives-way" { free = calc.max(free, 0pt) + slot.least + slot.around }
    if free - slot.around < slot.least - tolerance { continue }
    arranged.at(index) = arrange(slot.node, slot.width, exactly(calc.min(free - slot.around, slot.most)))
    free -= arranged.at(index).height + slot.around
  }
  for (index, slot) in in-manner("rest") {
    if limits.is-fixed and styles.at(slot.node.style).height != "fit" and free > tolerance {
      arranged.at(index) = arrange(slot.node, slot.width, exactly(arranged.at(index).height + free))
    }
  }

  let (y, items) = (0pt, ())
  for (slot, box) in slots.zip(arranged) {
    if box == none { continue }
    items += moved(box.items, slot.x, y + slot.above)
    if not box.is-gone { y += box.height + slot.around }
  }
  (height: calc.max(y - gap, 0pt), items: items)
}

// A row that fits its content is as high as its highest box.
#let row(arrange, number, children, room, limits) = {
  let spans = spans-in-row(number, children, room)
  let height = limits.least
  for (child, (_, width)) in if limits.is-fixed { () } else { children.zip(spans) } {
    let around = margins-of(child.style, "top", "bottom", room.height).sum()
    let own = resolved(styles.at(child.style).height, room.height)
    if own == none {
      own = arrange(child, width, fitting(child.style, room.height - around, room.height, slack: limits.slack)).height
    }
    height = calc.max(height, own + around)
  }
  let items = ()
  for (child, across) in children.zip(spans) { items += placed(arrange, child, (..room, height: height), across: across) }
  (height: height, items: items)
}

#let wrap(arrange, node, room) = {
  let gap = resolved(styles.at(node.style).gap, room.width)
  let (y, items) = (0pt, ())
  for line in lines-of(node, room) {
    let arranged = row(arrange, node.style, line, room, (is-fixed: false, least: 0pt, slack: 0pt))
    items += moved(arranged.items, 0pt, y)
    y += arranged.height + gap
  }
  (height: y - gap, items: items)
}
