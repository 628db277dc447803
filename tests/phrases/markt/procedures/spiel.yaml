play:
  plain: Motte
  state:
    charm: {label: Charme}
    wares: {label: Waren}
    moods: {label: Launen}
    stars: {label: Sterne im Morgengrauen}

  actions:
    haggle:
      label: Feilschen
      inputs:
        ware: {label: Ware}
      steps:
        - refuse: Zeige auf genau eine Ware.
          when: len(ware) != 1
        - for_each: ware
          as: wanted
          steps:
            - run: haggle
              with: {cost: wanted.cost, charm: me.charm, cards: me.holds}
            - do: haggled
            - when: roll.outcome != 'refused'
              steps:
                - add: {me.wares: wanted}
                  say: "{me} nimmt {wanted}."
                - add: {me.moods: wanted.leaves_you}
                  when: wanted.leaves_you and wanted.leaves_you not in me.moods
                  say: "{me} ist {wanted.leaves_you}."
            - ask: Ein Schnäppchen, daher ist {me} noch einmal am Zug.
              when: roll.outcome == 'bargain'

    sip:
      label: Den Nektar trinken
      inputs:
        mood: {label: Laune}
      steps:
        - refuse: Ein [[ware:thimble-of-nectar]] beendet genau eine deiner Launen.
          when: "'thimble-of-nectar' not in me.wares or len(mood) != 1 or missing(mood, me.moods)"
        - remove: {me.wares: {from: me.wares, where: it == 'thimble-of-nectar', first: 1}, me.moods: mood}

    dawn:
      label: Morgengrauen
      steps:
        - set: {me.stars: 0}
        - for_each: me.wares
          steps:
            - add: {me.stars: it.worth}
        - ask: "Die Waren von {me} sind {me.stars|Stern|Sterne} wert. Zähle dazu, was ihre Texte versprechen."
