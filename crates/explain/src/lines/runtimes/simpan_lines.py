"""Counts and times a program's lines. lines/mod.rs describes it, and sets the constants."""

from __future__ import annotations

import atexit
import os
import sys
import time
from collections.abc import Callable, Iterable

PROBES = 1
TIMER = 1
WIDTH = 1

counts = [0] * PROBES
times = [0.0] * PROBES
current = 0
steps = int(sys.argv[1].split(":")[1]) if sys.argv[1:] else 0
shown: dict[object, str] = {}


def simpan_at(probe: int) -> None:
    """The timer gets its turn as this is entered, while the line before is still the current one."""
    global current, steps
    current = probe
    counts[probe] += 1
    steps -= 1
    if not steps:
        os._exit(3)


def cut(value: object, depth: int) -> object:
    """The start of a value, in what JSON has."""
    if isinstance(value, (int, str)):
        return value[: 4 * WIDTH] if isinstance(value, str) else value
    if isinstance(value, float):
        return value if abs(value) < 1e300 else str(value)
    if depth < 3 and isinstance(value, Iterable) and hasattr(value, "__len__"):
        items = value.items() if isinstance(value, dict) else value
        return [item if type(item) is int else cut(item, depth + 1) for _, item in zip(range(WIDTH), items)]
    return None


def simpan_see(probe: int, variable: int, get: Callable[[], object]) -> int:
    import json

    try:
        text = json.dumps(cut(get(), 0), separators=(",", ":"))
    except (NameError, ValueError):
        return probe
    is_new = shown.get(variable) != text
    if is_new or shown.get((probe, variable)) != text:
        os.write(2, f"\nsimpan-saw {probe} {variable} {current} {text if is_new else ''}\n".encode())
    shown[variable] = shown[probe, variable] = text
    return probe


def report() -> None:
    pairs = " ".join(f"{count}:{int(spent * 1e6)}" for count, spent in zip(counts, times))
    os.write(2, f"\nsimpan-lines {pairs}\n".encode())


def sample() -> None:
    last = reported = time.perf_counter()
    while True:
        time.sleep(0.001)
        now = time.perf_counter()
        times[current] += now - last
        last = now
        if now - reported > 0.25:
            reported = now
            report()


atexit.register(report)
if TIMER:
    import threading

    sys.setswitchinterval(0.001)
    threading.Thread(target=sample, daemon=True).start()
