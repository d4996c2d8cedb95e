import { turnsOf } from "../advice/strip";
import { chart } from "../advice/timeline";
import { query } from "../bridge/intents";
import { byId, element, setText } from "../shell/dom";
import { loadHelp } from "../shell/language";
import { notify } from "../shell/notices";
import { message, worded } from "../shell/text";
import { markedUp } from "../shell/wording";
import { closeSheets, openSheet } from "./sheet";

export async function openHelp(): Promise<void> {
  if (!(await loadHelp())) {
    closeSheets();
    notify("help", message("not-loaded"));
    return;
  }
  followTheGame();
  drawCoachPictures();
  openSheet("help");
}

function followTheGame(): void {
  const help = query({ type: "rules_help" });
  if (!help) return;
  for (const [id, told] of Object.entries(help.texts)) {
    byId(id).replaceChildren(...markedUp(worded(told)));
  }
  for (const [id, cards] of Object.entries(help.pictures)) {
    byId(id).dataset.picture = cards;
    byId(id).replaceChildren();
  }
  for (const part of byId("help").querySelectorAll<HTMLElement>("figure[id]")) {
    part.hidden = help.hidden.includes(part.id);
  }
  setText("pictured-base", help.base.replace("T", "10"));
  byId("pictured-pile").setAttribute("aria-label", worded(help.pile_label));
  const rows = help.games.map((game) =>
    game.map((it, at) => element(at ? "dd" : "dt", "", worded(it))),
  );
  byId("games").replaceChildren(...rows.flat());
}

/** The strip and the timeline, drawn as the real ones are. */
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
