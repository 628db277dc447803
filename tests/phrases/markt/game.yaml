# The starter game in German, translated by a language model.
format: 1
id: markt
title: Laternenmarkt
description: Motten feilschen auf einem Nachtmarkt um Schätze und müssen vor dem Morgengrauen zu Hause sein.
extends: market
language: de
symbols:
  star: {words: Sterne}
  dazzled: {words: geblendet}
  drowsy: {words: schläfrig}
kinds:
  ware:
    label: Ware
    plural: Waren
    description: Was die Stände verkaufen. Jede Ware hilft dir, zu feilschen oder reich heimzukommen.
    fields:
      cost: {label: Preis, description: "Die Summe, die du beim Feilschen erreichen musst."}
      stall: {label: Stand, labels: {lamps: Lampen, woollens: Wollsachen, sweets: Süßes}}
      worth: {label: Wert, unit: Sterne, unit_one: Stern, description: Was sie im Morgengrauen zählt.}
      leaves_you: {label: Macht dich, reverse: Verursacht durch}
      flavour: {label: Zitat}
  mood:
    label: Laune
    plural: Launen
    description: Was eine lange Nacht mit einer Motte macht.
  moth:
    label: Motte
    plural: Motten
    description: Wer du heute Nacht bist.
    fields:
      charm: {label: Charme}
      flavour: {label: Zitat}
  token:
    label: Marke
    plural: Marken
    description: Sie zählen die Punkte und zeigen, wer begonnen hat.
    fields:
      icon: {label: Bildzeichen}
