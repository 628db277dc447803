// Fits a card's text into the room that its face leaves, and reports the outcome to cards/typeset.py.

#import "job.typ": job
#import "text.typ": blocks, column-widths, report, widest-word

#let smallest = job.smallest * 1pt
#let step = 0.5pt

// The largest count up to `most` that passes, given that 0 does and that none passes after one fails.
#let last-passing(most, passes) = {
  let low = 0
  while low < most {
    let middle = calc.div-euclid(low + most + 1, 2)
    if passes(middle) { low = middle } else { most = middle - 1 }
  }
  low
}

// No card holds more words than this for each square centimetre, so longer texts need not be measured whole.
#let densest = 25

#let is-cramped(item, width, size) = (
  item.type == "table"
    and measure(text(size, context if column-widths(item, width) == none { box(width: 1pt) })).width > 0pt
)

// How many whole blocks fit, and how many items of the next.
#let find-cut(body, room, fits) = {
  let budget = int(room.width.cm() * calc.max(room.height.cm(), 0) * densest)
  let whole = 0
  for item in body {
    budget -= calc.max(item.items.len(), 1)
    if budget < 0 or is-cramped(item, room.width, smallest) { break }
    whole += 1
  }
  whole = last-passing(whole, count => fits(body.slice(0, count)))
  if whole == body.len() { return (whole, 0) }
  let next = body.at(whole)
  if is-cramped(next, room.width, smallest) { return (whole, 0) }
  let most = calc.min(next.items.len() - 1, int(room.width.cm() * room.height.cm() * densest))
  (whole, last-passing(most, count => fits((..body.slice(0, whole), (..next, items: next.items.slice(0, count))))))
}

// The largest size at which the text fits, with its height; or none.
#let find-size(body, room, largest, height-at) = {
  let size = largest
  let long-words = body.filter(item => item.type == "paragraph").map(item => item.items).join(default: ())
  let widest = measure(text(largest, context box(width: widest-word(long-words)))).width
  if widest > room.width and largest * (room.width / widest) >= smallest {
    size = calc.floor(largest * (room.width / widest) / step) * step
  }
  while true {
    let cramped = body.any(item => is-cramped(item, room.width, size))
    let height = if cramped { room.height + 0.01pt } else { height-at(body, size) }
    if height <= room.height { return (size, height) }
    if size <= smallest { return none }
    // Height goes roughly with the square of the size, so a text that is far too long skips some steps.
    let guess = calc.ceil(size * calc.sqrt(calc.max(room.height / calc.max(height, 1pt), 0)) / step) * step
    size = calc.max(smallest, calc.min(size - step, guess))
  }
}

// Takes the rest of its container. `reserve` is kept free of text, and `arrange` gets the text and all that is spare.
#let fitted(card, paint, largest, reserve: 0pt, arrange: (words, spare) => words) = block(
  width: 100%,
  height: 1fr,
  spacing: 0pt,
  layout(area => {
    let body = card.face.body
    let room = (width: area.width, height: area.height - reserve)
    let draw(items, size) = block(width: room.width, spacing: 0pt, text(size, blocks(items, room.width, paint)))
    let height-at(items, size) = measure(draw(items, size)).height
    let words = body.map(item => item.items.len()).sum(default: 0)
    let hopeless = words > room.width.cm() * room.height.cm() * densest or area.height <= 0pt
    let found = if not hopeless { find-size(body, room, if card.parts > 1 { smallest } else { largest }, height-at) }
    if found != none {
      let (size, height) = found
      report(fits: true, size: size.pt())
      arrange(draw(body, size), area.height - height)
    } else if card.splitting {
      let cut = find-cut(body, room, items => height-at(items, smallest) <= room.height)
      let cramped = cut.first() < body.len() and is-cramped(body.at(cut.first()), room.width, smallest)
      report(fits: false, cut: cut, cramped: cramped, room: if area.height > 0pt { room.height.pt() } else { -1 })
    } else {
      report(fits: false)
    }
  }),
)
