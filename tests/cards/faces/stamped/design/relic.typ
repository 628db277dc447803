#let face(card, body) = block(width: 100%, height: 100%, inset: 4mm, { card.name; body })
