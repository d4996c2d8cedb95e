"""The page's speed in Chromium, on a phone's viewport: `python3 run.py long page [PART...]`."""

import argparse
import gzip
import itertools
import json
import re
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from playwright.sync_api import Locator, sync_playwright

import canfield
from benchmarks.veteran import veteran_records
from canfield.advice.deals.grades import scale_for
from canfield.app.saves.records import VERSION
from canfield.app.saves.settings import DEFAULTS
from canfield.cli.site import SITE
from canfield.core.variants import VARIANTS
from tests.browser.host import Host
from tests.browser.player import PHONE, Player
from tests.support import wander
from tools import chromium
from tools.node import WEB

PROBES = (Path(__file__).parent / "probes.js").read_text(encoding="utf-8")
RUNTIME = WEB / "node_modules/@micropython/micropython-webassembly-pyscript"
BARE_PAGE = """<!doctype html><script type="module">
import { loadMicroPython } from "./micropython.mjs";
(await loadMicroPython()).runPython("pass");
document.documentElement.dataset.ready = "";
</script>"""
VISITS = 21
GLANCE_MS = 100

Visit = Callable[..., Player]
LAPTOP = {"viewport": {"width": 1366, "height": 768}}


def p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


def throttle(player: Player, rate: int) -> None:
    player.cdp.send("Emulation.setCPUThrottlingRate", {"rate": rate})


def visit_times(player: Player, address: str, rate: int = 1) -> dict[str, float]:
    """In a new tab, as on a real return visit, with the player's own tab away from the site."""
    player.page.goto("about:blank")
    tab = Player(player.context, player.host)
    throttle(tab, rate)
    tab.page.wait_for_timeout(500)
    tab.page.goto(address, wait_until="commit")
    times = dict(tab.page.evaluate("probe.started"))
    tab.page.wait_for_timeout(500)
    tab.page.close()
    return times


def installed(player: Player) -> Player:
    player.open("#deal=3").installed()
    player.play("6C:f")
    return player


def start_up(visit: Visit) -> None:
    player = installed(visit())
    folder = player.host.site.parent
    for name in ("micropython.mjs", "micropython.wasm"):
        shutil.copy(RUNTIME / name, folder)
    (folder / "bare.html").write_text(BARE_PAGE, encoding="utf-8")
    addresses = (f"{player.host.origin}/games/bare.html", player.host.address)
    for rate in (1, 4):
        runs = [[visit_times(player, each, rate) for each in addresses] for _ in range(VISITS)]
        bare, painted, ready = (
            statistics.median(run[page][moment] for run in runs)
            for page, moment in ((0, "ready"), (1, "painted"), (1, "ready"))
        )
        print(
            f"Return visit at {rate}×: painted {painted:.0f} ms, playable {ready:.0f} ms; "
            f"bare MicroPython {bare:.0f} ms; ratio {ready / bare:.2f}"
        )


def languages(visit: Visit) -> None:
    players = {tag: installed(visit()) for tag in ("en", "ru", "ja")}
    for tag, player in players.items():
        player.press("Menu", "Settings")
        player.page.select_option("#language", tag)
        player.page.wait_for_timeout(1500)
    runs = [
        {tag: visit_times(it, it.host.address) for tag, it in players.items()} for _ in range(11)
    ]
    for tag in players:
        print(f"Playable in {tag}: {statistics.median(run[tag]['ready'] for run in runs):.0f} ms")


def move_times(player: Player, line: list[str]) -> dict[str, list[float]]:
    for move in line:
        player.play([move])
        player.settle()
    times = player.page.evaluate("probe.moves.splice(0)")
    return {stage: [each[stage] for each in times] for stage in ("updated", "painted")}


def moves(visit: Visit) -> None:
    line = list(canfield.solve(canfield.deal(3)).moves[:-1])
    for (layout, device), rate in itertools.product(
        {"phone": PHONE, "classic": LAPTOP}.items(), (1, 4)
    ):
        player = visit(device).open("#deal=3")
        throttle(player, rate)
        for stage, times in move_times(player, line).items():
            print(
                f"Input to {stage} {layout} table at {rate}×, {len(times)} moves: "
                f"median {statistics.median(times):.1f} ms, 95th percentile {p95(times):.1f} ms"
            )
        player.context.close()


def dragging(visit: Visit) -> None:
    player = visit().open("#deal=3")
    player.settle()
    throttle(player, 4)
    player.hold(player.point("QC"))
    player.page.evaluate("probe.countFrames()")
    for step in range(300):
        player.slide((40 + abs(step * 6 % 480 - 240), 170 + abs(step * 5 % 500 - 250)))
    gaps = player.page.evaluate("probe.frames")
    print(f"Dragging at 4×: {sum(gap > 25 for gap in gaps)} of {len(gaps)} frames dropped")


def hints(visit: Visit) -> None:
    """Whole games by Hint alone, with a glance at each hint before it is made."""
    player, every, hardest = visit(), [], []
    player.page.emulate_media(reduced_motion="reduce")
    for number in range(3_000_001, 3_000_011):
        player.resume(canfield.deal(number)).page.wait_for_timeout(1000)
        reserve = None
        while player.score < 208:
            every.append(player.page.evaluate("probe.hint()"))
            if reserve != (reserve := player.page.text_content("#reserve-count")):
                hardest.append(every[-1])
            if not player.page.locator("#hint.armed").count():
                break
            player.page.wait_for_timeout(GLANCE_MS)
            player.pause()
            player.page.keyboard.press("h")
    for name, times in (("hints", every), ("of them just after a new reserve card", hardest)):
        print(
            f"{len(times)} {name}: median {statistics.median(times):.0f} ms, "
            f"95th percentile {p95(times):.0f} ms"
        )


def reviews(visit: Visit) -> None:
    """Of about 250 moves each: careless games, and the hint's."""
    player, games = visit(), [canfield.deal(number) for number in range(3_000_001, 3_000_009)]
    for game in games[:5]:
        list(wander(game, 1, 250))
    for game in games[:5] + [canfield.autoplay(game) for game in games[5:]]:
        player.resume(game).page.wait_for_timeout(1500)
        first, whole = player.page.evaluate("probe.review()")
        print(f"Review of {len(game.moves)} moves: first moment {first:.0f} ms, all {whole:.0f} ms")


def graded_deals(visit: Visit) -> None:
    player, page_times = visit().open(), []
    for grade in ("Easy", "Medium", "Hard", "Expert") * 10:
        player.press("New")
        player.page.select_option("#kind", label=grade)
        page_times.append(player.page.evaluate("probe.deal()"))
    median, slow = statistics.median(page_times), p95(page_times)
    print(f"{len(page_times)} graded deals: median {median:.0f} ms, 95th percentile {slow:.0f} ms")


def graded_relatives(visit: Visit) -> None:
    """The first deal of each grade is the slow one, since later ones are found ahead."""
    for variant in VARIANTS[1:]:
        player, page_times = visit().open(), []
        for grade in scale_for(canfield.Rules(variant=variant.name)).grades * 5:
            player.reload().press("New")
            player.pick("Other")
            player.page.select_option("#variant", variant.name)
            player.page.select_option("#kind", grade)
            page_times.append(player.page.evaluate("probe.deal()"))
        median, count = statistics.median(page_times), len(page_times)
        print(f"{count} of {variant.name}: median {median:.0f} ms, most {max(page_times):.0f} ms")


def puzzles(visit: Visit) -> None:
    """Each is looked for afresh, and the first also waits for the worker to start."""
    player = visit().open()
    times = [player.page.evaluate("probe.puzzle()") for _ in range(40)]
    median, slow = statistics.median(times), p95(times)
    print(f"40 puzzles: median {median:.0f} ms, 95th percentile {slow:.0f}, most {max(times):.0f}")


def veteran(visit: Visit) -> None:
    """A 3,000-move game and 20,000 results, beside none."""
    players = [installed(visit()), installed(visit())]
    players[1].plant(*veteran_records())
    runs = [[visit_times(each, each.host.address) for each in players] for _ in range(VISITS)]
    starts = [statistics.median(run[at]["ready"] for run in runs) for at in (0, 1)]
    turns = [
        statistics.median(move_times(each.open(), ["draw"] * 60)["updated"]) for each in players
    ]
    for name, (empty, full) in (("Start-up", starts), ("A move", turns)):
        print(f"{name}: {empty:.1f} ms empty, {full:.1f} ms full; ratio {full / empty:.2f}")
    print(f"Statistics opens in {players[1].page.evaluate('probe.statistics()'):.0f} ms")
    assert players[1].page.inner_text("#figures dd") == "20,000"


def big_logs(visit: Visit) -> None:
    """Importing and resetting, each from a press to the page's word that it is done."""
    state, log = veteran_records()
    head = {"format": "canfield", "version": VERSION, "settings": DEFAULTS, "game": state["game"]}
    for count in (2000, 20_000):
        file = json.dumps(head | {"log": list(log.values())[:count]}).encode()
        runs = [log_times(visit().open(), file) for _ in range(3)]
        for name in runs[0]:
            median = statistics.median(run[name] for run in runs)
            print(f"{name} of {count:,} results: {median:.1f} s")


def log_times(player: Player, file: bytes) -> dict[str, float]:
    page, times = player.page, {}

    def timed(name: str, begin: Callable[[], object], done: Locator) -> None:
        start = time.perf_counter()
        begin()
        done.wait_for(timeout=300_000)
        times[name] = time.perf_counter() - start

    with tempfile.TemporaryDirectory() as scratch:
        (path := Path(scratch, "export.json")).write_bytes(file)
        player.press("Menu", "Settings")
        for name, told in (("Import", "Imported [1-9]"), ("Second import", "Imported 0")):
            done = page.locator("#backup-message", has_text=re.compile(told))
            timed(name, lambda: page.set_input_files("#import-file", path), done)
    done = page.locator("#backup-message", has_text="Exported")
    timed("Export", lambda: player.press("Export"), done)
    player.press("Close", "Statistics", "Reset statistics…")
    timed("Reset", lambda: player.press("Reset"), page.locator("#statistics"))
    player.context.close()
    return times


def megabytes(player: Player) -> float:
    """The page's JavaScript heap, and the memory of its WebAssembly."""
    player.cdp.send("HeapProfiler.collectGarbage")
    heap = player.cdp.send("Runtime.getHeapUsage")["usedSize"]
    return float(heap + player.page.evaluate("probe.wasmBytes()")) / 1e6


def memory(visit: Visit) -> None:
    player, sizes = visit().open("#deal=3"), []
    for _ in range(10):
        player.page.evaluate("probe.turn(1000)")
        sizes.append(f"{megabytes(player):.1f}")
    print(f"Memory after each 1,000 of {player.moves:,} moves: {', '.join(sizes)} MB")


def kilobytes(paths: Iterable[Path]) -> str:
    return f"{sum(len(gzip.compress(path.read_bytes())) for path in paths) / 1000:.0f} KB"


def size(visit: Visit) -> None:
    print(f"Site: {kilobytes(path for path in SITE.rglob('*') if path.is_file())}")
    for tag in ("en", "ru"):
        player = visit()
        player.page.add_init_script(
            f"Object.defineProperty(navigator, 'languages', {{ value: ['{tag}'] }})"
        )
        fetched = player.open().page.evaluate("probe.fetchedFirst()")
        names = {"index.html", *(each.removeprefix(player.host.address) for each in fetched)}
        print(f"Before the first move, in {tag}: {kilobytes(SITE / name for name in names)}")


PARTS = {
    each.__name__: each
    for each in (
        start_up,
        languages,
        moves,
        dragging,
        hints,
        reviews,
        graded_deals,
        graded_relatives,
        puzzles,
        veteran,
        big_logs,
        memory,
        size,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    names = parser.parse_args().parts or PARTS
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        host, contexts = Host(Path(scratch)), []

        def visit(device: dict = PHONE) -> Player:
            context = chromium.with_profile(playwright, tempfile.mkdtemp(dir=scratch), **device)
            context.add_init_script(PROBES)
            contexts.append(context)
            return Player(context, host, touch=device is PHONE)

        for name in names:
            PARTS[name](visit)
            while contexts:
                contexts.pop().close()


if __name__ == "__main__":
    main()
