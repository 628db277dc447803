# yaml-language-server: $schema=../../../schemas/ghostfield/power.entries.schema.json
kind: power
entries:
  - id: soulbound-weapon
    written_from: hb7d07fe8d
    text: |
      Each time you take this [[Power]], you bond with 1 weapon or artifact, by spiritual or demonic means. It starts
      with 1 slot, which can hold 1 [[chapter:weapons#weapon-effects|weapon effect]].
    search_terms: [magic weapon, get a weapon, enchanted sword, signature weapon, artifact, bond with an item]

  - id: weapon-upgrade
    written_from: h5d79d2668
    text: |
      Each of your [[Soulbound Weapon]]s gains 1 effect slot.
    search_terms: [more weapon slots, extra effect slot, improve my weapon, add a socket, more enchantments]

  - id: soulsmith
    written_from: hbeacef2f9
    text: |
      Fill or change the effects in the slots of a [[Soulbound Weapon]], yours or an ally's.

      - The ritual takes 1 [[Scene]], and you get no [[chapter:scenes#ending-a-scene|Scene benefits]] from it.
      - The effects that you place may fill no more slots than your level in this [[Power]].
      - You cannot alter a weapon that has [[Ultimate Weapon]] unless the GM expressly permits it.
    search_terms: [change weapon effects, enchant, reforge, craft a weapon, blacksmith, swap enchantments]
    excuses:
      "2": The source only counts off levels as an example.
      "3": The source only counts off levels as an example.

  - id: quickdraw
    written_from: h73a7ca341
    text: |
      As your turn starts in a [[Conflict]], you may [[action:switch-soulbound-weapon|switch Soulbound Weapons]] without
      using your action.
    search_terms: [free weapon swap, switch weapons without an action, fast draw, change weapons instantly]

  - id: improved-grip
    written_from: hd3f8a7d52
    text: |
      You may refuse when the GM would [[term:awesome-tokens|disarm]] you of your [[Soulbound Weapon]]s. If you refuse,
      you do not get the roll for dice that being disarmed gives.
    search_terms: [cannot be disarmed, prevent disarm, keep my weapon, hold on to a weapon, disarm immunity]

  - id: immediate-imbuement
    written_from: h8c9aa8a65
    text: |
      You can use [[Soulsmith]] quickly.

      - **In a [[Conflict]]:** it takes 1 action for each slot involved. To work on an ally's [[Soulbound Weapon]], you
        must both spend the action.
      - **Outside one:** you may change 1 effect in each [[term:scene|Character Scene]] without losing your
        [[chapter:scenes#ending-a-scene|Scene benefits]].

      **Taken twice:** it takes just 1 action for any number of slots, and outside a Conflict you may change every
      effect without losing those benefits.
    search_terms:
      [enchant in combat, change weapon effects mid fight, fast soulsmith, quick reforge, instant enchantment]
