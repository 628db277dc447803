"""The pictures that pages show."""

import random

from PIL import Image

from rulebinder.site.content.pictures import Pictures
from rulebinder.store.load import open_game
from support import SMALLEST_GAME, edit


def test_large_pictures_are_scaled_and_an_animation_or_a_damaged_file_is_left_alone(make_game):
    folder = make_game(SMALLEST_GAME)
    edit(folder / "authored/spells.yaml", "name: Ember", "name: Ember\n    art: art.jpg")
    noise = Image.frombytes("RGB", (300, 225), random.Random(1).randbytes(300 * 225 * 3))
    photo = noise.resize((2400, 1800))
    photo.save(folder / "art.jpg")
    photo.save(folder / "map.jpg")
    noise.save(folder / "moving.gif", save_all=True, append_images=[noise.rotate(180)])
    (folder / "cut.jpg").write_bytes((folder / "art.jpg").read_bytes()[:100_000])
    pictures = Pictures(open_game(folder))

    def published(name):
        url = pictures.url_of(name)
        return pictures.files[url[url.index("assets/") :]]

    assert Image.open(published("art.jpg")).size == (800, 600)
    assert Image.open(published("map.jpg")).size == (1600, 1200)
    assert published("moving.gif") == (folder / "moving.gif").read_bytes()
    assert published("cut.jpg") == (folder / "cut.jpg").read_bytes()
