# yaml-language-server: $schema=../../../schemas/ghostfield/passion.entries.schema.json
kind: passion
entries:
  - id: anger
    written_from: h49c60834b
    text: |
      Aggression has built up inside you. Gain 1 [[term:charge-pool|Charge die]] whenever a foe:

      - makes a [[Strike]] against you, hit or miss;
      - inflicts 1 or more [[chapter:conflicts#conditions|Conditions]] on you.
    search_terms: [rage, fury, charge when attacked, aggression, wrath, charge when given a condition]

  - id: doubt
    written_from: hd9d2ddc52
    text: |
      You think too little of yourself. When your [[Strike]] or [[Achievement]] fails, keep the
      [[term:charge-pool|Charge dice]] that you spent on it.
    search_terms: [keep charge dice on a miss, refund charge, insecure, low confidence, self esteem, failed roll refund]

  - id: glory
    written_from: hd2b73c91b
    text: |
      You live for victories and great deeds.

      - Gain 2 [[term:charge-pool|Charge dice]] whenever you deal the [[term:wound-circles|Wound]] that defeats a foe.
      - If that was the last foe in the [[Conflict]], keep all your Charge dice afterward, these 2 included.
      - Wounds that your [[Eidolon]]s deal do not count.
    search_terms: [charge on a kill, finishing blow, killing blow, victory, pride, fame, defeat the last enemy]

  - id: vengeance
    written_from: h1dad4311b
    text: |
      One NPC, your nemesis, wronged you, and you mean to make them pay. Gain 1 [[term:charge-pool|Charge die]] when a
      [[Conflict]] starts, and 1 for each [[term:wound-circles|Wound]] that you take.

      If any foe is of your nemesis's faction, gain instead:

      - 2 Charge dice, with allies beside you;
      - 3 Charge dice, facing them alone.
    search_terms: [revenge, nemesis, grudge, vendetta, sworn enemy, start a fight with charge, payback]

  - id: bloodlust
    written_from: he2cd5d725
    text: |
      You enjoy causing pain. Gain 1 [[term:charge-pool|Charge die]] for each [[term:wound-circles|Wound]] dealt to a
      foe.
    search_terms: [charge when i deal damage, sadist, berserker, love of violence, charge for wounding, bloodthirsty]

  - id: compassion
    written_from: ha6c19a0b2
    text: |
      Other people matter deeply to you. Gain 1 [[term:charge-pool|Charge die]] whenever a [[Strike]] wounds an ally,
      even if you take the [[term:wound-circles|Wounds]] in their place.
    search_terms: [charge when an ally is hurt, empathy, caring, kindness, protector, friend takes damage]

  - id: fear
    written_from: hed8d1bb80
    text: |
      Fear rules you. When each [[Conflict]] starts, pick 1 of your foes to be afraid of. Gain 1
      [[term:charge-pool|Charge die]] whenever that foe:

      - earns an [[term:awesome-tokens|Awesome Token]] from a [[Maneuver]];
      - makes a [[Strike]] against you or an ally, hit or miss.
    search_terms: [afraid, scared, terror, dread, pick a foe to fear, phobia]

  - id: love
    written_from: heac8d07f5
    text: |
      You love another player character, who need not love you back. Gain 1 [[term:charge-pool|Charge die]]:

      - whenever a foe makes a [[Strike]] against them, hit or miss;
      - for each [[term:wound-circles|Wound]] that they take, even if you take it in their place.
    search_terms: [romance, loved one, crush, devotion, charge when my partner is attacked, beloved]

  - id: self-loathing
    written_from: hb0db6e885
    text: |
      Part of you disgusts you, though that need not mean a wish to die. Whenever you take
      [[term:wound-circles|Wounds]], gain 2 [[term:charge-pool|Charge dice]] for each.
    search_terms: [charge when i take damage, self hatred, masochist, guilt, shame, charge when wounded]
