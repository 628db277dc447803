name: Cinder Moths
rules: eidolon
text: A sample [[term:eidolon]]. The moths smother a foe's sight, then strike from the smoke.
choices:
  level: 1
  type: swarm
  skills: [Quickness]
  home: A forest that has always been burning
  entrance: [Sparks drift up from the ground, The air tastes of ash]
  powers:
    - eidolon-resilience
    - eidolon-toughness
    - eidolon-stamina
    - eidolon-stamina
    - blindness
    - shadow-strike
    - firestorm
  weakness: vulnerable-to-frost
  summoner-powers: [open-bond, summoning, empower-eidolon, charged-summoning]
