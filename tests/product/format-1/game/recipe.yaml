format: 1
source: book
wording: facts
mentions: {kinds: [weather], words: [dusk]}
drop: [{name: folio, match: '^Page \d+$'}]
errata: [{section: Weather, find: lenghts, replace: lengths, reason: Misspelling.}]
chapters: {sailing: Sailing}
sections:
  - {heading: Weather, chapter: sailing, entries: [{layout: rows, kind: weather}]}
  - {heading: Odds, chapter: sailing, table: {id: tack-odds, title: Tacking}}
