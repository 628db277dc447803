name: Ilsa Marrow
rules: character
text: A sample character. Ilsa builds up dice behind a burning blade, then spends them all on one [[action:strike]].
choices:
  concept: Lighthouse keeper turned ghost hunter
  passion: compassion
  best-skill: Melee weapons
  second-skill: Perceive
  third-skill: Courage
  traits: [Never leaves a light unlit, Counts everything twice, Owes her life to a stranger]
  powers:
    - resilience
    - resilience
    - stamina
    - strike-boost
    - soulbound-weapon
    - weapon-upgrade
    - blaze
    - elemental-surge
    - refresh
  first-weapon: [fire-aura, shining]
  mark-of-power: Her shadow leans toward the nearest flame
  links: [The crew of the ship that she could not guide home]
  background: Kept the last lamp on the northern cliffs for eleven winters
  story-seed: Someone has lit her lighthouse again
