// One page for each side of a card.

#import "back.typ": back
#import "design/draw.typ": designed
#import "design/words.typ": families, with-figures-whole
#import "fit.typ": fit, smallest
#import "frame.typ": bleed, card-height, card-width, low-ink, paint-of, icon, unit
#import "job.typ": fonts, job
#import "front.typ": front, imprint, largest-text
#import "symbols.typ": with-symbols
#import "text.typ": report

#set document(date: none)
#set page(width: card-width + 2 * bleed, height: card-height + 2 * bleed, margin: bleed)
#set text(font: fonts, size: largest-text, hyphenate: false, ligatures: false, overhang: false)
// Each paragraph has its own direction, and a language must not mirror the design.
#set text(lang: job.language, dir: ltr)
#set text(top-edge: 0.7em, bottom-edge: -0.1em)
#set par(leading: 0.36em, linebreaks: "simple")

// What a designer's `face` and `back` are given; docs/templates.md lists it.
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

#let templated(card) = block(width: card-width, height: card-height, breakable: false, {
  import card.face.template as template
  let offered = dictionary(template)
  if card.side == "back" {
    if "back" in offered { (offered.back)(described(card)) } else { back(card) }
  } else {
    assert("face" in offered, message: "it needs `#let face(card, body) = ...`")
    let body = block(width: 100%, height: 1fr, layout(area => {
      set par(spacing: 0pt)
      let (foot, foot-height) = imprint(card, area.width)
      let room = (width: area.width, height: area.height - foot-height - unit)
      let fitted = fit(card, room, calc.max(text.size, smallest), paint-of(card.face.look))
      fitted.report + block(height: area.height, fitted.words + place(bottom, foot))
    }))
    (offered.face)(described(card), body)
  }
})

#let cards = json("cards.json")

#let drawn(card) = {
  if "boxes" in card { return designed(card) }
  if card.face.template != "" { return context templated(card) }
  if card.side == "back" { back(card) } else { front(card) }
}

// Typst reuses what a function has measured only within one context, so neighbours with the same font share one.
#let neighbours = ()
#for (index, card) in cards.enumerate() {
  if index == 0 or card.font != neighbours.last().font { neighbours.push((font: card.font, start: index, count: 0)) }
  neighbours.last().count += 1
}

#show: with-symbols.with(json("inlines.json"))
#for (font, start, count) in neighbours {
  set text(font: families(font)) if font != ""
  show: if font == "" { body => body } else { with-figures-whole }
  context for index in range(start, start + count) { page(report(card: index) + drawn(cards.at(index))) }
}
