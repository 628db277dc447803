"""What a designer can say about a file as it is imported."""

from dataclasses import dataclass
from typing import Literal

# What may be done to the entries that other files brought.
Mode = Literal["add", "update", "replace"]


@dataclass(frozen=True, slots=True)
class ImportOptions:
    """`part` picks a worksheet, or a list in a JSON or YAML file. `name_column` and `id_column` are headers."""

    part: str = ""
    name_column: str = ""
    id_column: str = ""
    encoding: str = ""
    html: bool = False
    links: bool = True
    mode: Mode = "add"
