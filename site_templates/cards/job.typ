// What Python asks for. It arrives as data, so nothing that a card says is ever read as Typst.
#let job = json("job.json")
#let fonts = ("Libertinus Serif", ..job.fonts)
