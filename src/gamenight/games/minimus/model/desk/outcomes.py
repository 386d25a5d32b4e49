"""An outcome in words. People often begin one with the words that its result has already."""

import re

from gamenight.games.minimus.model.wording import sentence
from gamenight.games.minimus.state.desk import Result

ANSWERS: dict[Result, str] = {
    "no": "No",
    "no_and": "No, and furthermore",
    "yes_but": "Yes, but",
    "yes": "Yes, at last",
    "open": "Left open",
}


def _lead(answer: str, joiners: str) -> re.Pattern[str]:
    """Matches "Yes, but", or any part of it. The "No" of "No one comes" is not such a part."""
    gap = r"(?:[\s,.:;…—–!]|-(?!\w))"
    whole_word = r"(?![\w'’]|-\w)"
    answered = rf"{answer}(?=\s*(?:[,.:;…—–!]|-(?!\w)|$)|\s+(?:{joiners})\b)"
    return re.compile(rf"(?i){gap}*(?:(?:{answered}|(?:{joiners}){whole_word}){gap}*)*")


_LEADS = {"yes_but": _lead("yes", "but"), "no_and": _lead("no", "and|furthermore")}
_NEVER_A_NAME = re.compile(
    r"(?:The|An?|He|She|It|They|We|You|His|Her|Its|Their|There|Now|Only|Nobody|No)\b(?= [a-z])"
)


def without_lead(result: Result, text: str) -> str:
    """What follows "Yes, but" or "No, and furthermore".

    >>> without_lead("yes_but", "But the guard saw"), without_lead("no_and", "No, and it rains")
    ('the guard saw', 'it rains')
    """
    text = text.strip()
    if result in _LEADS and (lead := _LEADS[result].match(text)):
        text = text[lead.end() :]
        if _NEVER_A_NAME.match(text):
            text = text[0].lower() + text[1:]
    return text


def outcome_in_words(question: str, result: Result, text: str) -> str:
    """The scene's closing question and its answer, as the table reads them.

    >>> outcome_in_words("Does she get in?", "yes_but", "the guard saw her face")
    'Does she get in? Yes, but the guard saw her face.'
    >>> outcome_in_words("", "no", "")
    'Did it work? No.'
    """
    text = without_lead(result, text)
    if result == "open":
        return text and sentence(text)
    answer = ANSWERS[result]
    if result in _LEADS:
        answer = f"{answer} {text}" if text else f"{answer}…"
    elif re.match(rf"(?i){result}\b", text):
        answer = text[0].upper() + text[1:]
    else:
        answer = f"{answer}. {text}"
    return f"{sentence(question.strip() or 'Did it work?')} {sentence(answer)}"
