# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kinds:
  cargo:
    card: true
    fields:
      weight:
        type: number
