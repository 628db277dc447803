# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: mood
entries:
- id: dazzled
  written_from: h68e046bd1
  name: Geblendet
  text: Ziehe beim nächsten Feilschen 2 ab und lege diese Karte dann zurück.
- id: drowsy
  written_from: h384bcc3c0
  name: Schläfrig
  text: Ziehe beim Feilschen 1 ab. Lege diese Karte zurück, wenn ein Händler dich abweist.
