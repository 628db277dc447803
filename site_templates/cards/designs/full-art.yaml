# The art fills the card and its bleed. The cost and the stats sit in the corners, and the text on a panel that is
# only as high as it must be.
size: poker

colours:
  text: "#191720"
  deep: card tone 20
  panel: card tone 97

fonts:
  text: Source Sans Pro
  display: Fjalla One

boxes:
  backdrop:
    {unless: art, fill: [card tone 52, card tone 34, card tone 20], blend: outward, focus: 50% 40%,
     texture: lattice, texture_colour: white opacity 7, low_ink: hide}
  art: {show: art, focus: 50% 40%}
  rim: {when: low-ink, left: 2.6mm, right: 2.6mm, top: 2.6mm, bottom: 2.6mm, radius: 3mm, stroke: card}
  top-shade:
    {top: 0mm, height: 26mm, fill: [deep opacity 90, deep opacity 78, deep opacity 52, deep opacity 16, deep opacity 0],
     low_ink: hide}
  foot-shade:
    {bottom: 0mm, height: 24mm, fill: [deep opacity 0, deep opacity 35, deep opacity 80, deep opacity 92], low_ink: hide}
  column: {layout: column, left: 4.3mm, right: 4.3mm, top: 4.3mm, bottom: 8mm, valign: bottom}

  head: {inside: column, layout: row, min_height: 10.5mm, gap: 2mm}
  cost:
    {inside: head, text: "{cost.figure}", width: fit, min_width: 10.5mm, height: 10.5mm, radius: 50%,
     padding: [0mm, 2mm], fill: [card tone 56, card tone 36], stroke: white, stroke_width: 0.5mm,
     shadow: black opacity 40, font: display, size: 16pt, colour: white, align: centre}
  name:
    {inside: head, text: "{name}", font: display, size: 15pt, shrink_first_to: 12pt, capitals: true,
     letter_spacing: 0.12mm, colour: white, padding: [1mm, 0mm], max_height: 11mm}

  window: {inside: column, height: 100%, min_height: 12%}
  medal:
    {inside: window, unless: [art, crowded], width: 72%, height: 84%, shape: circle, fill: [card tone 64, card tone 34],
     blend: outward, texture: rays, texture_colour: white opacity 8, stroke: card tone 84, stroke_width: 0.4mm,
     shadow: black opacity 30}
  emblem: {inside: medal, symbol: "{icon}", width: 62%, height: 62%, colour: white}

  type-bar:
    {inside: column, layout: row, width: fit, left: 2mm, right: 2mm, bottom: -0.01mm, min_height: 4.6mm, gap: 1mm,
     padding: [0mm, 2.2mm], fill: card tone 36, radius: 0.8mm, stroke: panel, stroke_width: 0.25mm}
  type:
    {inside: type-bar, text: ["{type}", "{faction}", "{tags}"], width: fit, size: 7pt, weight: bold, capitals: true,
     letter_spacing: 0.15mm, colour: white, padding: [1.2mm, 0mm]}
  rules:
    {inside: column, show: rules, height: fit, min_height: 13mm, padding: [2.6mm, 2.6mm], radius: 1.8mm,
     fill: panel, size: 9pt, valign: middle, label_colour: card tone 38}

  stats: {layout: row, unless: continued, left: 4.3mm, right: 4.3mm, bottom: 7.4mm, height: 7.6mm, align: spread, gap: 0.6mm}
  stat:
    {inside: stats, each: stats, most: 4, layout: row, width: fit, gap: 0.7mm, padding: [0mm, 2mm, 0mm, 1.5mm],
     radius: 50%, fill: [each tone 56, each tone 38], stroke: white, stroke_width: 0.45mm, shadow: black opacity 40}
  stat-symbol: {inside: stat, symbol: "{each.symbol}", width: 4.2mm, height: 4.2mm, colour: white}
  stat-label:
    {inside: stat, unless: each.symbol, text: "{each.label}", width: fit, size: 6.5pt, weight: bold, capitals: true,
     colour: white}
  stat-figure: {inside: stat, text: "{each.figure}", width: fit, font: display, size: 14pt, colour: white}

  foot: {layout: row, left: 5mm, right: 5mm, bottom: 4.3mm, height: fit, max_height: 3mm, gap: 0.5mm}
  credits:
    {inside: foot, text: ["{part}", "{notice}", "{rarity}"], width: fit, right: 1mm, size: 6.5pt, colour: white}
  brush: {inside: foot, when: artist, symbol: brush, width: 2mm, height: 2mm, colour: white}
  artist: {inside: foot, text: "{artist}", width: fit, right: 1mm, size: 6.5pt, colour: white}
  id: {inside: foot, text: "{id} ·", optional: true, size: 6.5pt, colour: card tone 88, align: right}
  stamp: {inside: foot, text: "{stamp}", width: fit, size: 6.5pt, colour: card tone 88}

back:
  field: {fill: [card tone 48, card tone 28, card tone 18], blend: outward, texture: rays, texture_colour: white opacity 5, low_ink: blank}
  rim: {left: 5mm, right: 5mm, top: 5mm, bottom: 5mm, radius: 2.4mm, stroke: card tone 72, stroke_width: 0.3mm}
  medal:
    {shape: hexagon, width: 29mm, height: 33mm, fill: [card tone 34, card tone 20], stroke: white, stroke_width: 0.6mm,
     shadow: black opacity 35}
  emblem: {inside: medal, symbol: "{icon}", height: 56%, colour: white}
  title:
    {text: "{game}", left: 8mm, right: 8mm, top: 7.5mm, height: 20%, font: display, size: 19pt, capitals: true,
     letter_spacing: 0.25mm, colour: white, align: centre}
  kind:
    {text: "{kind}", unless: {kind: [card, cards]}, left: 8mm, right: 8mm, bottom: 7.5mm, height: 20%, size: 10pt,
     weight: bold, capitals: true, letter_spacing: 0.7mm, colour: card tone 86, align: centre}

variants:
  - unless: cost
    boxes:
      name: {size: 18pt, align: centre}
  - when: stats
    unless: continued
    boxes:
      column: {bottom: 11.4mm}
      rules: {padding: [2.6mm, 2.6mm, 5.2mm, 2.6mm]}
  - when: first-stat-only # It keeps the corner that it has on other cards.
    boxes:
      stats: {align: left}
  - when: art # The text shrinks before it covers more of the art than this.
    unless: crowded
    boxes:
      window: {min_height: 28%}
  - when: cut-out # A figure stands below the name, on the card's own ground.
    boxes:
      backdrop: {unless: []}
      art: {top: 14mm, focus: top}
      top-shade: {hidden: true}
  - when: brief
    boxes:
      rules: {size: 10.5pt, align: centre}
  - unless: [art, cost, stats, crowded] # An event or a question, whose words are all that it has.
    boxes:
      rules: {size: 13pt, shrink_first_to: 10pt}
  - when: [brief, text.drawn]
    boxes:
      rules: {size: 28pt, min_height: 18mm}
  - when: [art, low-ink]
    boxes:
      art: {inside: window, unless: continued, top: 1mm, bottom: -6.4mm, radius: 1.8mm, focus: 50% 33%}
  - when: [cut-out, low-ink]
    boxes:
      art: {focus: top}
  - when: cut-out # It ends behind the panel, so that its top half shows however long the text is.
    unless: blank
    boxes:
      art: {inside: window, unless: continued, top: 0mm, bottom: -6.4mm, radius: 0mm}
  - when: cut-out # With no type bar, the panel is nearer.
    unless: [blank, type, faction, tags]
    boxes:
      art: {bottom: -1.8mm}
  - when: blank
    boxes:
      rules: {hidden: true}
      type-bar: {left: auto, right: auto, bottom: 5mm}
  - when: [blank, low-ink]
    boxes:
      art: {bottom: 1mm}
  - when: continued
    boxes:
      cost: {hidden: true}
      type: {text: Continued}
      window: {min_height: 1.5mm}
  - when: cost.drawn
    boxes:
      cost: {fill: panel, stroke: none, height: 8mm, min_width: 8mm, max_width: 40%, padding: [0mm, 1.3mm],
             size: 14pt, shrink_first_to: 8pt, colour: text}
  - when: crowded
    unless: art
    boxes:
      window: {min_height: 1.5mm}
  - when: [landscape, cut-out, blank]
    boxes:
      art: {crop: false}
  - when: landscape
    back:
      medal: {width: 21mm, height: 24mm}
      title: {top: 8mm, height: 16%}
      kind: {bottom: 8mm, height: 16%}
