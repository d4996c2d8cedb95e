"""Three tabs, seeded nonsense and failing storage.

Every move that the player saw made must survive, and no game may count twice.
"""

import json
import random

import pytest

import canfield
from canfield.app.table.place_names import stacks_by_place
from canfield.app.table.speech import place_label
from canfield.core.notation import sent_up_in
from tests.app.page import App, worded
from tests.browser.faults import FAULTS
from tests.browser.player import Player
from tests.support import size, wander

SEEDS = range(size(1, long=20))
STEPS = size(70, long=100)
PLACES = ["stock"] * 6 + ["waste", "reserve"] * 2 + [f"pile-{number}" for number in "1234"]

# Each action and the look at its outcome are one task, so no other tab can come between them.
_PLAY = """(place) => {
  for (const sheet of document.querySelectorAll("dialog[open]")) sheet.close();
  const text = (id) => document.getElementById(id).textContent;
  const before = text("moves");
  document.querySelector(`[data-place=${place}]`).click();
  document.querySelector("#choices[open] #choice-list button")?.click();
  if (text("moves") === before) return null;
  const places = [...document.querySelectorAll("[data-place]")];
  const labels = Object.fromEntries(places.map((it) => [it.dataset.place, it.ariaLabel]));
  return { title: text("deal-name"), moves: Number(text("moves")), labels };
}"""
_DEAL = """([number, slip]) => {
  const left = document.getElementById("deal-name").textContent;
  document.getElementById("open-new").click();
  const box = document.querySelector("[name=typed]");
  box.value = number;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  document.getElementById("deal").click();
  if (slip) document.getElementById("undo").click();
  return left;
}"""
_SWITCH = """() => {
  document.getElementById("open-unfinished").click();
  document.querySelector("#unfinished-list button:last-child")?.click();
}"""


def labels_of(position):
    stacks = stacks_by_place(position)
    return {place: worded(place_label(position, place, stack)) for place, stack in stacks.items()}


class Model:
    def __init__(self, first, seed):
        self.dice, self.context, self.host = random.Random(seed), first.context, first.host
        self.tabs = [first, first.another_tab(), first.another_tab()]
        self.tab, self.given_up = first, set()
        self.seen, self.imported, self.files, self.dealt = [], [], [], 100

    def step(self):
        if self.dice.random() < 0.35:
            self.tab = self.dice.choice(self.tabs)
        acts = {self.play: 56, self.deal: 7, self.switch: 4, self.reload: 4, self.close: 4}
        acts |= {self.drop: 6, self.fill: 6, self.deafen: 6, self.block_journal: 4, self.load: 3}
        self.dice.choices(list(acts), list(acts.values()))[0]()

    def run(self, script, given=None):
        return self.tab.page.evaluate(script, given)

    def play(self):
        for _ in range(self.dice.choice([1, 1, 4])):
            if seen := self.run(_PLAY, self.dice.choice(PLACES)):
                self.seen.append(seen)

    def deal(self):
        self.dealt += 1
        slip = self.dice.random() < 0.3
        left = self.run(_DEAL, [str(self.dealt), slip])
        if not slip:
            self.given_up.add(left)

    def switch(self):
        self.run(_SWITCH)

    def drop(self):
        self.run("faults.drop()")

    def fill(self):
        self.run("(full) => faults.set('full', full)", self.dice.random() < 0.5)

    def deafen(self):
        self.run("faults.deaf = !faults.deaf")

    def block_journal(self):
        self.run("faults.noJournal = !faults.noJournal")

    def let_it_save(self):
        """With neither store open to it, a tab cannot outlive its page, and it has said so."""
        if self.run("faults.noJournal"):
            self.heal()

    def reload(self):
        self.let_it_save()
        self.tab.reload()

    def close(self):
        self.let_it_save()
        self.tabs.remove(self.tab)
        self.tab.page.close()
        self.tab = Player(self.context, self.host).open()
        self.tabs.append(self.tab)

    def load(self):
        """Import a file from another browser, or an earlier one again."""
        if not self.files or self.dice.random() < 0.6:
            self.files.append(self.played_elsewhere())
        file, lines = self.dice.choice(self.files)
        content = {"name": "a.json", "mimeType": "text/plain", "buffer": json.dumps(file).encode()}
        self.run("document.getElementById('backup-message').textContent = ''")
        self.tab.page.set_input_files("#import-file", content)
        self.tab.until("/mported/.test(document.getElementById('backup-message').textContent)")
        if self.tab.page.text_content("#backup-message").startswith("Imported"):
            self.imported += lines

    def played_elsewhere(self):
        app, lines = App(), []
        for number in (self.dice.randrange(1000, 10**6), self.dealt):
            moves = list(wander(canfield.deal(number), self.dice.random(), 6))
            app.deal(number)
            app.play(moves)
            lines.append((number, moves))
        return app.export(), lines

    def heal(self):
        """Storage works again, and each tab is looked at until it has nothing left to store."""
        self.run("faults.set('full', false)")
        for tab in self.tabs * 2:
            tab.page.evaluate(
                "Object.assign(faults, { deaf: false, noJournal: false });"
                "document.dispatchEvent(new Event('visibilitychange'))"
            )
            tab.page.wait_for_timeout(150)
        self.tab.saved()
        for tab in self.tabs:
            tab.until("!/cannot save|is full/.test(document.getElementById('notices').textContent)")


def survives(number, position, count, kept, results):
    """In a stored line, or else in the result of a game that the player has since given up."""
    for record in kept + results:
        moves = record["moves"].split()[:count]
        if record["number"] == number and len(moves) == count:
            game = canfield.deal(number)
            game.play(moves)
            if labels_of(game.position) == position:
                return True
    sizes = [label.split(", ")[1] for place, label in position.items() if "foundation" in place]
    cards_up = sum(int(size.split()[0]) for size in sizes if size != "empty")
    return any(each["number"] == number and each["cards_up"] >= cards_up for each in results)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_move_survives_and_no_game_counts_twice(desktop, seed):
    desktop.context.add_init_script(FAULTS)
    model = Model(desktop.open("#deal=100"), seed)
    for _ in range(STEPS):
        model.step()
    model.heal()

    state, log, aside = model.tab.everything()
    table = state["game"]
    left = [each for each in (table["left"], *table["left_since"]) if each]
    kept = [table, *state.get("waiting", {"games": []})["games"]]
    results = list(log.values())
    kept += left
    for game in kept:
        # Given up in one tab, it may still be open in another. Its furthest line will count.
        if f"Deal {game['number']}" in model.given_up:
            best = max(game["moves"], game["furthest"], key=sent_up_in)
            results.append({**game, "cards_up": 1 + sent_up_in(best)})
    assert len(model.seen) > 20
    for seen in model.seen:
        numbers = {each["number"] for each in kept + results}
        named = numbers if seen["title"] == "Practice" else [int(seen["title"].split()[1])]
        assert any(survives(n, seen["labels"], seen["moves"], kept, results) for n in named), seen
    for number, moves in model.imported:
        game = canfield.deal(number)
        game.play(moves)
        assert survives(number, labels_of(game.position), len(moves), kept, results), number

    counted = {each["number"] for each in left if each["moves"]}
    counted |= {each["number"] for each in log.values()}
    for tab in model.tabs:
        assert tab.moves == table["cursor"]
    model.run("for (const sheet of document.querySelectorAll('dialog')) sheet.close()")
    assert (model.tab.figures()["Played"], aside) == (str(len(counted)), {})
