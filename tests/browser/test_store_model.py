"""Two devices, one of them with three tabs, played at random while storage comes and goes.

Every move that the player saw made must survive, and no result may ever be lost or lowered. Once
the devices have exchanged exports, their figures must be equal.
"""

import json
import random

import pytest

import canfield
from canfield.app.play.places import stacks_by_place
from canfield.app.play.speech import place_label
from canfield.core.notation import sent_up_in
from tests.app.stand_in import worded
from tests.browser.faults import FAULTS
from tests.browser.player import Player
from tests.support import size

SEEDS = range(size(1, long=200))
STEPS = 50
PLACES = ["stock"] * 6 + ["waste", "reserve"] * 2 + [f"pile-{number}" for number in "1234"]

# Each action and the look at its outcome are one task, so no other tab can come between them.
_START = """
  for (const sheet of document.querySelectorAll("dialog[open]")) sheet.close();
  const byId = (id) => document.getElementById(id);
  const text = (id) => byId(id).textContent;
  const title = text("deal-name");"""
_PLAY = f"""(place) => {{ {_START}
  const before = text("moves");
  document.querySelector(`[data-place=${{place}}]`).click();
  document.querySelector("#choices[open] #choice-list button")?.click();
  if (text("moves") === before) return null;
  const places = [...document.querySelectorAll("[data-place]")];
  const labels = Object.fromEntries(places.map((it) => [it.dataset.place, it.ariaLabel]));
  return {{ title, moves: Number(text("moves")), labels }};
}}"""
_DEAL = f"""(number) => {{ {_START}
  byId("open-new").click();
  const box = document.querySelector("[name=typed]");
  box.value = number;
  box.dispatchEvent(new Event("input", {{ bubbles: true }}));
  byId("deal").click();
}}"""
# It goes back to the game that was left. Returns the title of any game that this took away.
_GO_BACK = f"""() => {{ {_START}
  const canUndo = () => byId("undo").ariaDisabled !== "true";
  while (canUndo() && text("deal-name") === title) byId("undo").click();
  if (text("deal-name") !== title) return title;
  while (byId("redo").ariaDisabled !== "true") byId("redo").click();
}}"""
_SWITCH = f"""() => {{ {_START}
  byId("open-unfinished").click();
  document.querySelector("#unfinished-list button:last-child")?.click();
}}"""
_EXPORT = f"""() => {{ {_START} byId("export").click() }}"""


def labels_of(position):
    stacks = stacks_by_place(position)
    return {place: worded(place_label(position, place, stack)) for place, stack in stacks.items()}


class Device:
    def __init__(self, first, tabs, model):
        first.context.add_init_script(FAULTS)
        self.model, self.dice = model, model.dice
        self.tabs = [first.open(f"#deal={model.next_deal()}")]
        self.tabs += [first.another_tab() for _ in range(tabs - 1)]
        self.tab, self.seen, self.results, self.taken_back = self.tabs[-1], [], {}, set()

    def step(self):
        acts = {self.play: 45, self.deal: 12, self.go_back: 7, self.switch: 3, self.change_tab: 16}
        acts |= {self.reload: 3, self.close: 2, self.send: 3, self.receive: 3}
        acts |= {self.drop: 3, self.fill: 4, self.deafen: 4, self.block_journal: 2}
        self.dice.choices(list(acts), list(acts.values()))[0]()
        self.check_results()

    def run(self, script, given=None):
        return self.tab.page.evaluate(script, given)

    def change_tab(self):
        """A tab that is deaf is played in as it stands, with no word of what the others did."""
        self.tab = self.dice.choice(self.tabs)
        if not self.run("faults.deaf"):
            self.tab.come_back()

    def play(self):
        # The places get their labels a moment after the page is ready.
        self.tab.until("document.querySelector('[data-place]').ariaLabel")
        for _ in range(self.dice.choice([1, 1, 6])):
            if seen := self.run(_PLAY, self.dice.choice(PLACES)):
                self.seen.append(seen)

    def deal(self):
        self.run(_DEAL, str(self.model.next_deal()))

    def go_back(self):
        self.taken_back.add(self.run(_GO_BACK))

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
        """A tab that can use neither store cannot outlive its page, and it has said so."""
        self.tab.page.wait_for_timeout(150)
        if "cannot save" in self.tab.notices().text_content() or self.run("faults.noJournal"):
            self.heal()

    def reload(self):
        self.let_it_save()
        self.tab.reload()

    def close(self):
        self.let_it_save()
        self.tabs.remove(self.tab)
        self.tab.page.close()
        self.tab = Player(self.tab.context, self.tab.host).open()
        self.tabs.append(self.tab)

    def send(self):
        with self.tab.page.expect_download() as download:
            self.run(_EXPORT)
        self.model.files.append(download.value.path().read_bytes())

    def receive(self, file=None):
        """Import a file of any age, from either device."""
        if not self.model.files:
            return
        file = file or self.dice.choice(self.model.files)
        self.run("document.getElementById('backup-message').textContent = ''")
        content = {"name": "a.json", "mimeType": "text/plain", "buffer": file}
        self.tab.page.set_input_files("#import-file", content)
        self.tab.until("/mported/.test(document.getElementById('backup-message').textContent)")
        if self.tab.page.text_content("#backup-message").startswith("Imported"):
            for result in json.loads(file)["log"]:
                self.note(result)

    def note(self, result):
        number = result["number"]
        self.results[number] = max(result["cards_up"], self.results.get(number, 0))

    def check_results(self):
        log = {each["number"]: each for each in self.tab.storage("log").values()}
        for number, cards_up in self.results.items():
            assert log[number]["cards_up"] >= cards_up
        for result in log.values():
            self.note(result)

    def heal(self):
        """Storage works again, and each tab is looked at until it has nothing left to store."""
        self.run("faults.set('full', false)")
        for tab in [*self.tabs, self.tab]:
            tab.page.evaluate("Object.assign(faults, { deaf: false, noJournal: false })")
            tab.come_back().page.wait_for_timeout(200)
            tab.saved()
            tab.until("!/cannot save|is full/.test(document.getElementById('notices').textContent)")

    def check_moves(self):
        state, log, aside = self.tab.everything()
        games = [record for record in state.values() if "cursor" in record]
        for seen in self.seen:
            if seen["title"] not in self.taken_back:
                assert survives(seen, games, list(log.values())), seen
        assert aside == {}

    def figures(self):
        self.run(f"() => {{ {_START} }}")
        self.tab.pause()
        return self.tab.figures()


def survives(seen, games, results):
    """In a stored line, or in the result of a game that has ended, which is its furthest line."""
    number = None if seen["title"] == "Practice" else int(seen["title"].split()[1])
    own = [each for each in games + results if number in (None, each["number"])]
    for record in own:
        moves = record["moves"].split()[: seen["moves"]]
        game = canfield.deal(record["number"])
        game.play(moves)
        if len(moves) == seen["moves"] and labels_of(game.position) == seen["labels"]:
            return True
    labels = seen["labels"].items()
    sizes = [label.split(", ")[1] for place, label in labels if "foundation" in place]
    cards_up = sum(int(size.split()[0]) for size in sizes if size != "empty")
    # Practice is not kept once it is left.
    return not number or any(1 + sent_up_in(it["moves"]) >= cards_up for it in own if it in results)


class Model:
    def __init__(self, visitor, seed):
        self.dice, self.files, self.dealt = random.Random(seed), [], 100
        self.devices = [Device(visitor(), tabs, self) for tabs in (3, 1)]

    def next_deal(self):
        self.dealt += 1
        return self.dealt


@pytest.mark.parametrize("seed", SEEDS)
def test_no_move_or_result_is_lost_and_two_devices_come_to_agree(visitor, seed):
    model = Model(visitor, seed)
    for device in model.dice.choices(model.devices, [3, 1], k=STEPS):
        device.step()
    for device in model.devices:
        device.heal()
        device.check_moves()
        # Statistics leaves out a game that was brought back, for as long as it is on the table.
        if device.tab.storage("state")["game"]["reason"] == "left":
            device.deal()
    one, other = model.devices
    for source, target in ((one, other), (other, one)):
        source.send()
        target.receive(model.files[-1])
        target.check_results()
    assert one.results == other.results
    figures = one.figures()
    assert (figures, figures["Played"]) == (other.figures(), str(len(one.results)))
