# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: ware
entries:
- id: candle-stub
  written_from: h0cd9245e7
  name: Kerzenstummel
  text: Addiere 1 beim Feilschen.
  flavour: Es ist nicht viel, aber es gehört dir.
- id: porch-light
  written_from: h98693dc19
  name: Verandalampe
  text: Addiere 2 beim Feilschen. Wenn du sie kaufst, bist du [[mood:dazzled]].
  flavour: Jemand hat sie für dich angelassen.
- id: the-moon-allegedly
  written_from: h0bf394be4
  name: Der Mond (angeblich)
  text: Wenn du ihn kaufst, bist du [[mood:dazzled]].
  flavour: Frag nicht, warum er nach Käse riecht.
- id: odd-sock
  written_from: hc6a29c191
  name: Einzelne Socke
  text: Im Morgengrauen zählt jedes Paar Einzelner Socken 2 {star} mehr.
  flavour: Die andere ist irgendwo da draußen.
- id: grandmothers-cardigan
  written_from: h6b27184e8
  name: Omas Strickjacke
  text: Wenn du sie kaufst, bist du [[mood:drowsy]].
  flavour: Ein Festmahl mit Knöpfen.
- id: thimble-of-nectar
  written_from: h08c278016
  name: Fingerhut voll Nektar
  text: Wirf ihn jederzeit ab, um nicht mehr [[mood:dazzled]] oder [[mood:drowsy]] zu sein.
- id: overripe-plum
  written_from: he353edf2a
  name: Überreife Pflaume
  text: Wirf sie nach dem Feilschen ab, um noch einmal zu würfeln.
  flavour: Mindestens haltbar bis letzten Dienstag.
