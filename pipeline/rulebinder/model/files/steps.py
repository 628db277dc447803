"""The steps of a procedure."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator

from rulebinder.model.files.effects import ValueName
from rulebinder.model.files.record import Id, Name, Record, Text
from rulebinder.model.formulas.dice_notation import DiceNotation, advice_for_dice, read_dice
from rulebinder.model.formulas.expression import Expression, parse_expression

MAX_SIDES = 1000
MAX_EXPLODE_DEPTH = 20
# Even a d4 gets this far only once in a million rolls.
USUAL_EXPLODE_DEPTH = 9

# What may stand beside each verb of a step, apart from `when`.
_STEP_KEYS = {
    "let": {"modified_by", "penalty", "say"},
    "roll": {"sides", "faces", "tally", "reroll", "explode", "explode_depth", "keep_highest", "keep_lowest", "say"},
    "draw": {"from", "reshuffle", "tally", "say"},
    "roll_on": {"tally", "say"},
    "for_each": {"steps"},
    "refuse": set(),
    "again": set(),
    "do": set(),
    "say": set(),
}
_NEEDED_KEYS = {"roll": ("tally",), "draw": ("from", "tally"), "for_each": ("steps",), "again": ("when",)}
_SAMPLES = {"tally": "tally: {total: face}", "from": "from: all"}


def _check_faces(faces: tuple[str, ...]) -> tuple[str, ...]:
    # A page's address lists the faces that were rolled with commas between them.
    if any("," in face for face in faces):
        raise ValueError("a face cannot hold a comma. Put spaces between its words.")
    return faces


FaceTexts = Annotated[tuple[Text, ...], Field(min_length=1, max_length=MAX_SIDES), AfterValidator(_check_faces)]
Formulas = Annotated[dict[ValueName, Expression], Field(min_length=1)]


class Step(Record):
    """One step. It starts with one of `let`, `roll`, `draw`, `roll_on`, `for_each`, `refuse`, `again`, `do`, `say`."""

    let: Formulas | None = None
    """Names, each with the formula for its value."""
    modified_by: ValueName | None = None
    """For `let`: the side whose effects change these values. The step is then told only if one did."""
    penalty: bool = False
    """For `let`: whether the value is something lost, so that an effect which adds 1 to it is shown as −1."""
    sides: Expression | None = None
    """For `roll`: the number of sides on each die."""
    faces: FaceTexts | None = None
    """For `roll`: what each side of the die shows, in numbers or words. List words from the worst to the best."""
    roll: Text | None = None
    """The dice to roll, such as 2d6, 4dF, d66, 1d6! or 4d6kh3; or a formula for how many, with `sides` or `faces`."""
    tally: Formulas | None = None
    """Names, each with a formula of `face` or `card` to add up over the dice or cards. True counts as 1."""
    reroll: Expression | None = None
    """For `roll`: a formula of `face` for the dice that are rolled once more."""
    explode: Expression | None = None
    """For `roll`: a formula of `face` for the dice that each add another die."""
    explode_depth: Annotated[int, Field(ge=1, le=MAX_EXPLODE_DEPTH)] = USUAL_EXPLODE_DEPTH
    """For `roll`: how many dice one exploding die can add. The last counts as it fell."""
    keep_highest: Expression | None = None
    """For `roll`: how many of the highest dice count."""
    keep_lowest: Expression | None = None
    """For `roll`: how many of the lowest dice count."""
    draw: Expression | None = None
    """How many cards to draw. They are not put back."""
    deck: Name | None = Field(default=None, alias="from")
    """For `draw`: a deck that game.yaml names, `all`, or a filter such as `kind:spell`."""
    reshuffle: bool = False
    """For `draw`: whether the cards that earlier steps drew from this deck are shuffled back in first."""
    roll_on: Id | None = None
    """One of the game's tables, whose first column is a die's range. The step gives `face` and `row`."""
    for_each: ValueName | None = None
    """A side. `steps` are taken for each entry in force on it, whose fields are `entry.FIELD`."""
    steps: tuple["Step", ...] | None = None
    """For `for_each`: the steps to repeat."""
    refuse: Name | None = None
    """The rule that the inputs break if `when` holds."""
    again: Name | None = None
    """Why the procedure starts over if `when` holds."""
    do: Id | None = None
    """Another procedure, whose inputs and steps are taken in here."""
    say: Name | None = None
    """A line of the account. It may hold [[links]], {formula}, {formula|die|dice} and {entry}."""
    when: Expression | None = None
    """A formula that must hold for the step to be taken."""

    @field_validator("roll")
    @classmethod
    def _is_dice_or_a_count(cls, roll: str, earlier: ValidationInfo) -> str:
        # A field that had an error of its own is absent from `data`, and one that was left out is None.
        die_is_apart = earlier.data.get("sides", "") is not None or earlier.data.get("faces", "") is not None
        if die_is_apart:
            if read_dice(roll) and roll[0].isdigit():
                raise ValueError("beside 'sides' or 'faces', give only the number of dice, as in 'roll: 2'.")
            parse_expression(roll)
        elif not read_dice(roll):
            advice = advice_for_dice(roll) or "Write dice such as 2d6, or add 'sides' or 'faces' to a number of dice."
            raise ValueError(f"'{roll}' cannot be rolled. {advice}")
        return roll

    @model_validator(mode="after")
    def _has_one_verb(self) -> Self:
        given = {"from" if key == "deck" else key for key in self.model_fields_set}
        if given.isdisjoint(_STEP_KEYS):
            raise ValueError(f"a step starts with one of {', '.join(_STEP_KEYS)}.")
        allowed = {"do"} if self.verb == "do" else {self.verb, "when", *_STEP_KEYS[self.verb]}
        strays = sorted(given - allowed)
        if strays:
            raise ValueError(f"'{strays[0]}' does not go with '{self.verb}'. Start a new step with '- '.")
        for key in _NEEDED_KEYS.get(self.verb, ()):
            if key not in given or (key == "from" and not self.deck):
                sample = f", as in '{_SAMPLES[key]}'" if self.roll or key == "from" else ""
                raise ValueError(f"a '{self.verb}' step needs '{key}'{sample}.")
        return self

    @model_validator(mode="after")
    def _says_each_thing_once(self) -> Self:
        dice = self.dice or DiceNotation(count=0)
        ways_to_keep = [way for way in (self.keep_highest, self.keep_lowest, dice.keep) if way is not None]
        if len(ways_to_keep) > 1:
            raise ValueError("say which dice are kept once: with keep_highest, keep_lowest, or as in 4d6kh3.")
        if self.sides and self.faces:
            raise ValueError("give 'sides' or 'faces', not both.")
        if self.explode and dice.explodes:
            raise ValueError("give 'explode' or a '!' after the dice, not both.")
        if "explode_depth" in self.model_fields_set and not (self.explode or dice.explodes):
            raise ValueError("'explode_depth' needs dice that explode, as in 'explode: face == 6'.")
        return self

    @property
    def verb(self) -> str:
        return next(verb for verb in _STEP_KEYS if verb in self.model_fields_set)

    @property
    def dice(self) -> DiceNotation | None:
        """What `roll` says, unless it is only a number of dice."""
        if self.roll is None or self.sides or self.faces:
            return None
        return read_dice(self.roll)
