"""A character or creature made by a game's creation rules."""

from rulebinder.model.files.mechanics import Given
from rulebinder.model.files.record import Id, Name, Placed, Record, Text
from rulebinder.model.text.names import slug


class Build(Record):
    """A YAML file in builds/. Its id is the file's name."""

    name: Name
    """What the character or creature is called."""
    rules: Id
    """The procedure, one with a `sheet`, that it was made by."""
    text: Text = ""
    """A description, in Markdown."""
    choices: Given = {}
    """A value for each of that procedure's inputs."""


def build_id(build: Placed[Build]) -> str:
    return slug(build.place.file.stem)
