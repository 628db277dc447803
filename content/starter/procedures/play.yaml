# yaml-language-server: $schema=../schemas/procedures.schema.json
# What a moth keeps track of, and what a turn does to it. To see it at work: rulebinder play . first-night
play:
  plain: Moth
  state:
    charm: {min: -1, max: 3}
    wares: {type: entries, of: "kind:ware", held: true}
    moods: {type: entries, of: "kind:mood", held: true}
    stars: {min: 0, label: Stars at dawn, shown_when: me.stars}

  actions:
    haggle:
      inputs:
        ware: {type: entries, of: "kind:ware"}
      steps:
        - refuse: Point at one ware.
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
                  say: "{me} takes {wanted}."
                - add: {me.moods: wanted.leaves_you}
                  when: wanted.leaves_you and wanted.leaves_you not in me.moods
                  say: "{me} is {wanted.leaves_you}."
            - ask: A bargain, so {me} takes another turn.
              when: roll.outcome == 'bargain'

    sip:
      label: Drink the nectar
      free: true
      offered: "'thimble-of-nectar' in me.wares"
      inputs:
        mood: {type: entries, of: "kind:mood", among: me.moods, suggest: {from: me.moods, first: 1}}
      steps:
        - refuse: It takes a [[Thimble of Nectar]] to shake off a mood, and each ends one that you have.
          when: "'thimble-of-nectar' not in me.wares or len(mood) != 1 or missing(mood, me.moods)"
        - remove: {me.wares: {from: me.wares, where: it == 'thimble-of-nectar', first: 1}, me.moods: mood}

    dawn:
      free: true
      whole_cast: true
      folded: true
      steps:
        - set: {me.stars: 0}
        - for_each: me.wares
          steps:
            - add: {me.stars: it.worth}
        - ask: "The wares of {me} are worth {me.stars|star|stars}. Add any more that their texts promise."

  events:
    haggled:  # `do: haggled` gives each card that the moth holds a chance to react.

  reactions:
    mood:dazzled:
      haggled:
        - remove: {me.moods: entry}
    mood:drowsy:
      haggled:
        - remove: {me.moods: entry}
          when: roll.outcome == 'refused'
