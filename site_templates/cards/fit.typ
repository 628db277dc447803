// Fits a card's text into the room that its face leaves, and reports the outcome to cards/typesetting/. Needs context.

#import "job.typ": job
#import "text.typ": blocks, column-widths, indent-of, report, widest-word

#let smallest = job.smallest * 1pt
#let step = 0.5pt

// No card holds more than 25 words to the square centimetre, so a longer text need not be measured whole.
#let most-words(room) = int(room.width.cm() * calc.max(room.height.cm(), 0) * 25)

// The largest count up to `most` that passes, given that none passes after one fails; 0 if none does.
#let last-passing(most, passes) = {
  let low = 0
  while low < most {
    let middle = calc.div-euclid(low + most + 1, 2)
    if passes(middle) { low = middle } else { most = middle - 1 }
  }
  low
}

#let is-cramped(item, size, width) = item.type == "table" and column-widths(item, size, width) == none

// How many whole blocks fit, and how many items of the next.
#let find-cut(body, room, size, paint) = {
  let fits(items) = measure(blocks(items, size, room.width, paint)).height <= room.height
  let (whole, budget) = (0, most-words(room))
  for item in body {
    budget -= calc.max(item.items.len(), 1)
    if budget < 0 or is-cramped(item, size, room.width) { break }
    whole += 1
  }
  whole = last-passing(whole, count => fits(body.slice(0, count)))
  if whole == body.len() or is-cramped(body.at(whole), size, room.width) { return (whole, 0) }
  let (before, next) = (body.slice(0, whole), body.at(whole))
  let most = calc.min(next.items.len() - 1, most-words(room))
  (whole, last-passing(most, count => fits((..before, (..next, items: next.items.slice(0, count))))))
}

// A word is better shrunk than broken, if shrinking is enough.
#let size-for-words(body, width, largest, smallest) = calc.min(largest, ..for item in body {
  let widest = if item.type == "paragraph" { widest-word(item.items, largest) } else { 0pt }
  if widest > 0pt {
    let size = calc.floor(largest * (width / (widest + indent-of(item.indent, item.marker, largest))) / step) * step
    if size >= smallest { (size,) }
  }
})

// The text at the largest size that fits, with its height and its report; or none.
#let shrink(body, room, largest, smallest, paint) = {
  let (count, tables) = (0, ())
  for item in body {
    count += item.items.len()
    if item.type == "table" { tables.push(item) }
  }
  if room.height < 0pt or count > most-words(room) { return none }
  let size = size-for-words(body, room.width, largest, smallest)
  while true {
    let guess = size
    if not tables.any(item => is-cramped(item, size, room.width)) {
      let words = blocks(body, size, room.width, paint)
      let height = measure(words).height
      if height <= room.height {
        let outcome = report(fits: true, size: size.pt(), filled: height / calc.max(room.height, 1pt))
        return (words: words, height: height, report: outcome)
      }
      // Height goes roughly with the square of the size, so a text that is far too long skips some steps.
      guess = calc.ceil(size * calc.sqrt(room.height / height) / step) * step
    }
    if size <= smallest { return none }
    size = calc.max(smallest, calc.min(size - step, guess))
  }
}

#let fit(card, room, largest, paint) = {
  let body = card.face.body
  // All the cards of a continued entry have one size.
  let size = calc.min(card.size * 1pt, largest)
  let fitted = shrink(body, room, if card.parts > 1 { size } else { largest }, size, paint)
  if fitted != none { return fitted }
  let outcome = if card.splitting {
    let cut = find-cut(body, room, size, paint)
    let cramped = cut.first() < body.len() and is-cramped(body.at(cut.first()), size, room.width)
    (cut: cut, cramped: cramped, room: room.height.pt())
  }
  (words: none, height: room.height, report: report(fits: false, ..outcome))
}
