#!/usr/bin/env python3
"""Times kiai's odds beside icepool's and dyce's, and checks that the answers agree exactly.

Run it with a Python that can import the peers; it names any that it cannot. All times are CPU
times. Each side starts from nothing and ends with the whole distribution, with no import or
printing, and no answer remembered from the run before.
"""

import argparse
import functools
import gc
import importlib
import json
import multiprocessing
import resource
import signal
import statistics
import subprocess
import sys
import time
import warnings
from fractions import Fraction
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TARGET_MEAN, TARGET_LEAST = 200, 20

# kiai's notation, then icepool's and dyce's, in which d(n) is a new die of n sides.
STANDARD = [
    ("3d6", "3 @ d(6)", "3 @ d(6)"),
    ("4d6kh3", "d(6).highest(4, 3)", "(4 @ P(d(6))).h(slice(-3, None))"),
    ("100d6", "100 @ d(6)", "100 @ d(6)"),
    ("1000d6", "1000 @ d(6)", "1000 @ d(6)"),
    ("100d100", "100 @ d(100)", "100 @ d(100)"),
    ("20d10kh10", "d(10).highest(20, 10)", "(20 @ P(d(10))).h(slice(-10, None))"),
    ("50d20kh25", "d(20).highest(50, 25)", "(50 @ P(d(20))).h(slice(-25, None))"),
    ("100d6kh50", "d(6).highest(100, 50)", "(100 @ P(d(6))).h(slice(-50, None))"),
    ("200d10kl100", "d(10).lowest(200, 100)", "(200 @ P(d(10))).h(slice(100))"),
    ("10d6!", "10 @ d(6).explode(depth=10)", "10 @ explode_n(d(6), n=10)"),
    ("30d10>=7", "30 @ (d(10) >= 7)", "30 @ d(10).ge(7)"),
    ("(1d6)d6", "d(6) @ d(6)", "expand(lambda count: count.outcome @ d(6), d(6))"),
    ("10d6*10d6", "(x := 10 @ d(6)) * x", "(x := 10 @ d(6)) * x"),
]
OTHERS = [
    ("1d20+1d4+5", "d(20) + d(4) + 5", "d(20) + d(4) + 5"),
    ("2d20kh1+5 >= 15", "d(20).highest(2) + 5 >= 15", "((2 @ P(d(20))).h(-1) + 5).ge(15)"),
    ("40d6+30d8+20d12", "40 @ d(6) + 30 @ d(8) + 20 @ d(12)", "40 @ d(6) + 30 @ d(8) + 20 @ d(12)"),
    ("30d10r<3kh10", "d(10).reroll([1, 2], depth='inf').highest(30, 10)", None),
    ("40d8ro1kl20", "d(8).reroll([1], depth=1).lowest(40, 20)", None),
    ("40d10dh10dl10", "d(10).pool(40)[10:30].sum()", None),
    ("4d100kh3", "d(100).highest(4, 3)", None),
    ("40d10kh20cs>=7", "d(10).pool(40).highest(20).keep_outcomes([7, 8, 9, 10]).size()", None),
    ("30d6!", "30 @ d(6).explode(depth=10)", "30 @ explode_n(d(6), n=10)"),
    ("3d100!", "3 @ d(100).explode(depth=10)", "3 @ explode_n(d(100), n=10)"),
    ("10d10!!kh5", "d(10).explode(depth=10).highest(10, 5)", None),
    ("4d6!kh3", "d(6).explode_to_pool(4, depth=10).highest(3).sum()", None),
    ("(10d10)d6", "(10 @ d(10)) @ d(6)", None),
    ("((1d6)d6)d6", "(d(6) @ d(6)) @ d(6)", None),
    ("3d(2d20)", "(2 @ d(20)).map(lambda sides: 3 @ d(sides))", None),
    ("40d6*40d8", "(40 @ d(6)) * (40 @ d(8))", "(40 @ d(6)) * (40 @ d(8))"),
    ("1d100*1d100", "d(100) * d(100)", "d(100) * d(100)"),
    ("50d10/3d6", "(50 @ d(10)) // (3 @ d(6))", "(50 @ d(10)) // (3 @ d(6))"),
]


def memories(package):
    """What empties each cache that the package keeps between calculations."""
    cached = type(functools.cache(int))
    found = []
    for thing in gc.get_objects():
        if isinstance(thing, cached):
            if thing.__module__.startswith(package):
                found.append(thing.cache_clear)
        elif str(type(thing).__module__).startswith(package):
            cache = getattr(thing, "_cache", None)
            if isinstance(cache, dict):
                found.append(cache.clear)
    return found


def measure_peer(package, source, seconds, pipe):
    sys.setrecursionlimit(100_000)
    warnings.simplefilter("ignore")
    names = dict(vars(sys.modules[package]))
    die = names["Die" if package == "icepool" else "H"]
    names["d"] = lambda sides: die(dict.fromkeys(range(1, sides + 1), 1))
    code = compile(source, package, "eval")
    times = []
    while sum(times) < 0.15:
        if len(times) < 2:  # some caches come into being in the first run
            clears = memories(package)
        for clear in clears:
            clear()
        signal.setitimer(signal.ITIMER_PROF, seconds)  # ends this process
        start = time.thread_time()  # the timer makes the process's own clock coarse
        result = eval(code, names)
        times.append(time.thread_time() - start)
        signal.setitimer(signal.ITIMER_PROF, 0)
    weights = {int(value): weight for value, weight in result.items() if weight}
    pipe.send((statistics.median(times), weights))


def run_peer(package, source, seconds):
    """The peer's time and weights, or None if it ran out of time."""
    context = multiprocessing.get_context("fork")
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=measure_peer, args=(package, source, seconds, theirs))
    process.start()
    theirs.close()
    try:
        return ours.recv()
    except EOFError:
        process.join()
        if process.exitcode != -signal.SIGPROF:
            sys.exit(f"{package} failed on {source}")
        return None


def run_kiai(build, expression):
    """The time of the calculation, that of the whole command as JSON, and the chances."""
    alone = float(subprocess.check_output([build / "odds_bench", expression]))
    times = []
    for _ in range(5):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        text = subprocess.check_output([build / "kiai", "odds", expression, "--format", "json"])
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        times.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    chances = {each["value"]: each["p"] for each in json.loads(text)["outcomes"]}
    return alone, statistics.median(times), chances


def agrees(chances, weights):
    total = sum(weights.values())
    return chances == {value: str(Fraction(weight, total)) for value, weight in weights.items()}


def milliseconds(seconds):
    return f"{seconds * 1000:,.0f}" if seconds >= 0.1 else f"{seconds * 1000:.3g}"


def compare(case, peers, options):
    """Prints a row. Returns the ratio to the faster peer, if any ran, and whether all agreed."""
    expression, *sources = case
    alone, whole, chances = run_kiai(options.build, expression)
    cells, times, verdicts = [], [], []
    for package, source in zip(("icepool", "dyce"), sources):
        if package not in peers or source is None:
            cells.append("")
            continue
        # Once it is slower than the other peer, its time no longer matters.
        limit = min([options.seconds] + [max(each, 1) for each in times])
        seconds, weights = run_peer(package, source, limit) or (limit, None)
        times.append(seconds)
        cells.append(("" if weights else "over ") + milliseconds(seconds))
        if weights:
            verdicts.append(agrees(chances, weights))
    ratio = min(times) / alone if times else None
    shown = f"{'' if verdicts else 'over '}{ratio:,.0f}" if ratio else ""
    verdict = "" if not verdicts else "yes" if all(verdicts) else "NO"
    row = [f"`{expression}`", milliseconds(alone), *cells, shown, milliseconds(whole), verdict]
    print("|", " | ".join(row), "|", flush=True)
    return ratio, all(verdicts)


def find_peers():
    peers = []
    for package in ("icepool", "dyce"):
        try:
            print(package, importlib.import_module(package).__version__)
            peers.append(package)
        except ImportError:
            print(f"{package} is not installed, so it is not compared.")
    return peers


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=30, help="when to stop a peer")
    parser.add_argument("--build", type=Path, help="a folder with kiai and odds_bench, built")
    options = parser.parse_args()
    if options.build is None:
        options.build = ROOT / "build"
        subprocess.run([ROOT / "kiai", "--version"], check=True)
        subprocess.run(["cmake", "--build", options.build, "--target", "odds_bench"],
                       check=True, stdout=sys.stderr)
    peers = find_peers()

    print("\n| Case | kiai, ms | icepool | dyce | Times as fast | Whole command, ms | Same answer |")
    print("|---|--:|--:|--:|--:|--:|---|")
    results = [compare(case, peers, options) for case in STANDARD + OTHERS]
    if peers:
        ratios = [ratio for ratio, _ in results[: len(STANDARD)]]
        print(f"\nThe first {len(STANDARD)} cases:")
        for what, figure, target in (
            ("geometric mean", statistics.geometric_mean(ratios), TARGET_MEAN),
            ("least", min(ratios), TARGET_LEAST),
        ):
            print(f"{what} {figure:,.0f} times, target {target}", "MISSED" * (figure < target))
    return 0 if all(agreed for _, agreed in results) else 1


if __name__ == "__main__":
    sys.exit(main())
