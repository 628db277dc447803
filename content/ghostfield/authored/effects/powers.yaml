# yaml-language-server: $schema=../../../../schemas/ghostfield/power.entries.schema.json
# `best_on_...` marks a Strike Power's highest bonus, the most that the GM may grant for it on an Achievement.
kind: power
entries:
  - id: achievement-boost
    effects:
      - {add: 2, to: [achievement_limit, combined_achievement_limit]}
  - id: charge-boost
    effects:
      - {add: 2, to: charge_pool}
  - id: maneuver-boost
    effects:
      - {add: 1, to: maneuver_limit}
  - id: resilience
    effects:
      - {add: 1, to: defense}
  - id: resistance-to-electricity
    effects:
      - {add: 3, to: defense, when: element_dealt == 'electricity'}
  - id: resistance-to-fire
    effects:
      - {add: 3, to: defense, when: element_dealt == 'fire'}
  - id: resistance-to-frost
    effects:
      - {add: 3, to: defense, when: element_dealt == 'frost'}
  - id: skipping
    effects:
      - {set: 0, to: beyond_toll}
  - id: squad-tactics
    effects:
      - {add: 1, to: team_bonus}
  - id: stamina
    effects:
      - {add: 2, to: action_pool}
  - id: strike-boost
    effects:
      - {add: 2, to: strike_limit}
  - id: tactical-maneuvering
    effects:
      - {add: 3, to: combined_maneuver_limit}
      - {add: 3, to: combined_achievement_limit}
  - id: toughness
    effects:
      - {add: 1, to: wound_circles}
  - id: soulbound-weapon
    effects:
      - {add: 1, to: weapons}
  - id: weapon-upgrade
    effects:
      - {add: 1, to: weapon_slots}
  - id: super-combo-strike
    effects:
      - {add: combo, to: ally_dice}
      - {set: given, to: power_cost, when: power == entry.id}
  - id: elemental-surge
    effects:
      - {add: 2, to: strike_bonus, when: element_dealt != 'none'}
  - id: mass-effect
    effects:
      - {set: 2, to: power_cost, when: power == entry.id and extendable}
  - id: heroics
    effects:
      - {add: 4, to: achievement_bonus}
  - id: blaze
    effects:
      - {add: 4, to: [strike_bonus, best_on_individual], when: target == 'individual'}
      - {add: 3, to: strike_bonus, when: target == 'squad'}
      - {add: 2, to: strike_bonus, when: target == 'swarm'}
  - id: frost-spikes
    effects:
      - {add: 4, to: [strike_bonus, best_on_individual], when: target == 'individual'}
      - {add: 3, to: strike_bonus, when: target == 'squad'}
      - {add: 2, to: strike_bonus, when: target == 'swarm'}
  - id: zap
    effects:
      - {add: 4, to: [strike_bonus, best_on_individual], when: target == 'individual'}
      - {add: 3, to: strike_bonus, when: target == 'squad'}
      - {add: 2, to: strike_bonus, when: target == 'swarm'}
  - id: chain-lightning
    effects:
      - {add: 4, to: [strike_bonus, best_on_swarm], when: target == 'swarm'}
      - {add: 3, to: strike_bonus, when: target == 'squad'}
      - {add: 2, to: strike_bonus, when: target == 'individual'}
  - id: firestorm
    effects:
      - {add: 4, to: [strike_bonus, best_on_swarm], when: target == 'swarm'}
      - {add: 3, to: strike_bonus, when: target == 'squad'}
      - {add: 2, to: strike_bonus, when: target == 'individual'}
  - id: ice-hurricane
    effects:
      - {add: 4, to: [strike_bonus, best_on_swarm], when: target == 'swarm'}
      - {add: 3, to: strike_bonus, when: target == 'squad'}
      - {add: 2, to: strike_bonus, when: target == 'individual'}
  - id: force-attack
    effects:
      - {add: 5, to: [strike_bonus, best_on_individual]}
  - id: leap-attack
    effects:
      - {add: 2, to: [strike_bonus, best_on_individual], when: target == 'individual'}
      - {add: 1, to: strike_bonus, when: target != 'individual'}
  - id: shadow-strike
    effects:
      - {add: 3, to: [strike_bonus, best_on_individual], when: "'darkness' in foe or 'blinded' in foe"}
  - id: vampiric-strike
    effects:
      - add: 1
        to: healed
        when: >-
          wounds and (target == 'individual' or 'mass-effect' in own)
          and 'soul-resistance' not in foe and 'eidolon-soul-resistance' not in foe
  - id: whirlwind-attack
    effects:
      - {add: 2, to: [strike_bonus, best_on_squad], when: target == 'squad'}
      - {add: 1, to: strike_bonus, when: target != 'squad'}
  - id: open-bond
    effects:
      - {add: 1, to: bonds}
  - id: empower-eidolon
    effects:
      - {set: entry.copies, to: top_level}
  - id: battlefield-summoning
    effects:
      - {set: level, to: strike_at_start}
  - id: charged-summoning
    effects:
      - {set: level, to: charge_at_start}
  - id: warfare-summoning
    effects:
      - {add: 2, to: strike_bonus, when: just_summoned}
  - id: natural-summoner
    effects:
      - {set: 3, to: power_cost, when: power == 'summoning' and eidolon_level >= 3}
  - id: eidolon-charge-boost
    effects:
      - {add: 1, to: charge_pool}
  - id: eidolon-resilience
    effects:
      - {add: 1, to: defense}
  - id: eidolon-resistance-to-electricity
    effects:
      - {add: 1, to: defense, when: element_dealt == 'electricity'}
  - id: eidolon-resistance-to-fire
    effects:
      - {add: 1, to: defense, when: element_dealt == 'fire'}
  - id: eidolon-resistance-to-frost
    effects:
      - {add: 1, to: defense, when: element_dealt == 'frost'}
  - id: eidolon-skill-boost
    effects:
      - {add: 1, to: rating}
  - id: eidolon-skill-set
    effects:
      - {set: 3, to: skill_count}
  - id: eidolon-stamina
    effects:
      - {add: 1, to: action_pool}
  - id: eidolon-strike-boost
    effects:
      - {add: 1, to: strike_limit}
  - id: eidolon-toughness
    effects:
      - {add: 1, to: wound_circles}
  - id: inferno
    effects:
      - {add: 4, to: [strike_bonus, best_on_individual]}

  - {id: companion, handling: narrative}
  - {id: gate-sense, handling: narrative}
  - {id: magnificent-companion, handling: narrative}
  - {id: soulsmith, handling: narrative}
  - {id: spontaneous-gating, handling: narrative}

  - {id: aura-of-decay, handling: turn-by-turn}
  - {id: aura-of-weakness, handling: turn-by-turn}
  - {id: auto-refresh, handling: turn-by-turn}
  - {id: banishment, handling: turn-by-turn}
  - {id: blindness, handling: turn-by-turn}
  - {id: blink, handling: turn-by-turn}
  - {id: body-drain, handling: turn-by-turn}
  - {id: brighten, handling: turn-by-turn}
  - {id: conjure-darkness, handling: turn-by-turn}
  - {id: dispel, handling: turn-by-turn}
  - {id: eidolon-auto-guard, handling: turn-by-turn}
  - {id: empower, handling: turn-by-turn}
  - {id: guard, handling: turn-by-turn}
  - {id: immediate-imbuement, handling: turn-by-turn}
  - {id: improved-grip, handling: turn-by-turn}
  - {id: leadership, handling: turn-by-turn}
  - {id: life-drain, handling: turn-by-turn}
  - {id: life-transfer, handling: turn-by-turn}
  - {id: magic-vortex, handling: turn-by-turn}
  - {id: nightvision, handling: turn-by-turn}
  - {id: poison, handling: turn-by-turn}
  - {id: poison-cloud, handling: turn-by-turn}
  - {id: power-block, handling: turn-by-turn}
  - {id: quickdraw, handling: turn-by-turn}
  - {id: quicken, handling: turn-by-turn}
  - {id: refresh, handling: turn-by-turn}
  - {id: restore, handling: turn-by-turn}
  - {id: rise-of-the-phoenix, handling: turn-by-turn}
  - {id: shield, handling: turn-by-turn}
  - {id: slow, handling: turn-by-turn}
  - {id: spawn-critters, handling: turn-by-turn}
  - {id: stream-of-power, handling: turn-by-turn}
  - {id: summoning, handling: turn-by-turn}
  - {id: superior-power-control, handling: turn-by-turn}
  - {id: touch-of-decay, handling: turn-by-turn}
  - {id: toxic-blast, handling: turn-by-turn}
  - {id: unbreakable-bond, handling: turn-by-turn}
  - {id: weaken, handling: turn-by-turn}
