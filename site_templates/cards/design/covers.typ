// Finds boxes that are drawn over another's text. cards/typesetting/covers.py then looks for letters under them.

#import "../text.typ": report
#import "styles.typ": styles

// A box may reach this far into a text's rectangle, whose edges hold little ink.
#let unnoticed = 0.3mm

// Rectangles are arrays: left, top, right and bottom.
#let ink-of(item) = {
  let (x, y) = (item.x + item.ink.x, item.y + item.ink.y)
  (x, y, x + item.ink.width, y + item.ink.height)
}

#let overlap(one, other) = (
  calc.min(one.at(2), other.at(2)) - calc.max(one.at(0), other.at(0)) > unnoticed
    and calc.min(one.at(3), other.at(3)) - calc.max(one.at(1), other.at(1)) > unnoticed
)

// `items` are in the order of drawing. Turned boxes are passed over.
#let check-covers(items) = {
  let texts = ()
  for (index, item) in items.enumerate() {
    let style = styles.at(item.style)
    if style.rotate != 0 { continue }
    if style.is_solid or (item.is-solid-image and style.crop) {
      let area = (item.x, item.y, item.x + item.width, item.y + item.height)
      for (name, ink) in texts {
        if not overlap(ink, area) { continue }
        let over = for later in items.slice(index) {
          if later.words != none and later.ink.height > 0pt and overlap(ink-of(later), ink) { later.words }
        }
        let in-points(rectangle) = rectangle.map(length.pt)
        report(cover: item.name, shape: style.shape, area: in-points(area), text: name, ink: in-points(ink), over: over)
      }
    }
    if item.ink != none and not item.ink.is-symbol and item.ink.height > 0pt { texts.push((item.name, ink-of(item))) }
  }
}
