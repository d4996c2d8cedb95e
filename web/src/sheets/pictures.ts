// Help's pictures of the strip and the timeline, drawn as the real ones are.

import { turnsOf } from "../advice/strip";
import { chart } from "../advice/timeline";
import { byId } from "../shell/dom";

export function drawHelpPictures(): void {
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
