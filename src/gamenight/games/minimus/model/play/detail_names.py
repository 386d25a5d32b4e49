"""Short names for the detail that a clarifying question asks about, taken from its own words."""

# ruff: noqa: RUF001 (other alphabets are meant)

import re
from itertools import groupby

MAX_NAMES = 3
MAX_WORDS = 3
MAX_LETTERS = 32

_VERBS = """appear appears be carry carrying climb feel feels find get go going got grab happen have
    hear hide hold holding holds jump know left look looking looks lying make makes making notice
    reach see seem seems sitting smell spot standing take tell think use wearing"""
_FILLERS = {
    "en": """a about above across after again against all along already also always am an and any
        anybody anyone anything anywhere are around as at be because been before behind being below
        beneath beside between both but by can close could did do does down during enough even
        ever for from had has have he her here him his how i if in inside into is it its just
        kind like may maybe me might more much must my near nearby nearly now of off ok okay on
        one onto or our ours out outside over perhaps please quite rather really right shall she
        should so some somebody someone something somewhere sort still than that the their them
        then there these they this those through to too toward towards under up upon us very was
        we were what when where whether which while who why will with within would yet you your """
    + _VERBS,
    "de": """aber als am an auch auf aus bei da das dem den der des die diese diesem diesen dieser
        dieses dort du durch ein eine einem einen einer er es etwas für genug gibt habe haben hat
        hier hinter ich im in irgendwo ist jemand kann können könnte man mein meine meinen mich mir
        mit nach neben noch oder schon sehen sehr sein sich sie sind über um und uns unter vom von
        vor war wir wird würde zu zum zur""",
    "es": """a ahí al algo algún alguna alguien allí aquí bastante cerca con de del detrás el en es
        esa ese esta está están este hay la las lo los me mi mis muy o para podría por puede puedo
        que se sobre son su sus tiene todavía un una unas unos ver y ya""",
    "fr": """a à assez au aux avec c ce ces cet cette d dans de derrière des du elle en encore est
        et ici il ils j je l la là le les ma me mes mon on ou par peut peux pour près puis qu que
        quelqu quelque qui sa se ses son sont sous sur t très un une voir y""",
    "it": """a abbastanza al alla ancora c che ci con da dei del della di dietro e è gli ha i il in
        l la le lo mi mia mio molto nel nella o per posso può qualche qualcuno quel quella questa
        questo qui si sono su sul sulla un una uno vicino""",
    "nl": """aan achter bij daar dat de deze die dit door een en er ergens genoeg heeft het hier
        iemand ik in is kan met mijn naar nog of om onder op over te uit van voor zijn zou""",
    "pt": """a algum alguma alguém ali ao aqui as atrás com da das de do dos e é em essa esse esta
        está este eu existe há me meu minha muito na no o os ou para perto pode por posso que são
        se tem um uma""",
    "ru": """а бы в во где есть же за здесь и из или к ли меня мне могу можно мой моя мы на нас
        нибудь над о от по под рядом с там то тут у эта это этот я""",
}
"""In each language, the words that name nothing. Words such as "no" and "without" are not among
them, since a name must not say the opposite of its question."""
FILLERS = {language: frozenset(words.split()) for language, words in _FILLERS.items()}
VERBS = frozenset(_VERBS.split())
BEFORE_A_VERB = frozenset(["can", "could", "did", "do", "does", "might", "should", "will", "would"])
DENIALS = frozenset(["no", "not", "never", "without"])

_PHRASE_END = re.compile(r"[,;:.!?¿¡()\"“”«»„…—、。，！？؟،]")
_ENDING = re.compile(r"(n['’]t|['’](s|re|m|ll|d|ve))$")
_ELISION = re.compile(r"\b(qu|quelqu|[cdjl])['’]", re.IGNORECASE)
_JAPANESE_NOUN = re.compile(r"[ァ-ー]{2,}|[一-鿿]+(?:い[一-鿿]+)?")
_KANA = re.compile(r"[ぁ-ゖ]")
_CHINESE_FILLER = re.compile("有没有|是不是|这里|那里|附近|[这那一][个扇把]|[有吗嗎呢]")


def short_names(question: str) -> list[str]:
    """The likeliest name comes first. The GM picks one, so a poor guess costs nothing.

    >>> short_names("Would that chandelier hold my weight?")
    ['chandelier', 'weight']
    >>> short_names("Gibt es hier eine Hintertür?")
    ['Hintertür']
    """
    if _KANA.search(question):
        names = _JAPANESE_NOUN.findall(question)
    else:
        names = _names_in(_CHINESE_FILLER.sub(",", question))
    return [each for each in dict.fromkeys(names) if len(each) <= MAX_LETTERS][:MAX_NAMES]


def _names_in(question: str) -> list[str]:
    phrases = [each.split() for each in _PHRASE_END.split(_ELISION.sub(r"\1 ", question))]
    words = [word for phrase in phrases for word in phrase]
    known = {
        language: sum(_is_filler(word, fillers) for word in words)
        for language, fillers in FILLERS.items()
    }
    language = max(known, key=known.__getitem__)
    if len(words) > MAX_WORDS and known[language] < 2 and words[0].lower() not in FILLERS[language]:
        # In a language that is not listed, the longest words are the likeliest to name something.
        return sorted(words, key=len, reverse=True)
    fillers = FILLERS[language]
    runs = [
        list(run)
        for phrase in phrases
        for is_filler, run in groupby(phrase, lambda word: _is_filler(word, fillers))
        if not is_filler
    ]
    if runs and words[0].lower() in BEFORE_A_VERB:
        runs[:1] = _without_its_verb(runs[0], words)
    if language == "de" and len(runs) > 1 and runs[0] == words[:1]:
        # A German question begins with its verb.
        del runs[0]
    return [" ".join(part) for run in runs for part in _short_parts(run)]


def _is_filler(word: str, fillers: frozenset[str]) -> bool:
    """Also of "isn't" and "a-t-il", and of whatever has no letter or digit."""
    parts = _ENDING.sub("", word.lower()).split("-")
    is_bare_denial = word.lower() in ("can't", "can’t", "won't", "won’t")
    return is_bare_denial or all(each in fillers or not re.search(r"\w", each) for each in parts)


def _without_its_verb(run: list[str], words: list[str]) -> list[list[str]]:
    """In "Would the rope bear my weight?" a verb ends the first run, and in "Can I swing from the
    rope?" it begins it. The whole run is still offered, in case that is a wrong guess.
    """
    if words[1].lower() in ("i", "we", "he", "she", "they", "it", "you"):
        is_verb = words[2:3] == run[:1]
        return [run[1:]] if is_verb else [run]
    rest = words[words.index(run[-1]) + 1 :]
    verb_follows = bool(rest) and rest[0].lower() in VERBS
    ends_in_verb = len(run) > 1 and not verb_follows and DENIALS.isdisjoint(run)
    return [run[:-1], run] if ends_in_verb else [run]


def _short_parts(run: list[str]) -> list[list[str]]:
    """A long run gives its beginning and its end. A denial stays with what it denies."""
    for index, word in enumerate(run[1:], 1):
        if word.lower() in DENIALS:
            return [run[index:][:MAX_WORDS], run[:index][-MAX_WORDS:]]
    if len(run) > MAX_WORDS:
        return [run[:2], run[-2:]]
    return [run] if run else []
