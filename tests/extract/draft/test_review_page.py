"""`--debug` writes one page with each entry beside its place in the book."""

import io

from PIL import Image

CHARMS = "".join(f"== {name}\n*Cost:* 1\n\nIt keeps the boat dry.\n" for name in ("Fog", "Mend", "Ebb"))
KNOTS = "".join(f"== {name}\n{name} holds a \\<b\\>wet rope.\n" for name in ("Hitch", "Bend", "Splice"))


def test_each_entry_stands_beside_its_place_and_the_doubtful_come_first(browser, draft, typeset):
    marked = CHARMS.replace("== Mend\n*Cost:* 1", "== Mend\n#text(green)[*Cost:* 1]")
    found = draft(typeset(f"= Charms\n{marked}#pagebreak()\n= Knots\n{KNOTS}"), "--debug")
    page = browser.new_page()
    page.goto((found.folder / "debug/index.html").as_uri())
    names = [title.split()[0] for title in page.locator("article h3").all_inner_texts()]
    assert names == ["Hitch", "Bend", "Splice", "Fog", "Mend", "Ebb"]
    assert "It may be prose" in page.locator("article").first.inner_text()
    assert "a <b>wet rope" in page.locator("article").first.inner_text()

    def shows_green(name):
        clipping = page.locator("article", has_text=name).locator(".source a")
        clipping.scroll_into_view_if_needed()
        clipping.locator("img").evaluate("picture => picture.decode()")
        picture = Image.open(io.BytesIO(clipping.locator("span").screenshot())).convert("RGB")
        return any(40 < red < 120 and green > 180 and blue < 110 for _, (red, green, blue) in picture.getcolors(2**24))

    assert shows_green("Mend") and not shows_green("Ebb")
    page.close()


def test_a_text_shows_its_own_lines(draft, tmp_path):
    (tmp_path / "book.md").write_text("# Knots\n\n## Hitch\nIt *holds* well enough.\n\n## Bend\nIt joins two ropes.\n")
    page = (draft(tmp_path / "book.md", "--debug").folder / "debug/index.html").read_text("utf-8")
    assert "<pre>## Hitch\nIt *holds* well enough.</pre>" in page and "It <em>holds</em>" in page
