// The first read of the saves. However long it takes, no new game is passed off as the saved one.

import { onAny } from "../page/intents";
import { root } from "../shell/dom";
import { notify, withdraw } from "../shell/notices";
import { message } from "../shell/text";
import { type Outcome, openUnread, startSaves, wasPlayedUnread } from "./saves";
import { recallSnapshot } from "./snapshot";
import { tellOutcome } from "./sync";

const SLOW_MS = 1500;
const STUCK_MS = 6000;

/**
 * Open the saves, and resolve once Python has a game, with whether this is a first visit. If the
 * database is slow or fails, tell the player, and offer to play without it.
 */
export function openSaves(python: Promise<unknown>): Promise<boolean> {
  const returning = Boolean(recallSnapshot().settings);
  const timers: number[] = [];
  let opened = false;
  let offered = false;

  const offer = () => {
    if (offered) return;
    offered = true;
    notify("opening", message("saves-stuck"), [[message("saves-skip"), openUnread]]);
  };
  const wait = () => {
    root.dataset.waiting = "";
    const slow = () => offered || notify("opening", message("saves-opening"), []);
    timers.push(setTimeout(slow, SLOW_MS), setTimeout(offer, STUCK_MS));
  };
  const heard = async (outcome: Outcome) => {
    if (!opened) await python;
    if (opened) tellOutcome(outcome);
    // Play without the database, unasked, if it belongs to a newer release, there is no saved game
    // to miss, or the player chose that last time.
    else if (outcome === "newer" || !returning || wasPlayedUnread()) {
      openUnread();
      if (outcome === "newer") tellOutcome(outcome);
    } else offer();
  };

  startSaves(python, (outcome) => void heard(outcome).catch(() => {}));
  return new Promise((resolve, reject) => {
    python.then(wait, reject);
    onAny(["view", "dealt"], ({ dealt }, { type }) => {
      if (type !== "open" || opened) return;
      opened = true;
      timers.forEach(clearTimeout);
      withdraw("opening");
      resolve(Boolean(dealt) && !returning);
    });
  });
}
