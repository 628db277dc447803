"""The English words that tell a game's term from ordinary prose. None of them belongs to any one game."""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ONE_LETTER_WORDS = _words("A I")

# What a statistic has or takes part in, when named after it.
MEASURES = _words(
    "bonus bonuses penalty penalties modifier modifiers score scores value values rating ratings roll rolls check "
    "checks total totals stat stats points loss challenge contest test save"
)
VERBS_OF_CHANGE = _words(
    "is are was cannot can drops falls rises returns increases decreases reduces lowers adds applies counts equals "
    "becomes stays does doubles exceeds beats reaches"
)
CLAUSE_OPENERS = _words("until while when whenever against and vs versus if unless for per this")
_LINKING_WORDS = _words(
    "and or nor but vs versus plus minus to of by for from with at in on as than until when whenever if unless "
    "against per this that each instead during before after then the x"
)
# `A can` may be a tin.
NEVER_AFTER_ARTICLE = (_LINKING_WORDS | VERBS_OF_CHANGE) - {"can"}
# What may follow `a` and a statistic's name without making the two an everyday thing.
AFTER_A_STATISTIC = (MEASURES | NEVER_AFTER_ARTICLE) | _words(
    "equal higher lower greater less above below over under up boost buff debuff drain gain increase decrease "
    "reduction damage cost requirement attack saving based"
)

# Things that are told apart by a letter.
LETTERED_THINGS = _words(
    "plan option point vitamin grade type class section appendix figure table exhibit letter key row column side "
    "team group player room area zone part phase step model series block gate wing sector chapter act volume deck "
    "pile door site size rank tier an"
)
PLACE_WORDS = _words("of at to in on near from by for")

POSSESSIVE = re.compile(r"your|its|their|his|her|my|our|whose|own|\w+['’]s|\w+s['’]", re.IGNORECASE)
# The stems of verbs that act on a statistic.
_CHANGE = (
    "add|subtract|gain|los|rais|lower|increas|decreas|reduc|boost|drain|doubl|halv|ignor|roll|reroll|us|spend|restor|"
    "compar|exceed|beat|appl|improv|regain|test"
)
_AMOUNT = r"\d|bonus(?:es)?|penalt(?:y|ies)|modifiers?|points?|equal|added|applies|apply|it"
# Words that lead to a statistic, as in `reroll the`, `highest` and `2 points of`.
INTRODUCTION = re.compile(
    rf"(?:\b(?:{_CHANGE})(?:e|es|s|ed|ing|y|ies)?(?: the)?"
    r"|\b(?:no|more|less|higher|highest|lowest|low|high|base|total|current|listed|printed|maximum|minimum|half|twice"
    r"|extra|enough|per|against|than|target|enemy|plus|minus)"
    rf"|(?:{_AMOUNT}|\b(?-i:[A-Z]{{2,5}})) (?:to|of|from|on)) +$",
    re.IGNORECASE,
)
