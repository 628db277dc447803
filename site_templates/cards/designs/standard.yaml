# The plain face that a game gets when it chooses no design: a patterned frame, a name band, and every field labelled.
size: poker
safe_zone: 4.7%
roles: false

colours:
  faint: "#404040"

boxes:
  frame: {show: frame}
  column: {layout: column, left: 4.4mm, right: 4.4mm, top: 4.4mm, bottom: 4.9mm, gap: 1.7mm}

  band: {inside: column, layout: row, padding: [1.3mm, 1mm], gap: 1.7mm, radius: 0.6mm, fill: card}
  icon: {inside: band, symbol: "{icon}", width: 6.4mm, height: 6.4mm, colour: on-card}
  name: {inside: band, text: "{name}", size: 14pt, shrink_first_to: 12pt, weight: bold, colour: on-card}

  type: {inside: column, show: type-row, left: 1mm, right: 1mm}
  attributes: {inside: column, show: attribute-row, left: 1mm, right: 1mm}

  picture:
    {inside: column, unless: continued, left: 1mm, right: 1mm, height: 32mm, min_height: 11mm, optional: true,
     radius: 0.6mm, fill: card opacity 12, low_ink: blank}
  emblem: {inside: picture, unless: art, symbol: "{icon}", width: 50%, height: 79%, colour: card opacity 75}
  art: {inside: picture, show: art, radius: 0.6mm, stroke: accent, stroke_width: 0.5pt}

  rules: {inside: column, show: rules, left: 1mm, right: 1mm, size: 10pt}

  foot: {inside: column, layout: column, left: 1mm, right: 1mm, top: -0.2mm, gap: 1mm, padding: [0mm, 0mm, 0.23mm, 0mm]}
  line: {inside: foot, height: 0.3pt, fill: accent, low_ink: keep}
  notice: {inside: foot, text: "{notice}", size: 6.5pt, italic: true, colour: faint, align: centre}
  imprint: {inside: foot, layout: row, gap: 3.4mm}
  stamp: {inside: imprint, text: "{id} · {stamp}", width: fit, size: 6.5pt, colour: faint}
  game: {inside: imprint, unless: part, text: "{game}", optional: true, max_height: 2mm, size: 6.5pt, colour: faint, align: right}
  part: {inside: imprint, text: "{part}", size: 6.5pt, weight: bold, colour: faint, align: right}

back:
  field: {left: 5mm, right: 5mm, top: 5mm, bottom: 5mm, radius: 2mm, fill: card, padding: 1.67mm, layout: column}
  rim: {inside: field, height: 100%, radius: 1mm, stroke: on-card, stroke_width: 0.5pt, layout: column, gap: 5mm, padding: 1mm, valign: middle}
  title: {inside: rim, text: "{game}", size: 18pt, shrink_first_to: 9pt, weight: bold, colour: on-card, align: centre}
  emblem: {inside: rim, symbol: "{icon}", height: 26mm, colour: on-card}
  kind: {inside: rim, text: "{kind}", size: 12pt, weight: bold, colour: on-card, align: centre}

variants:
  - when: crowded
    boxes:
      column: {gap: 1.19mm}
      band: {padding: [1mm, 1mm]}
      icon: {width: 4.6mm, height: 4.6mm}
      name: {size: 12pt}
      picture: {hidden: true}
  - when: picture-block
    boxes:
      picture: {hidden: false, optional: false, min_height: 11.6mm, stroke: accent, stroke_width: 0.5pt, low_ink: outline}
  - when: art
    boxes:
      picture: {hidden: false, optional: false, height: 40mm, min_height: 24mm}
  - when: text-first
    boxes:
      picture: {after: rules}
