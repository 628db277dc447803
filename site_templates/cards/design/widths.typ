// How wide boxes are, and where they start. Needs context.

#import "../symbols.typ": symbol-width
#import "styles.typ": *
#import "words.typ": natural-size

// Boxes that fit their content leave at least this share of a row to those that take the rest.
#let least-shared = 1 / 3

// Where a box starts and how long it is along one axis of its room. One that is tied to neither edge is centred.
#let span(before, size, after, room) = {
  if size == none {
    let (start, end) = (before, after).map(distance => if distance == none { 0pt } else { distance })
    return (start, calc.max(room - start - end, 0pt))
  }
  if before != none { return (before, size) }
  if after != none { return (room - after - size, size) }
  ((room - size) / 2, size)
}

// The width that a box would like. Symbols are as wide as their box's own height makes them.
#let natural-width(node, room) = {
  let style = styles.at(node.style)
  let fixed = resolved(style.width, room.width)
  if fixed != none { return fixed }
  let (padding, gap) = (padding-of(node.style, room.width), resolved(style.gap, room.width))
  let content = 0pt
  if "runs" in node {
    content = natural-size(node.style, node.runs).width
  } else if "inline" in node {
    let height = resolved(style.height, room.height, default: style.size + padding.down) - padding.down
    content = node.count * (symbol-width(node.inline, height) + gap) - gap
  } else {
    for (index, child) in flowing(node).enumerate() {
      let width = natural-width(child, room) + margins-of(child.style, "left", "right", room.width).sum()
      if style.layout == "column" { content = calc.max(content, width) } else { content += width }
      if style.layout != "column" and index > 0 { content += gap }
    }
  }
  let least = resolved(style.min_width, room.width, default: 0pt)
  let most = resolved(style.max_width, room.width, default: room.width)
  calc.min(calc.max(content + padding.across, least), most)
}

// For a box that is placed by its own distances.
#let span-across(node, room) = {
  let style = styles.at(node.style)
  let (before, after) = (resolved(style.left, room.width), resolved(style.right, room.width))
  let size = resolved(style.width, room.width)
  if style.width == "fit" { size = calc.min(natural-width(node, room), span(before, none, after, room.width).last()) }
  span(before, size, after, room.width)
}

// The boxes of a row at their own widths, and the room that is left. If there is too little, those that fit their
// content are squeezed.
#let cells-of(number, children, room) = {
  let style = styles.at(number)
  let cells = ()
  let spare = room.width - resolved(style.gap, room.width) * (children.len() - 1)
  let (wanted, squeezable) = (0pt, 0pt)
  for child in children {
    let own = styles.at(child.style)
    let (before, after) = margins-of(child.style, "left", "right", room.width)
    let shares = own.width == none and style.layout == "row"
    let width = if shares { 0pt } else { natural-width(child, room) }
    let is-fixed = type(own.width) == relative
    cells.push((before: before, width: width, after: after, shares: shares, is-fixed: is-fixed))
    spare -= before + width + after
    if shares and not own.optional { wanted = least-shared * room.width }
    if not is-fixed { squeezable += width }
  }
  if spare < wanted and squeezable > 0pt {
    let squeeze = calc.min((wanted - spare) / squeezable, 1)
    cells = cells.map(cell => if cell.is-fixed { cell } else { (..cell, width: (1 - squeeze) * cell.width) })
    spare += squeeze * squeezable
  }
  (cells, calc.max(spare, 0pt))
}

// The start and width of each box of a row, once the spare room has been shared out.
#let spans-in-row(number, children, room) = {
  let style = styles.at(number)
  let (cells, spare) = cells-of(number, children, room)
  if style.layout == "wrap" and style.align == "spread" { cells = cells.map(cell => (..cell, shares: true)) }
  let sharers = cells.filter(cell => cell.shares).len()
  let (x, gap) = (0pt, resolved(style.gap, room.width))
  if sharers == 0 {
    if style.align != "spread" { x = spare * style.across }
    if style.align == "spread" and cells.len() == 1 { x = spare }
    if style.align == "spread" and cells.len() > 1 { gap += spare / (cells.len() - 1) }
  }
  for cell in cells {
    let width = cell.width + if cell.shares { spare / sharers } else { 0pt }
    ((x + cell.before, width),)
    x += cell.before + width + cell.after + gap
  }
}

// The boxes of a wrap, line by line.
#let lines-of(node, room) = {
  let gap = resolved(styles.at(node.style).gap, room.width)
  let (lines, taken) = ((), 0pt)
  for child in flowing(node) {
    let width = natural-width(child, room) + margins-of(child.style, "left", "right", room.width).sum()
    if lines == () or taken + gap + width > room.width + tolerance {
      lines.push((child,))
      taken = width
    } else {
      lines.last().push(child)
      taken += gap + width
    }
  }
  lines
}
