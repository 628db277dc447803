# yaml-language-server: $schema=../../schemas/site.schema.json
synonyms:
  - [strike, attack, hit]
  - [wound, damage, injury, hurt, harm]
  - [wound circles, health, hit points, hp]
  - [heal, cure, mend, restore]
  - [remove, cure, cleanse, dispel, get rid]
  - [revive, resurrect, raise, bring back]
  - [defeated, dead, die, killed, knocked out, unconscious, downed, fallen, ko]
  - [ally, friend, teammate, companion, partner, party]
  - [foe, enemy, opponent, adversity, monster, npc, villain]
  - [conflict, fight, combat, battle, encounter]
  - [defense, defence, armor, armour, ac]
  - [guard, protect, shield, block, defend, cover]
  - [eidolon, summon, pet, familiar, minion]
  - [summon, call, conjure]
  - [condition, status, debuff, ailment, affliction]
  - [power, spell, ability, magic]
  - [goal, objective, task]
  - [gm, game master, dm, referee, narrator]
  - [electricity, electric, lightning, shock, thunder]
  - [fire, flame, burn]
  - [frost, ice, cold, freeze]
  - [immune, immunity, prevent]
  - [switch, swap, change]
  - [regain, recover, refill, replenish]
  - [raise, increase, boost, improve, more, extra]
  - [lower, reduce, decrease, fewer]
  - [steal, drain, leech, siphon]
  - [help, assist, aid, support]
  - [flee, escape, retreat, run away]
  - [surrender, give up, concede, yield]
  - [reroll, roll again, retry]
  - [advancement, level up, experience, xp]
  - [capacity, maximum, max, limit, cap]
  - [multiple, several, many]
  - [diseased, sick, ill, infect]
  - [poison, venom, toxin]
  - [hex, curse]
  - [weapon, sword, blade]

quick_reference:
  - title: On your turn, one action
    entries: kind:action group:turn
  - title: Acting together
    entries: kind:action group:combined
  - title: Free actions
    entries: kind:action group:free
  - title: Conditions
    text: No Condition stacks with itself.
    entries: kind:condition
