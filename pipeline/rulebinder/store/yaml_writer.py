"""YAML that people can read in a diff, and that any reader takes the same way."""

from typing import Any

import yaml
from pydantic import BaseModel

_LINE_WIDTH = 120
_LONGEST_INLINE = 100


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _represent_text(dumper: Any, text: str) -> Any:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


def _represent_list(dumper: Any, items: Any) -> Any:
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=_is_short(items))


def _represent_record(dumper: Any, record: BaseModel) -> Any:
    fields = record.model_dump(exclude_defaults=True, by_alias=True)
    return dumper.represent_mapping("tag:yaml.org,2002:map", fields, flow_style=_is_short(list(fields.values())))


def _is_short(items: Any) -> bool:
    return len(repr(items)) <= _LONGEST_INLINE and not any(isinstance(item, dict | BaseModel) for item in items)


_Dumper.add_representer(str, _represent_text)
_Dumper.add_representer(list, _represent_list)
_Dumper.add_representer(tuple, _represent_list)
_Dumper.add_multi_representer(BaseModel, _represent_record)


def _without_numbers(resolvers: list[tuple[str, Any]]) -> list[tuple[str, Any]]:
    return [(tag, pattern) for tag, pattern in resolvers if not tag.endswith((":int", ":bool", ":float"))]


class _AsTypedDumper(_Dumper):
    """Text is quoted when a resolver would read it as something else, so this one has none for numbers or booleans."""

    yaml_implicit_resolvers = {
        first: _without_numbers(resolvers) for first, resolvers in _Dumper.yaml_implicit_resolvers.items()
    }


def dump_yaml(data: Any, *, as_typed: bool = False) -> str:
    """Keys keep their order. A model is written without the fields that hold their defaults.

    `as_typed` is for data from `parse_yaml`, whose numbers are still strings: they are written without quotes.
    """
    dumper = _AsTypedDumper if as_typed else _Dumper
    return str(yaml.dump(data, Dumper=dumper, sort_keys=False, allow_unicode=True, width=_LINE_WIDTH))
