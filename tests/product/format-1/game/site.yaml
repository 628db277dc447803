synonyms: [[boat, ship]]
quick_reference: [{title: Weather, text: "Mind the [[Gale]].", entries: "kind:weather"}]
diagram: boat:wren
