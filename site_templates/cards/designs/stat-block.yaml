# For a monster, a spell or an item with many fields and a long text. Short fields go in a grid, and the text gets all
# the room that it needs before the art gets any.
size: poker

colours:
  text: "#1b1816"
  paper: "#fdfaf2"
  label: card tone 40

fonts:
  text: Source Sans Pro
  display: Source Serif Pro

boxes:
  edge: {fill: [card tone 40, card tone 30], texture: lattice, texture_colour: white opacity 6, low_ink: blank}
  column: {layout: column, left: 3mm, right: 3mm, top: 3.6mm, bottom: 7.2mm}

  head: {inside: column, layout: row, min_height: 9.6mm, bottom: 1mm, gap: 1.6mm, padding: [0mm, 1.3mm, 0mm, 1.8mm]}
  titles: {inside: head, layout: column, height: fit, gap: 1.5mm, padding: [0.9mm, 0mm]}
  name: {inside: titles, text: "{name}", font: display, size: 13pt, shrink_first_to: 10pt, weight: bold, colour: white}
  type:
    {inside: titles, text: ["{type}", "{faction}", "{rarity}", "{tags}"], size: 7.5pt, italic: true,
     colour: card tone 92}
  cost:
    {inside: head, when: cost, layout: column, width: fit, min_width: 8.6mm, height: 8.6mm, gap: 0.9mm, valign: middle,
     padding: [0mm, 1mm], radius: 1.4mm, fill: paper, shadow: black opacity 30}
  cost-label:
    {inside: cost, text: "{cost.label}", size: 6.5pt, weight: semibold, capitals: true, colour: label, align: centre}
  cost-figure: {inside: cost, text: "{cost.figure}", size: 13pt, weight: bold, colour: card tone 28, align: centre}

  page: {inside: column, layout: column, radius: 1.6mm, fill: paper, padding: [1.3mm, 1.3mm, 0mm, 1.3mm], gap: 0.6mm}
  art:
    {inside: page, unless: continued, show: art, height: 100%, min_height: 25%, radius: 0.8mm, focus: 50% 33%}
  space:
    {inside: page, unless: [art, continued], optional: true, height: 100%, min_height: 16mm, radius: 0.8mm,
     fill: [card tone 62, card tone 34], blend: outward, texture: rays, texture_colour: white opacity 7}
  emblem: {inside: space, symbol: "{icon}", width: 62%, height: 62%, colour: card tone 94}
  fields: {inside: page, unless: continued, layout: wrap, align: spread, gap: 0.6mm}
  field:
    {inside: fields, each: fields, most: 12, layout: column, gap: 0.9mm, padding: [1mm, 0.8mm, 1.1mm, 0.8mm],
     radius: 0.8mm, fill: card tone 92}
  field-label:
    {inside: field, text: "{each.label}", size: 6.5pt, weight: semibold, colour: label, align: centre}
  field-value: {inside: field, unless: each.symbol, text: "{each}", size: 7.5pt, weight: bold, align: centre}
  stat: {inside: field, when: each.symbol, layout: row, align: centre, gap: 0.5mm, padding: [0mm, 0.6mm]}
  stat-symbol:
    {inside: stat, symbol: "{each.symbol}", width: 3.2mm, height: 3.2mm, top: -0.3mm, bottom: -0.3mm, colour: each}
  stat-figure: {inside: stat, text: "{each}", width: fit, size: 11pt, shrink_first_to: 7.5pt, weight: bold}
  scores: {inside: page, unless: continued, layout: wrap, align: spread, gap: 0.6mm}
  score:
    {inside: scores, each: scores, most: 12, layout: column, gap: 0.9mm, padding: [1mm, 0.5mm, 1.1mm, 0.5mm],
     radius: 0.8mm, fill: card tone 36}
  score-label:
    {inside: score, text: "{each.label}", size: 6.5pt, weight: semibold, capitals: true, colour: card tone 90,
     align: centre}
  score-figure: {inside: score, text: "{each}", size: 9.5pt, weight: bold, colour: white, align: centre}
  rules:
    {inside: page, show: rules, height: fit, min_height: 12mm, padding: [1.7mm, 0.8mm, 2.2mm, 0.8mm], size: 8.5pt,
     valign: middle, label_colour: label}

  foot: {layout: row, left: 4.8mm, right: 4.8mm, bottom: 4.3mm, height: fit, max_height: 3mm, gap: 0.5mm}
  credits:
    {inside: foot, text: ["{part}", "{notice}"], width: fit, right: 1mm, size: 6.5pt, colour: white}
  brush: {inside: foot, when: artist, symbol: brush, width: 2mm, height: 2mm, colour: white}
  artist: {inside: foot, text: "{artist}", width: fit, right: 1mm, size: 6.5pt, colour: white}
  id: {inside: foot, text: "{id} ·", optional: true, size: 6.5pt, colour: card tone 84, align: right}
  stamp: {inside: foot, text: "{stamp}", width: fit, size: 6.5pt, colour: card tone 84}

back:
  edge: {fill: [card tone 40, card tone 30], texture: lattice, texture_colour: white opacity 6, low_ink: blank}
  page: {left: 5mm, right: 5mm, top: 5mm, bottom: 5mm, radius: 2mm, fill: paper}
  rim: {inside: page, left: 1.4mm, right: 1.4mm, top: 1.4mm, bottom: 1.4mm, radius: 1mm, stroke: label, stroke_width: 0.3mm}
  medal: {shape: diamond, width: 38mm, height: 38mm, fill: [card tone 42, card tone 30]}
  emblem: {inside: medal, symbol: "{icon}", height: 46%, colour: paper}
  title:
    {text: "{game}", left: 9mm, right: 9mm, top: 9mm, height: 17%, font: display, size: 16pt, weight: bold,
     colour: card tone 30, align: centre}
  kind:
    {text: "{kind}", unless: {kind: [card, cards]}, left: 9mm, right: 9mm, bottom: 9mm, height: 17%, size: 10pt,
     weight: semibold, capitals: true, letter_spacing: 0.6mm, colour: label, align: centre}

variants:
  - when: crowded
    boxes:
      art: {min_height: 12%}
      rules: {min_height: 0mm}
  - when: cut-out
    boxes:
      art: {focus: top, fill: [card tone 92, card tone 76], blend: outward, low_ink: blank}
  - unless: [art, cost, stats, crowded] # An event or a question, whose words are all that it has.
    boxes:
      rules: {size: 11pt, shrink_first_to: 8.5pt, min_height: 24mm}
  - when: [brief, text.drawn]
    boxes:
      rules: {size: 28pt, min_height: 18mm, align: centre}
  - when: cost.drawn
    boxes:
      cost-label: {hidden: true}
  - when: blank
    boxes:
      rules: {min_height: 0.7mm, padding: 0mm}
  - when: continued
    boxes:
      cost: {hidden: true}
      type: {text: Continued}
  - when: [landscape, art]
    unless: [continued, blank]
    boxes:
      page: {padding: [1.3mm, 1.3mm, 0mm, 31.6mm]}
      art: {free: true, left: 1.3mm, width: 29mm, top: 1.3mm, bottom: 1.3mm, height: auto}
  - when: [landscape, blank, cut-out]
    boxes:
      art: {crop: false}
  - when: landscape
    back:
      medal: {width: 24mm, height: 24mm}
      title: {top: 8mm, height: 16%}
      kind: {bottom: 8mm, height: 16%}
