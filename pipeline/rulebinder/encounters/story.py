"""A replay told in plain text."""

from rulebinder.encounters.fight import Fight, Member
from rulebinder.encounters.replay import Replay
from rulebinder.encounters.rules import PlayRules
from rulebinder.encounters.scope import TurnScope
from rulebinder.encounters.slots import in_words
from rulebinder.encounters.steps import StoryLine
from rulebinder.encounters.turns import Played
from rulebinder.engine.program import RunError, errors_at
from rulebinder.engine.wording import plain
from rulebinder.model.formulas.expression import ExpressionError


def story_of(rules: PlayRules, replay: Replay) -> list[str]:
    told = [replay.script["name"], *_details(replay.played[0])]
    round_told = 0
    for number, played in enumerate(replay.played[1:], start=1):
        if played.fight.round != round_told:
            round_told = played.fight.round
            told += ["", f"Round {round_told}"]
        told += [f"{number}. {played.title}", *_details(played)]
    told += ["", "At the end"]
    for member in replay.fight.cast.values():
        told.append(f"   {member.name}: {standing_of(rules, replay.fight, member)}")
    return told


def _details(played: Played) -> list[str]:
    details = [_sentence(line) for line in played.lines]
    for member in played.fight.cast.values():
        changes = [change for change in played.changes if change.member == member.id]
        if changes:
            listed = "; ".join(f"{change.label} {change.before} → {change.after}" for change in changes)
            details.append(f"= {member.name}: {listed}")
    return [f"   {detail}" for detail in details]


def _sentence(line: StoryLine) -> str:
    parts = ["?"] if line.asks else []
    parts.append(plain(line.account.words))
    if line.account.changes:
        parts.append("(" + ", ".join(f"{change.entry.text} {change.amount}" for change in line.account.changes) + ")")
    if line.account.picks:
        parts.append("[" + " ".join(pick.face.text for pick in line.account.picks) + "]")
    return " ".join(filter(None, parts))


def standing_of(rules: PlayRules, fight: Fight, member: Member) -> str:
    """The state that the page shows at a glance."""
    scope = TurnScope(rules, fight)
    parts = []
    for words, tree in rules.status:
        try:
            if scope.for_member(member, tree):
                parts.append(words)
        except ExpressionError as error:
            raise RunError(f"The formula of the status '{words}' fails: {error}") from None
    for slot in rules.state.values():
        with errors_at(slot.place):
            if not slot.folded and scope.for_member(member, slot.shown_when):
                parts.append(f"{slot.label} {in_words(scope, member, slot, member.state[slot.name])}")
    return "; ".join(parts)
