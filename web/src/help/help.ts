// The How to play sheet: short pages on the rules of the chosen game, with pictures, and on the app.
import { turnsOf } from "../hints/strip";
import { query } from "../page/intents";
import type { HelpPart, RuleValues } from "../page/protocol";
import { drawPictures } from "../play/table/faces";
import { chart } from "../review/timeline";
import { showRuleSets } from "../shell/controls";
import { byId, element, onClick, setText } from "../shell/dom";
import { openSheet } from "../shell/sheet";
import { text, worded } from "../shell/text";
import { markedUp } from "../shell/wording";

const chooser = byId<HTMLSelectElement>("help-rule-set");
chooser.addEventListener("change", () => showHelpFor(JSON.parse(chooser.value)));
/** The radio buttons that choose a page, in the order of the pages. */
const topics = [...byId("help-topics").querySelectorAll("input")];
/** The pages whose words depend on the rules, and so have the list of rule sets. */
const BY_RULES = ["rules", "tips"];
const shownPage = () => topics.findIndex((topic) => topic.checked);
byId("help-topics").addEventListener("change", () => showPage(shownPage()));
onClick("help-next", () => {
  showPage(shownPage() + 1);
  byId("help-body").focus();
});

/** Open the sheet on its first page, for the rules of the game on show. */
export function openHelp(): void {
  showHelpFor(null);
  drawCoachPictures();
  openSheet("help");
  showPage(0);
}

/** Show the page at this index, from its top, with a button that leads to the next. */
function showPage(at: number): void {
  const [topic, next] = [topics[at], topics[at + 1]];
  if (!topic) return;
  topic.checked = true;
  for (const page of byId("help").querySelectorAll<HTMLElement>("[data-topic]")) {
    page.hidden = page.dataset.topic !== topic.value;
  }
  byId("help-rules-for").hidden = !BY_RULES.includes(topic.value);
  byId("help-next").hidden = !next;
  setText("help-next", text("help-next", { page: next?.parentElement?.textContent ?? "" }));
  byId("help-body").scrollTop = 0;
}

/** Fill Help with the description of these rules or, given null, of the current game's rules. */
function showHelpFor(rules: RuleValues | null): void {
  const help = query({ type: "rules_help", rules });
  if (!help) return;
  showRuleSets(chooser, help.rule_sets);
  for (const target of byId("help").querySelectorAll<HTMLElement>("[data-part]")) {
    const part = help.parts[target.dataset.part ?? ""];
    target.hidden = !part;
    if (part) fill(target, part);
  }
  drawPictures(byId("help"));
  const rows = help.games.map((game) =>
    game.map((it, at) => element(at ? "dd" : "dt", "", worded(it))),
  );
  byId("games").replaceChildren(...rows.flat());
}

/** Put a part's text into its element, and name the cards that `drawPictures` is to draw there. */
function fill(target: HTMLElement, { text: words, cards, label }: HelpPart): void {
  const picture = target.querySelector<HTMLElement>(".picture");
  if (words) target.replaceChildren(...markedUp(worded(words)));
  if (label) picture?.setAttribute("aria-label", worded(label));
  if (cards && picture) {
    picture.dataset.picture = cards;
    picture.replaceChildren();
  }
}

/** Draw Help's examples of the stock strip and review timeline, with the real ones' own code. */
function drawCoachPictures(): void {
  const turn = (cards: string, turns: number, playable = false) =>
    cards.split(" ").map((card, at) => ({
      card,
      turns: at === 2 ? turns : null,
      playable: playable && at === 2,
    }));
  const stock = [turn("4C 9D 6S", 1, true), turn("JH 2S 8D", 2), turn("KC 5H 3D", 3)];
  byId("strip-picture").replaceChildren(...turnsOf({ waste: [], stock, unseen: 0 }));
  const chances = [80, 82, 88, 85, 55, 58, 60, 66, 30, 32, 28, 5, 2, 0];
  const moments = chart({
    stop: 10,
    stops: chances.length,
    chances,
    moments: [
      [3, "mistake"],
      [8, "luck"],
      [10, "lost"],
    ],
  });
  byId("timeline-picture").replaceChildren(...moments);
}
