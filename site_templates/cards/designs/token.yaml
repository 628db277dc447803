# A counter, round or square, from 15 mm: a picture or symbol, a figure, a name, and a few words if they fit.
size: 25x25mm
round: true
safe_zone: 5%
looks_by_name: true

colours:
  text: white
  deep: card tone 22

fonts:
  text: Source Sans Pro
  display: Fjalla One

boxes:
  rim: {fill: card tone 26}
  face:
    {left: 5%, right: 5%, top: 5%, bottom: 5%, radius: 6%, fill: [card tone 60, card tone 36], blend: outward,
     focus: 50% 36%, texture: rays, texture_colour: white opacity 6, low_ink: blank}
  art: {inside: face, show: art, radius: 6%, focus: 50% 40%}
  shade:
    {inside: face, when: art, radius: 6%, fill: [deep opacity 0, deep opacity 0, deep opacity 65, deep opacity 85],
     low_ink: hide}
  ring: {inside: face, radius: 6%, stroke: card tone 84, stroke_width: 0.3mm}
  column: {layout: column, left: 11%, right: 11%, top: 12%, bottom: 13%, gap: 5%, valign: middle}
  middle: {inside: column, layout: row, height: 100%, min_height: 25%, align: centre, gap: 0.7mm}
  emblem: {inside: middle, unless: art, symbol: "{icon}", width: fit, height: 100%, colour: white}
  figure:
    {inside: middle, each: stats, most: 1, text: "{each.figure}", width: fit, font: display, size: 24pt, align: centre}
  cost: {inside: middle, unless: stats, text: "{cost.figure}", width: fit, font: display, size: 24pt, align: centre}
  space: {inside: middle, when: art, width: 0mm}
  name:
    {inside: column, text: "{name}", max_height: 62%, font: display, size: 9.5pt, shrink_first_to: 7pt, capitals: true,
     align: centre}
  words:
    {inside: column, text: "{text}", optional: true, max_height: 36%, size: 6.5pt, weight: semibold, align: centre,
     padding: [0.4mm, 0mm, 0mm, 0mm]}

back:
  rim: {fill: card tone 26}
  face:
    {left: 5%, right: 5%, top: 5%, bottom: 5%, radius: 6%, fill: [card tone 40, card tone 28], blend: outward,
     texture: lattice, stroke: card tone 70, stroke_width: 0.3mm}
  emblem: {symbol: "{icon}", height: 50%, colour: card tone 86}

variants:
  - when: stats
    boxes:
      emblem: {height: 82%}
  - when: cost
    boxes:
      emblem: {height: 82%}
  - when: art
    boxes:
      figure:
        {inside: face, right: 5%, top: 26%, min_width: 5.6mm, height: 5.6mm, padding: [0mm, 0.8mm], radius: 50%,
         fill: deep, stroke: white, size: 10pt}
      cost:
        {inside: face, right: 5%, top: 26%, min_width: 5.6mm, height: 5.6mm, padding: [0mm, 0.8mm], radius: 50%,
         fill: deep, stroke: white, size: 10pt}
      name: {halo: deep opacity 70}
  - when: cut-out
    boxes:
      art: {focus: top}
  - when: [art, low-ink]
    boxes:
      shade: {fill: [white opacity 0, white opacity 0, white opacity 0, white opacity 85, white, white], low_ink: keep}
      words: {halo: white}
  - when: round
    boxes:
      rim: {radius: 50%}
      face: {radius: 50%}
      art: {radius: 50%}
      shade: {radius: 50%}
      ring: {radius: 50%}
      column: {left: 19%, right: 19%, top: 15%, bottom: 23%}
    back:
      rim: {radius: 50%}
      face: {radius: 50%}
