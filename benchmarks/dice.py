"""Dice odds beside icepool, rolling beside the d20 package, and the worst cases.

Usage: python -m benchmarks.dice [odds] [rolls] [limits] [sweep]

Times are CPU time. Exits with 1 if a target is missed.
"""

import contextlib
import json
import random
import subprocess
import sys
from functools import partial
from importlib.metadata import version
from time import process_time

from gamenight import dice
from gamenight.dice._reading.line import parse

ICEPOOL = {
    "100d6": lambda d: doubled(d(6), 100),
    "100d100": lambda d: doubled(d(100), 100),
    "20d20kh10": lambda d: d(20).highest(20, 10),
    "50d10kh10": lambda d: d(10).highest(50, 10),
    # The least depth that leaves out under one in a billion.
    "10d6!": lambda d: doubled(d(6).explode(depth=12), 10),
}
ROLLS = {"d20+5": "d20+5", "4d6kh3": "4d6kh3", "8d6ro1+2d8": "8d6ro1+2d8", "10d6!": "10d6e6"}
HARD_ROLLS = {
    "1000d6": "1000d6",
    "1000d2!": "1000d2!",
    "Nearly 3,000 dice with ten modifiers": "900d6!>2" + "dl1mi2dh1" * 3,
    "A reroll that runs out of throws": "d1000000rr>1",
    "A pool of 160 dice": "{" + ",".join(["d6"] * 160) + "}kh80",
}
HARD_ODDS = ["1000d6", "1000d6!", "1000d6dl1", "500d6+500d8", "1000d100", "100d20!dl1"]
RUNS = 5
SWEPT = 300


def doubled(die, count):
    """`count @ die`, which icepool works out several times faster when it is asked this way."""
    if count == 1:
        return die
    half = doubled(die, count // 2)
    return half + half + die if count % 2 else half + half


def once(library, text):
    """Runs in a new process, so that no cache is warm. Imports are not timed."""
    if library == "icepool":
        import icepool

        # Another shape of each kind, to get its lazy imports out of the way.
        (2 @ icepool.d(3).explode(depth=1) + icepool.d(3).highest(3, 2)).probabilities()
        start = process_time()
        die = ICEPOOL[text](icepool.d)
        chances = dict(zip(die.outcomes(), die.probabilities(), strict=True))
    else:
        dice.odds("2d3!+3d3kh2")
        start = process_time()
        chances = dice.odds(text).distribution
    seconds = process_time() - start
    likeliest = max(chances, key=chances.get)
    print(json.dumps([seconds, likeliest, str(chances[likeliest])]))


def cold(library, text):
    results = []
    while len(results) < RUNS and sum(result[0] for result in results) < 5:
        command = [sys.executable, __file__, "--once", library, text]
        results.append(json.loads(subprocess.check_output(command)))
    seconds, *answer = min(results)
    return seconds, answer


def best(job, calls=1):
    times = []
    for _ in range(RUNS):
        start = process_time()
        for _ in range(calls):
            job()
        times.append((process_time() - start) / calls)
    return min(times)


def heading(*cells):
    print()
    row(*cells)
    row("---", *["---:"] * (len(cells) - 1))


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def odds():
    heading("Odds of", "Game Night", f"icepool {version('icepool')}", "Ratio")
    ratios = []
    for text in ICEPOOL:
        (ours, answer), (theirs, expected) = cold("gamenight", text), cold("icepool", text)
        assert answer == expected, f"The libraries disagree about {text}."
        ratios.append(theirs / ours)
        row(f"`{text}`", f"{ours * 1000:,.1f} ms", f"{theirs * 1000:,.0f} ms", f"{ratios[-1]:.0f}x")
    return min(ratios) >= 10


def rolls():
    import d20

    roller = d20.Roller()

    def rate(roll, text, forget=lambda: None):
        return 1 / best(lambda: (forget(), roll(text).total), 500)

    names = ["Game Night", f"d20 {version('d20')}"]
    heading("Rolls a second", *names, *(f"{name}, text cached" for name in names))
    ahead = True
    for text, spelling in ROLLS.items():
        fresh = (
            rate(dice.roll, text, parse.cache_clear),
            rate(roller.roll, spelling, roller._parse_cache.clear),
        )
        cached = rate(dice.roll, text), rate(roller.roll, spelling)
        ahead &= fresh[0] > fresh[1] and cached[0] > cached[1]
        row(f"`{text}`", *(f"{each:,.0f}" for each in (*fresh, *cached)))
    return ahead


def limits():
    def logged(text):
        parse.cache_clear()
        with contextlib.suppress(dice.DiceError):
            result = dice.roll(text, seed=1)
            str(result), result.to_json()

    heading("Rolled and written out", "Time")
    for name, text in HARD_ROLLS.items():
        row(name, f"{best(partial(logged, text), 5) * 1000:.1f} ms")
    heading("Odds of", "Time", "Result")
    for text in HARD_ODDS:
        start = process_time()
        try:
            result = f"{len(dice.odds(text).distribution):,} totals"
        except dice.DiceError:
            result = "refused"
        row(f"`{text}`", f"{(process_time() - start) * 1000:,.0f} ms", result)
    return True


def large_handful(pick):
    count = pick.choice([1, 2, 5, 10, 20, 30, 50, 100, 200, 400, 1000])
    sides = pick.choice([2, 4, 6, 8, 10, 20, 100, 1000, 10_000, 200_000])
    half, some = sides // 2, pick.randint(1, count)
    modifiers = f"! !>{half} kh{some} kl{some} dl1 dh1 ro1 rr1 ro<{half + 1} mi2 ma{sides - 1}"
    return f"{count}d{sides}" + "".join(pick.choices(modifiers.split(), k=pick.randint(0, 3)))


def sweep():
    """Large expressions at random, to find where the estimate of the work is furthest off."""
    pick, timed = random.Random(0), {"Answered": [], "Refused": []}
    for _ in range(SWEPT):
        shape = pick.choice(["{}"] * 4 + ["({})+{}", "({})*{}", "{{{},{},{}}}kh1"])
        text = shape.format(*(large_handful(pick) for _ in range(3)))
        start, result = process_time(), "Answered"
        try:
            dice.odds(text)
        except dice.DiceError:
            result = "Refused"
        timed[result].append((process_time() - start, text))
    heading("Large odds", "Count", "Median", "9 in 10 within", "Slowest")
    for result, runs in timed.items():
        runs.sort()
        ranked = [runs[int(share * (len(runs) - 1))][0] for share in (0.5, 0.9, 1)]
        times = [f"{seconds * 1000:,.0f} ms" for seconds in ranked]
        row(result, str(len(runs)), *times[:2], f"{times[2]}, `{runs[-1][1]}`")
    return True


if __name__ == "__main__":
    if sys.argv[1:2] == ["--once"]:
        once(*sys.argv[2:])
    else:
        parts = {"odds": odds, "rolls": rolls, "limits": limits, "sweep": sweep}
        met = [parts[name]() for name in sys.argv[1:] or parts]
        sys.exit(0 if all(met) else "A target was missed.")
