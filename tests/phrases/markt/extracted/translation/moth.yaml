# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: moth
entries:
- id: luna
  written_from: h759a52f3e
  name: Luna
  text: Beginne ohne {star}.
  flavour: Sie hat noch nie nach dem Preis gefragt.
- id: tiger
  written_from: ha569b611d
  name: Tiger
  text: Beginne mit 3 {star}.
  flavour: Lauter Mantel, lautere Meinung.
- id: rosy
  written_from: h2f27f26f4
  name: Rosi
  text: Beginne mit 1 {star}. Im Morgengrauen zählt jede deiner Süßigkeiten 1 {star} mehr.
  flavour: Wird oft für Nachtisch gehalten.
