"""Examples and sheets as HTML. An example is worked out here, and js/engine/ then makes it live."""

from functools import cache, partial
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rulebinder.engine.chart import chart_rows
from rulebinder.engine.compile import program_of
from rulebinder.engine.examples import Example, entry_example, inputs_without, play_example, read_example
from rulebinder.engine.figures import average, label_of
from rulebinder.engine.program import CompiledInput, Program, RunError
from rulebinder.engine.run import Odds, RefusedError, odds, shown_inputs
from rulebinder.engine.sheets import as_setting, sheet_of
from rulebinder.model.files.builds import Build
from rulebinder.model.files.record import Placed
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.display import shown_fields
from rulebinder.model.text.markup import plain_text
from rulebinder.site import urls
from rulebinder.site.browser.examples_data import as_json, link_url
from rulebinder.store.files import RESOURCES


@cache
def _environment() -> Environment:
    loader = FileSystemLoader(RESOURCES / "site_templates" / "examples")
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)


def _render(template: str, game: Game, **values: Any) -> str:
    return _environment().get_template(template).render(values, root=urls.ROOT, url_of=partial(link_url, game))


def example_html(game: Game, body: str) -> str:
    return _example_html(game, read_example(game, body, game.config_place))


def entry_html(game: Game, entry: Entry) -> str:
    example = entry_example(game, entry)
    return _example_html(game, example) if example else ""


def build_html(game: Game, build: Placed[Build]) -> str:
    def summary(entry: Entry) -> tuple[str, str]:
        amounts = [field.words for field in shown_fields(game, entry) if field.spec.unit and not field.spec.hidden]
        return ", ".join(amounts), plain_text(game, entry.text)

    return _render("sheet.html", game, sheet=sheet_of(game, build), summary=summary)


def _example_html(game: Game, example: Example) -> str:
    program, procedure = program_of(game), example.procedure
    faces = list(example.dice or ())
    try:
        chances = odds(program, procedure, example.inputs)
        played, faces = play_example(program, example)
    except RefusedError as error:
        result: dict[str, Any] = {"refusals": error.refusals}
    else:
        without = _odds_without(program, example)
        series = [chances, without] if without and without != chances else [chances]
        result = {
            "refusals": (),
            "played": played,
            "outcome": label_of(procedure, played.outcome),
            "rows": chart_rows(procedure, series),
            "averages": [average(each) for each in series] if procedure.result is not None else [],
            "compared": program.entries[example.compare].name if example.compare else "",
            "needed": bool(example.compare) and not without,
        }
    start = {"game": game.id, "procedure": procedure.id, "inputs": example.inputs, "compare": example.compare}
    settings = [
        (spec.label, _setting(program, spec, example.inputs[spec.name]))
        for spec in shown_inputs(program, procedure, example.inputs)
        if example.inputs[spec.name] != spec.default or (spec.choices and not spec.folded)
    ]
    return _render(
        "example.html", game, example=example, start=as_json(start | {"dice": faces}), settings=settings, **result
    )


def _odds_without(program: Program, example: Example) -> Odds | None:
    try:
        return odds(program, example.procedure, inputs_without(example)) if example.compare else None
    except (RefusedError, RunError):
        return None


def _setting(program: Program, spec: CompiledInput, value: Any) -> str:
    if spec.side:
        return ", ".join(program.entries[key].name for key in value)
    return as_setting(spec, value)
