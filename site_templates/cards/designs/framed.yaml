# A classic trading card: a name bar, a window for the art, a type bar and a text box, in a coloured frame.
size: poker

colours:
  edge: "#16141a"
  text: "#1c1714"
  line: card tone 22
  paper: "#f8f2e2"
  gem: "#3a3640"
  light: "#ffffff"
  faint: "#d6d2dc"

fonts:
  text: Source Serif Pro
  small: Source Sans Pro

boxes:
  edge: {fill: edge, low_ink: blank}
  frame:
    {left: 2.5mm, right: 2.5mm, top: 2.5mm, bottom: 7.6mm, radius: 2.4mm, fill: [card tone 58, card tone 40],
     texture: lattice, texture_colour: white opacity 14, stroke: card tone 68, stroke_width: 0.15mm}
  column: {layout: column, left: 4.1mm, right: 4.1mm, top: 4.2mm, bottom: 9.6mm}

  name-bar:
    {inside: column, layout: row, min_height: 7.4mm, gap: 1.6mm, padding: [0.7mm, 0.8mm, 0.6mm, 2mm], radius: 1.8mm,
     fill: [paper, card tone 87], stroke: line, stroke_width: 0.25mm, shadow: black opacity 30}
  name: {inside: name-bar, text: "{name}", size: 11.5pt, shrink_first_to: 9pt, weight: bold, padding: [1mm, 0mm]}
  cost:
    {inside: name-bar, text: "{cost.figure}", width: fit, min_width: 6mm, height: 6mm, radius: 50%, padding: [0mm, 1.1mm],
     fill: [card tone 42, card tone 26], stroke: line, colour: white, font: small, size: 11pt, weight: bold,
     align: centre}

  window:
    {inside: column, unless: continued, left: 0.6mm, right: 0.6mm, height: 48%, min_height: 24%, stroke: line,
     stroke_width: 0.25mm, fill: card tone 30, low_ink: blank}
  backdrop:
    {inside: window, unless: art, fill: [card tone 62, card tone 26], blend: outward, texture: rays,
     texture_colour: white opacity 7, low_ink: hide}
  art: {inside: window, show: art, focus: 50% 33%}
  emblem: {inside: window, unless: art, symbol: "{icon}", height: 62%, colour: card tone 94}
  window-edge: {inside: window, stroke: line, stroke_width: 0.25mm}

  type-bar:
    {inside: column, layout: row, min_height: 5.4mm, gap: 1mm, padding: [0.4mm, 1.4mm, 0.4mm, 2mm], radius: 1.5mm,
     fill: [paper, card tone 87], stroke: line, stroke_width: 0.25mm, shadow: black opacity 30}
  type:
    {inside: type-bar, text: ["{type}", "{faction}", "{tags}"], size: 8.5pt, weight: semibold, padding: [0.9mm, 0mm]}
  type-icon: {inside: type-bar, unless: rarity, symbol: "{icon}", width: 3.8mm, height: 3.8mm, colour: card tone 38}
  gem:
    {inside: type-bar, when: rarity, shape: diamond, width: 3.4mm, height: 3.8mm, fill: [gem tone 88, gem],
     stroke: text, low_ink: keep}

  rules:
    {inside: column, show: rules, left: 0.6mm, right: 0.6mm, padding: [1.8mm, 2mm], fill: [paper, card tone 93],
     stroke: line, stroke_width: 0.25mm, size: 9pt, shrink_first_to: 7.5pt, valign: middle, label_colour: card tone 36}

  stats:
    {layout: row, unless: continued, width: fit, max_width: 50mm, right: 6.6mm, bottom: 9mm, height: 5.8mm,
     gap: 0.7mm}
  stat:
    {inside: stats, each: stats, most: 4, layout: row, width: fit, gap: 0.7mm, padding: [0mm, 1.4mm], radius: 1.6mm,
     fill: [paper, card tone 87], stroke: line, stroke_width: 0.25mm, shadow: black opacity 40}
  stat-symbol: {inside: stat, symbol: "{each.symbol}", width: 3.8mm, height: 3.8mm, colour: each}
  stat-label:
    {inside: stat, unless: each.symbol, text: "{each.label}", width: fit, font: small, size: 6.5pt, weight: semibold,
     capitals: true, colour: card tone 34}
  stat-figure: {inside: stat, text: "{each.figure}", width: fit, font: small, size: 12pt, weight: bold}

  foot: {layout: row, left: 4.6mm, right: 4.6mm, bottom: 4.3mm, height: fit, max_height: 3mm, gap: 0.5mm}
  credits:
    {inside: foot, text: ["{part}", "{notice}", "{rarity}"], width: fit, right: 1mm, font: small, size: 6.5pt, weight: semibold,
     colour: light}
  brush: {inside: foot, when: artist, symbol: brush, width: 2mm, height: 2mm, colour: light}
  artist:
    {inside: foot, text: "{artist}", width: fit, right: 1mm, font: small, size: 6.5pt, weight: semibold,
     colour: light}
  id:
    {inside: foot, text: "{id} ·", optional: true, font: small, size: 6.5pt, weight: semibold,
     colour: faint, align: right}
  stamp:
    {inside: foot, text: "{stamp}", width: fit, font: small, size: 6.5pt, weight: semibold,
     colour: faint}

back:
  edge: {fill: edge, low_ink: blank}
  field:
    {left: 4mm, right: 4mm, top: 4mm, bottom: 4mm, radius: 2.4mm, fill: [card tone 46, card tone 22], blend: outward,
     texture: lattice, texture_colour: white opacity 10, stroke: card tone 70, stroke_width: 0.3mm}
  rim: {inside: field, left: 1.4mm, right: 1.4mm, top: 1.4mm, bottom: 1.4mm, radius: 1.3mm, stroke: card tone 70}
  medal:
    {shape: ellipse, width: 31mm, height: 31mm, fill: [card tone 36, card tone 20], blend: outward, texture: rays,
     texture_colour: white opacity 6, stroke: card tone 82, stroke_width: 0.6mm, shadow: black opacity 35}
  emblem: {inside: medal, symbol: "{icon}", height: 60%, colour: card tone 92}
  title:
    {text: "{game}", left: 8mm, right: 8mm, top: 9mm, height: 22%, size: 17pt, weight: bold, colour: paper,
     align: centre}
  kind:
    {text: "{kind}", unless: {kind: [card, cards]}, left: 8mm, right: 8mm, bottom: 9mm, height: 22%, font: small,
     size: 10pt, weight: semibold, capitals: true, letter_spacing: 0.6mm, colour: card tone 88, align: centre}

variants:
  - when: {rarity: [uncommon, u]}
    colours: {gem: "#2f86b0"}
  - when: {rarity: [rare, r]}
    colours: {gem: "#b8860b"}
  - when: {rarity: [epic, very rare, super rare]}
    colours: {gem: "#7b35b8"}
  - when: {rarity: [mythic, mythic rare, legendary, unique, m]}
    colours: {gem: "#d2460f"}
  - when: stats
    unless: continued
    boxes:
      column: {bottom: 11.4mm}
      rules: {padding: [1.8mm, 2mm, 4.4mm, 2mm]}
  - when: cost.drawn
    boxes:
      cost: {fill: none, stroke: none, padding: 0mm, colour: text, size: 12.5pt}
  - when: cut-out
    boxes:
      backdrop: {unless: []}
      art: {top: 1mm, focus: top}
  - when: brief
    boxes:
      rules: {size: 10.5pt, align: centre}
  - unless: [art, cost, stats, crowded] # An event or a question, whose words are all that it has.
    boxes:
      window: {height: 32%}
      rules: {size: 13pt, shrink_first_to: 10pt}
  - when: [brief, text.drawn]
    boxes:
      rules: {size: 28pt}
  - when: continued
    boxes:
      cost: {hidden: true}
      type: {text: Continued, italic: true}
  - when: blank
    boxes:
      window: {height: 100%}
      rules: {hidden: true}
  - when: [blank, stats]
    boxes:
      type-bar: {bottom: 4.6mm}
  - when: crowded
    boxes:
      window: {min_height: 16%}
      rules: {valign: top}
  - when: crowded
    unless: art
    boxes:
      window: {hidden: true}
  - when: landscape
    unless: [continued, blank]
    boxes:
      window: {inside: "", left: 4.1mm, width: 33mm, top: 4.2mm, bottom: 9.6mm, height: auto, hidden: false}
      column: {left: 38.1mm}
      stats: {max_width: 75mm}
      emblem: {width: 62%}
  - when: [landscape, blank, cut-out]
    boxes:
      art: {crop: false}
  - when: landscape
    back:
      medal: {width: 23mm, height: 23mm}
      title: {top: 8mm, height: 16%}
      kind: {bottom: 8mm, height: 16%}
