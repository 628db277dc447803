"""Examples and sheets as HTML. An example is worked out here, and js/engine/ then makes it live."""

from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rulebinder.engine.chart import ChartRow, Lead, chart_rows, lead_of
from rulebinder.engine.compile import program_of
from rulebinder.engine.examples import (
    Example,
    entry_example,
    inputs_in_effect,
    pinned_inputs,
    read_example,
    shown_inputs,
    without_entry,
)
from rulebinder.engine.figures import average, label_of, percent
from rulebinder.engine.machine import RefusedError
from rulebinder.engine.odds import Odds
from rulebinder.engine.program import FaceValue, Program, RunError, Values, Words
from rulebinder.engine.remembered import remembered_chances, remembered_play
from rulebinder.engine.sheets import as_setting, sheet_of
from rulebinder.engine.wording import AccountLine, account
from rulebinder.model.files.builds import Build
from rulebinder.model.files.record import Placed
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.display import shown_fields
from rulebinder.model.text.markup import plain_text
from rulebinder.model.text.symbols import symbols_in_words
from rulebinder.site import urls
from rulebinder.site.browser.examples_data import as_json, link_url, markup_by_text, text_html
from rulebinder.site.phrases import template_functions
from rulebinder.store.files import RESOURCES


@dataclass(frozen=True, slots=True)
class WorkedExample:
    """What the page shows of an example that the rules allow. `compared` is the name of the entry that it compares."""

    outcome: str
    outcome_label: str
    lines: list[AccountLine]
    dice: list[FaceValue]
    rows: list[ChartRow]
    lead: Lead | None
    compared: str
    odds_aside: str
    play_aside: str


@cache
def _environment() -> Environment:
    loader = FileSystemLoader(RESOURCES / "site_templates" / "examples")
    return Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # It takes longer than it saves.
    )


def render_example(template: str, game: Game, **values: Any) -> str:
    values |= template_functions(game.phrasebook)
    return _environment().get_template(template).render(values, root=urls.ROOT, url_of=partial(link_url, game))


def example_html(game: Game, body: str) -> str:
    return worked_html(game, read_example(game, body, game.config_place))


def entry_html(game: Game, entry: Entry) -> str:
    example = entry_example(game, entry)
    if example is None:
        return ""
    return worked_html(game, example)


def build_html(game: Game, build: Placed[Build]) -> str:
    sheet = sheet_of(game, build)
    builder_url = urls.builder_url(game, build.value.rules)
    summary = partial(_amounts_and_rule, game)
    return render_example("sheet.html", game, sheet=sheet, builder_url=builder_url, summary=summary)


def _amounts_and_rule(game: Game, entry: Entry) -> tuple[str, str]:
    amounts = [field.words for field in shown_fields(game, entry) if field.spec.unit and not field.spec.hidden]
    return ", ".join(amounts), plain_text(game, entry.text)


def worked_html(game: Game, example: Example) -> str:
    program = program_of(game)
    worked = None
    refusals: list[tuple[Words, ...]] = []
    try:
        worked = work_out(game, example)
    except RefusedError as error:
        refusals = list(dict.fromkeys(refusal.words for refusal in error.refusals))
    start = {
        "game": game.id,
        "procedure": example.procedure.id,
        "inputs": example.inputs,
        "pinned": pinned_inputs(program, example),
        "compare": example.compare,
        "dice": worked.dice if worked else example.dice or [],
    }
    markup = markup_by_text(game)
    return render_example(
        "example.html",
        game,
        example=example,
        title=text_html(game, example.title),
        start=as_json(start),
        settings=_settings(program, example),
        worked=worked,
        refusals=refusals,
        marked=lambda text: markup.get(text, text),
        spoken=partial(symbols_in_words, game),
    )


def work_out(game: Game, example: Example) -> WorkedExample:
    """As js/engine/page/work.js and result.js do for each state that a reader gives it. Raises RefusedError."""
    program, procedure = program_of(game), example.procedure
    inputs = inputs_in_effect(program, example)
    chances = remembered_chances(game, procedure, inputs)
    played, dice = remembered_play(game, example)

    series = [chances.outcomes]
    compared = program.entries[example.compare].name if example.compare else ""
    play_aside = ""
    without = _odds_without(game, example, inputs) if compared else chances.outcomes
    if without is None:
        play_aside = game.phrase("Without {name}, this is not allowed.", name=compared)
    elif without != chances.outcomes:
        series.append(without)
        if not procedure.rolls_dice:
            [only_outcome] = without
            outcome = label_of(procedure, only_outcome)
            play_aside = game.phrase("Without {name}: {outcome}.", name=compared, outcome=outcome)

    rows = chart_rows(procedure, series)
    asides = []
    if procedure.result is not None:
        asides.append(_averages_in_words(game, series))
    if any(row.is_rare for row in rows):
        asides.append(game.phrase("Rarer results are in the table."))
    if chances.at_depth_limit:
        share = percent(chances.at_depth_limit)
        asides.append(
            game.phrase(
                "In {percent} of rolls a die explodes to its limit, and the last counts as it fell.", percent=share
            )
        )
    return WorkedExample(
        outcome=played.outcome,
        outcome_label=label_of(procedure, played.outcome),
        lines=account(program, played.events),
        dice=dice,
        rows=rows,
        lead=lead_of(procedure, series, game.phrasebook),
        compared=compared,
        odds_aside=" ".join(asides),
        play_aside=play_aside,
    )


def _averages_in_words(game: Game, series: list[Odds]) -> str:
    if len(series) == 1:
        return game.phrase("Average {average}.", average=average(series[0]))
    with_it, without = map(average, series)
    return game.phrase("Average {average}, and without it {without}.", average=with_it, without=without)


def _odds_without(game: Game, example: Example, inputs: Values) -> Odds | None:
    """None if the example cannot be played without the entry that it compares."""
    others = without_entry(example.procedure, inputs, example.compare)
    try:
        return remembered_chances(game, example.procedure, others).outcomes
    except (RefusedError, RunError):
        return None


def _settings(program: Program, example: Example) -> list[tuple[str, str]]:
    """The label and the value of each input that is worth telling a reader who has no controls."""
    settings = []
    for spec in shown_inputs(program, example):
        value = example.inputs[spec.name]
        is_main_choice = spec.choices and not spec.folded
        if spec.side and value != spec.default:
            settings.append((spec.label, ", ".join(program.entries[key].name for key in value)))
        elif value != spec.default or is_main_choice:
            settings.append((spec.label, as_setting(spec, value, program.phrasebook)))
    return settings
