# What Conditions, Passions, weapon effects and weaknesses do. `me` holds the entry.
#
# On `struck`, the Strike of `by` was aimed at `mark` and reached `victim`.
# On `wounded`, `victim` has `taken` Wounds from `by`, which were `meant_for` someone who may be another.
play:
  figures:
    # Until a player says otherwise, these are the first who could be meant.
    loved_one: {from: [me.loved, me.allies], where: not it.eidolon, first: 1}
    feared_foe: {from: [me.feared, me.foes], first: 1}
    vengeance: 1 if not me.nemesis else 2 if me.standing_allies else 3

  reactions:
    condition:poisoned:
      turn-start:
        - remove: {me.action: 1}
          when: me.action
          say: "{entry} takes 1 die from the [[term:action-pool]] of {me}."
        - &cured
          remove: {me.conditions: entry}
          when: not me.action
          say: The [[term:action-pool]] of {me} is empty, so {entry} [[ruling:poisoned-timing|ends]].
      afterwards:
        - *cured

    passion:anger:
      struck:
        - {do: reward, with: {amount: 1}, when: victim == me and by in me.foes}
      afflicted:
        - {do: reward, with: {amount: 1}}

    passion:bloodlust:
      wounded:
        - {do: reward, with: {amount: taken}, when: victim in me.foes and (by == me or by.lender == me)}

    passion:compassion:
      wounded:
        - {do: reward, with: {amount: 1}, when: by_strike and (victim in me.allies or meant_for in me.allies)}

    passion:fear:
      conflict-start:
        - ask: Choose the foe whom {me} [[passion:fear|fears]]. Until then, it is the first in the cast.
          when: not me.feared and len(me.foes) != 1
      struck:
        - {do: reward, with: {amount: 1}, when: by in me.feared_foe and victim.side == me.side and len(reached) == 1}
      token-earned:
        - {do: reward, with: {amount: 1}, when: earner in me.feared_foe}

    passion:glory:
      wounded:
        - when: by == me and victim in me.foes and victim.defeated
          steps:
            - {do: reward, with: {amount: 2}}
            - set: {me.glorious: true}
              when: not me.standing_foes
              say: That was the last foe, so {me} will keep every Charge die.

    passion:love:
      conflict-start:
        - ask: Choose whom {me} [[passion:love|loves]]. Until then, it is their first ally in the cast.
          when: not me.loved and len(me.allies) != 1
      struck:
        - {do: reward, with: {amount: 1}, when: by in me.foes and (mark in me.loved_one or victim in me.loved_one)}
      wounded:
        - do: reward
          with: {amount: taken}
          when: victim in me.loved_one or victim == me and meant_for in me.loved_one

    passion:self-loathing:
      wounded:
        - {do: reward, with: {amount: 2 * taken}, when: victim == me}

    passion:vengeance:
      conflict-start:
        - {do: reward, with: {amount: me.vengeance}}
        - ask: >-
            If a foe belongs to the faction of the nemesis, mark that on {me}, and add 1 Charge die, or 2 if they are
            alone.
          when: not me.nemesis
      wounded:
        - {do: reward, with: {amount: me.vengeance * taken}, when: victim == me}

    id:cursed,plaguebringer,poisonous,weakening:
      wounded:
        - let: {left_behind: {from: [left_behind, entry.inflicts]}}
          when: >-
            by == me and victim in me.foes and (victim.type == 'individual'
            or ('multi-strike' if victim.type == 'squad' else 'area-strike') in me.holds)

    weapon-effect:banisher:
      wounded:
        - {do: banish, for: victim, when: by == me and victim.eidolon}

    weapon-effect:soulcharge:
      turn-end:
        - {do: reward, with: {amount: 1}, when: me.charge < me.charge_pool}

    weapon-effect:charge-container:
      earning-charge:
        - when: not me.stored and (me.store_first or me.charge + to_pool > me.charge_pool)
          steps:
            - let: {to_pool: to_pool - 1}
            - add: {me.stored: 1}
              say: "{entry} stores 1 of the Charge dice."

    weakness:cowardly:
      wounded:
        - set: {me.strike: 0, me.cowed: true}
          when: victim == me
          say: "{me} is {entry}: it loses its Strike dice, and must catch its breath on its next turn."
      acting:
        - refuse: "{me} is {entry} and has been wounded, so this turn is for [[action:catching-your-breath]]."
          when: me.cowed and doing != 'catch-your-breath'
        - set: {me.hiding: me.cowed, me.cowed: false}
      targeted:
        - refuse: "{me} is {entry}, and cannot be attacked while it [[ruling:cowardly-hiding|hides]]."
          when: me.hiding

    weakness:crazy:
      acting:
        - refuse: "{me} is {entry}, so roll for its action first."
          when: me.urge == 'none'
        - refuse: "{me} is {entry}, and the die says {me.urge}. Only if it cannot do that does it catch its breath."
          when: >-
            me.urge not in [sort, 'choice'] and not (doing == 'catch-your-breath' and
            (me.urge == 'power' or me.urge == 'strike' and not me.strike))
        - set: {me.urge: "'none'"}

    weakness:restless:
      acting:
        - refuse: "{me} is {entry}, so it cannot take the same type of action 2 turns in a row."
          when: sort != 'other' and sort == me.last_action
        - set: {me.last_action: sort}
