// One page for each side of a card.

#import "fit.typ": fitted
#import "frame.typ": bleed, card-height, card-width, low-ink, paint-of, icon, unit
#import "job.typ": fonts, job
#import "standard.typ"
#import "text.typ": report

#set document(date: none)
#set page(width: card-width + 2 * bleed, height: card-height + 2 * bleed, margin: bleed)
#set text(font: fonts, size: standard.largest-text, hyphenate: false, ligatures: false, overhang: false)
#set text(top-edge: 0.7em, bottom-edge: -0.1em)
#set par(leading: 0.36em, spacing: 0pt, linebreaks: "simple")

// What a designer's `face` and `back` are given; docs/cards.md lists it.
#let described(card) = (
  ..card.face.plain,
  game: job.title,
  colour: rgb(card.face.look.colour),
  icon: (size, colour) => icon(card.face.look, size, colour),
  art: if card.face.art != "" { card.face.art },
  part: card.at("part", default: 1),
  parts: card.at("parts", default: 1),
  width: card-width,
  height: card-height,
  bleed: bleed,
  low-ink: low-ink,
)

#let designed(card) = {
  import card.face.template as template
  let offered = dictionary(template)
  if card.side == "back" {
    if "back" in offered { (offered.back)(described(card)) } else { standard.back(card) }
  } else {
    assert("face" in offered, message: "it needs `#let face(card, body) = ...`")
    let body = block(width: 100%, height: 1fr, {
      context fitted(card, paint-of(card.face.look), calc.max(text.size, job.smallest * 1pt))
      v(unit)
      layout(area => standard.imprint(card, area.width, signed: false))
    })
    (offered.face)(described(card), body)
  }
}

#for (index, card) in job.cards.enumerate() {
  let draw = if card.face.template != "" { designed } else if card.side == "back" { standard.back } else { standard.front }
  page(report(card: index) + block(width: card-width, height: card-height, breakable: false, draw(card)))
}
