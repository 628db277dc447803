kind: mark
entries: [{name: Speed, form: abbreviation, short: [SP], "on": [dinghy]}]
tables: [{id: tides, title: Tides, rows: [[Hour, Tide], ["1:30", High]]}]
