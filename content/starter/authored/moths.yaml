# yaml-language-server: $schema=../schemas/moth.entries.schema.json
kind: moth
entries:
  - name: Luna
    charm: 1
    art: art/luna.svg
    text: Start with no {star}.
    flavour: She has never once asked the price.

  - name: Tiger
    charm: 0
    art: art/tiger.svg
    text: Start with 3 {star}.
    flavour: Loud coat, louder opinions.

  - name: Rosy
    charm: 0
    art: art/rosy.svg
    text: Start with 1 {star}. At dawn, each of your sweets scores 1 {star} more.
    flavour: Often mistaken for dessert.
