# yaml-language-server: $schema=../schemas/ware.entries.schema.json
kind: ware
entries:
  - name: Candle Stub
    cost: 5
    stall: lamps
    worth: 1
    quantity: 3  # Copies in the deck.
    text: Add 1 when you haggle.
    effects: [{add: 1, to: charm}]  # What the dice example does with this card.
    art: art/candle-stub.svg
    flavour: It is not much, but it is yours.

  - name: Porch Light
    cost: 10
    stall: lamps
    worth: 3
    leaves_you: dazzled
    text: Add 2 when you haggle. When you buy it, you are [[Dazzled]].
    effects: [{add: 2, to: charm}]
    art: art/porch-light.svg
    flavour: Somebody left it on for you.

  - name: The Moon (Allegedly)
    cost: 12
    stall: lamps
    worth: 7
    leaves_you: dazzled
    text: When you buy it, you are [[Dazzled]].
    art: art/the-moon.svg
    flavour: Do not ask why it smells of cheese.

  - name: Odd Sock
    cost: 6
    stall: woollens
    worth: 1
    quantity: 4
    text: At dawn, each pair of Odd Socks scores 2 {star} more.
    art: art/odd-sock.svg
    flavour: The other one is out there.

  - name: Grandmother's Cardigan
    cost: 9
    stall: woollens
    worth: 4
    leaves_you: drowsy
    text: When you buy it, you are [[Drowsy]].
    art: art/cardigan.svg
    flavour: A feast, with buttons.

  - name: Thimble of Nectar
    cost: 6
    stall: sweets
    worth: 1
    quantity: 2
    text: Discard it at any time to stop being [[Dazzled]] or [[Drowsy]].
    art: art/nectar.svg

  - name: Overripe Plum
    cost: 8
    stall: sweets
    worth: 2
    quantity: 2
    text: Discard it after a haggle to roll that haggle again.
    art: art/plum.svg
    flavour: Best before last Tuesday.
