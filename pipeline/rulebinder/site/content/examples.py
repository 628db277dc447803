"""Examples and sheets as HTML. An example is worked out here, and js/engine/ then makes it live."""

from functools import cache, partial
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rulebinder.engine.chart import chart_rows
from rulebinder.engine.compile import program_of
from rulebinder.engine.example_odds import remembered_odds
from rulebinder.engine.examples import Example, entry_example, inputs_without, play_example, read_example
from rulebinder.engine.figures import average, label_of
from rulebinder.engine.program import CompiledInput, Program, RunError
from rulebinder.engine.run import Odds, Play, RefusedError, shown_inputs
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
    if example is None:
        return ""
    return _example_html(game, example)


def build_html(game: Game, build: Placed[Build]) -> str:
    return _render("sheet.html", game, sheet=sheet_of(game, build), summary=partial(_amounts_and_rule, game))


def _amounts_and_rule(game: Game, entry: Entry) -> tuple[str, str]:
    amounts = [field.words for field in shown_fields(game, entry) if field.spec.unit and not field.spec.hidden]
    return ", ".join(amounts), plain_text(game, entry.text)


def _example_html(game: Game, example: Example) -> str:
    program = program_of(game)
    faces = list(example.dice or ())
    try:
        chances = remembered_odds(game, example.procedure, example.inputs)
        played, faces = play_example(program, example)
    except RefusedError as error:
        result: dict[str, Any] = {"refusals": error.refusals}
    else:
        result = _result(game, example, chances, played)
    start = {
        "game": game.id,
        "procedure": example.procedure.id,
        "inputs": example.inputs,
        "compare": example.compare,
        "dice": faces,
    }
    settings = _settings(program, example)
    return _render("example.html", game, example=example, start=as_json(start), settings=settings, **result)


def _result(game: Game, example: Example, chances: Odds, played: Play) -> dict[str, Any]:
    """What the template shows of an example that the rules allow."""
    procedure = example.procedure
    series = [chances]
    compared_name = ""
    is_needed = False
    if example.compare:
        compared_name = program_of(game).entries[example.compare].name
        chances_without = _odds_without(game, example)
        if not chances_without:
            is_needed = True
        elif chances_without != chances:
            series.append(chances_without)
    averages = []
    if procedure.result is not None:
        averages = [average(each) for each in series]
    return {
        "refusals": (),
        "played": played,
        "outcome": label_of(procedure, played.outcome),
        "rows": chart_rows(procedure, series),
        "averages": averages,
        "compared": compared_name,
        "needed": is_needed,
    }


def _odds_without(game: Game, example: Example) -> Odds | None:
    """None if the example cannot be played without the entry that it compares."""
    try:
        return remembered_odds(game, example.procedure, inputs_without(example))
    except (RefusedError, RunError):
        return None


def _settings(program: Program, example: Example) -> list[tuple[str, str]]:
    """The label and the value of each input that is worth telling a reader who has no controls."""
    settings = []
    for spec in shown_inputs(program, example.procedure, example.inputs):
        value = example.inputs[spec.name]
        is_main_choice = spec.choices and not spec.folded
        if value != spec.default or is_main_choice:
            settings.append((spec.label, _setting(program, spec, value)))
    return settings


def _setting(program: Program, spec: CompiledInput, value: Any) -> str:
    if spec.side:
        return ", ".join(program.entries[key].name for key in value)
    return as_setting(spec, value)
