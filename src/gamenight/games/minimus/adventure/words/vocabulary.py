"""The words that make a link, and those that cannot be a name."""

from gamenight.games.minimus.state.map import Feeling, TieKind


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _phrases(text: str) -> list[str]:
    return text.split(", ")


FEELING_VERBS: dict[str, Feeling] = {
    **dict.fromkeys(
        _phrases(
            "like, love, trust, admire, adore, respect, idolise, idolize, cherish, fancy, favour, "
            "favor, desire, dote on, care for, care about, look up to, pine for, long for, "
            "have a crush on"
        ),
        "like",
    ),
    **dict.fromkeys(
        _phrases(
            "dislike, hate, fear, resent, distrust, mistrust, despise, detest, loathe, envy, "
            "scorn, suspect, bully, look down on, have a grudge against, hold a grudge against, "
            "bear a grudge against"
        ),
        "dislike",
    ),
}
DISLIKE_IF_DENIED = _words("like trust stand respect bear")
"""Someone who does not love, or does not hate, may feel anything."""
PASSIVES: dict[str, Feeling] = {
    **dict.fromkeys(_phrases("liked, loved, trusted, admired, adored, respected"), "like"),
    **dict.fromkeys(_phrases("disliked, hated, feared, resented, despised, distrusted"), "dislike"),
}
FEELING_STATES: dict[str, Feeling] = {
    **dict.fromkeys(
        _phrases("fond of, loyal to, devoted to, grateful to, sweet on, smitten with"), "like"
    ),
    **dict.fromkeys(
        _phrases(
            "afraid of, scared of, terrified of, jealous of, envious of, suspicious of, wary of, "
            "angry with, angry at, furious with"
        ),
        "dislike",
    ),
}
TIE_VERBS: dict[str, TieKind] = {
    **dict.fromkeys(
        _phrases("work for, work with, serve, employ, owe, owe money to, blackmail"), "association"
    ),
    **dict.fromkeys(_phrases("court, date, have an affair with"), "romance"),
}
TIE_STATES: dict[str, TieKind] = {
    **dict.fromkeys(
        _phrases(
            "married to, engaged to, betrothed to, in love with, dating, courting, sleeping with, "
            "having an affair with"
        ),
        "romance",
    ),
    **dict.fromkeys(
        _phrases(
            "friends with, allied with, allied to, sworn to, apprenticed to, in debt to, "
            "in league with, working for, working with, blackmailing"
        ),
        "association",
    ),
    "related to": "blood",
}
SHARED_STATES: dict[str, TieKind] = {
    **dict.fromkeys(
        _phrases(
            "married, engaged, betrothed, in love, dating, a couple, having an affair, "
            "husband and wife, tied by romance"
        ),
        "romance",
    ),
    **dict.fromkeys(
        _phrases(
            "related, family, kin, brother and sister, mother and son, mother and daughter, "
            "father and son, father and daughter, tied by blood"
        ),
        "blood",
    ),
    **dict.fromkeys(_phrases("allied, in league, tied by association"), "association"),
}
ROLES: dict[str, TieKind] = {
    **dict.fromkeys(
        _words(
            "mother father parent son daughter child brother sister sibling twin cousin uncle aunt "
            "nephew niece grandmother grandfather grandparent grandson granddaughter grandchild "
            "stepmother stepfather stepson stepdaughter stepbrother stepsister kinsman kinswoman "
            "relative mum mom dad blood"
        ),
        "blood",
    ),
    **dict.fromkeys(
        _words(
            "wife husband spouse lover sweetheart fiancé fiancée fiance fiancee girlfriend "
            "boyfriend betrothed bride suitor widow widower ex romance"
        ),
        "romance",
    ),
    **dict.fromkeys(
        _words(
            "friend ally partner colleague boss employer employee servant apprentice mentor master "
            "teacher student pupil squire bodyguard deputy lieutenant assistant henchman heir "
            "neighbour neighbor landlord landlady tenant creditor debtor informant spy accomplice "
            "comrade shipmate captain advisor adviser steward thrall ward guardian client patron "
            "associate contact association affiliation"
        )
        | {"right hand", "right hand man", "brother in law", "sister in law", "blood brother"}
        | {"mother in law", "father in law", "son in law", "daughter in law"},
        "association",
    ),
}
FOES = _words("enemy rival foe nemesis")
ROLE_ADJECTIVES = _words(
    "old older oldest elder eldest young younger youngest little big baby twin half step foster "
    "great adopted only first second best close good childhood former ex late estranged secret "
    "sworn bitter trusted loyal long lost illegitimate bastard business real true new own"
)

TRADES = _words(
    "actor actress alchemist apothecary apprentice archaeologist archer artist baker banker barber "
    "bard barkeep bartender beekeeper biologist blacksmith bodyguard botanist brewer butcher "
    "butler captain carpenter chaplain chef chemist clerk cleric constable cook courier cowboy "
    "dancer deckhand deputy detective diplomat diver doctor driver druid engineer explorer farmer "
    "farmhand fighter fisher fisherman gambler gardener governess guard guide gunner gunslinger "
    "hacker healer herbalist historian hunter innkeeper inspector inventor journalist judge knight "
    "lawyer librarian mage maid mason mechanic medic mercenary merchant midwife miller miner "
    "minstrel monk musician navigator nun nurse officer painter peddler photographer physician "
    "pilot poet priest priestess professor rancher ranger reporter sailor scholar scientist scout "
    "scribe secretary sergeant servant shepherd shepherdess sheriff shopkeeper singer skald smith "
    "soldier squire steward stoker student surgeon tailor teacher technician tracker trader "
    "trapper valet veteran vicar waiter waitress warrior weaver wizard writer"
)
TRADE_ADJECTIVES = _words(
    "a an the old young retired chief head junior senior travelling traveling wandering village "
    "town city country court palace temple ship station caravan army field police security "
    "science family school night sea river local"
)

SHORT_TITLES = _phrases("Mr, Mrs, Ms, Dr, St, Col, Capt, Lt, Sgt, Prof, Rev, Fr, Gen, Insp")
TITLES = {each.casefold() for each in SHORT_TITLES} | _words(
    "mr mrs ms miss dr doctor sir dame lord lady king queen prince princess duke duchess count "
    "countess baron baroness jarl earl captain sergeant lieutenant colonel major general admiral "
    "commander constable inspector detective sheriff judge mayor professor father mother brother "
    "sister aunt uncle granny old young big little master madam madame saint st chief agent the"
)
TITLES_OF_WIVES = _words("mrs miss ms lady madam madame young little")
"""With one of these, a name may well be somebody else's than without."""
PARTICLES = _words("of the de du da di del della van von der den la le al el ibn bin ap af y")

DETERMINERS = _words("a an the his her their its my your our some any no this that these those")
FUNCTION_WORDS = DETERMINERS | _words(
    "i you he she it we they me him them us who what which where when why how whoever everyone "
    "everybody everything someone somebody something anyone anybody anything nobody none nothing "
    "one all both each either neither every most many few other others another and but or nor if "
    "then so yet as at by for from in into on to with without after before while until unless "
    "because since though although maybe perhaps also only even just now later meanwhile here "
    "there yes not never always sometimes often is are was were be has have had does do did "
    "can could would should must might secretly openly still suddenly finally"
)
NOT_NAMES = _words(
    "people folk men women children family town village city crowd players player characters party "
    "pcs npcs gm god gods fate fortune luck death life time money gold power love war peace nature "
    "magic music wine beer ale mead food gossip history misery rain winter spring autumn fire "
    "whisky whiskey rum gin coffee tea chess poker jazz opera shakespeare bach mozart "
    "monday tuesday wednesday thursday friday saturday sunday christmas easter yule halloween "
    "english french latin greek german spanish paris london rome "
    "age looks look appearance description personality voice accent quirk motive motivation "
    "location locations place places setting tone mood idea ideas todo tip hint hook hooks twist "
    "reminder remember important warning example background backstory summary overview status "
    "occupation job home tags aliases date author props handouts rules items clues clue rumours "
    "rumors timeline misc treasure loot reward rewards name note notes tbd title question factions"
)
"""Words that notes often begin a line with, or capitalise, and that are nobody."""
NAMES_THAT_ARE_WORDS = _words(
    "will may mark rose hope grace faith joy bill pat sue rob jack dot art ash dawn june april "
    "summer sky rain reed wood stone hunter smith baker cook miller fisher king page chase grant "
    "frank earnest rich ray bob nick penny ruby pearl amber ivy holly lily daisy violet iris "
    "robin wren fox wolf bear crow raven hawk sugar brown black white grey gray green red gold "
    "long short strong swift sharp frost snow storm flint moss brook river hill hall bell guy "
    "don drew wade lance pike cliff glen dale heath clay sandy rusty max ward cross west north"
)
NAMES_IN_S = _words(
    "james charles ines agnes hans lars miles giles jules moses niels nils anders jens mats "
    "frances dolores mercedes ulysses hermes hades achilles jacques yves rhys gladys jones "
    "holmes hobbes wes les mads"
)
