// One tab owns the saves: the one that the player last brought into view or touched. It holds a
// Web Lock, which the next owner steals. A window that loses it while still in view is dimmed.
import { byId } from "../shell/dom";
import { fillText } from "../shell/wording";

// Plain http has no locks. Each tab then takes itself for the owner, and saves.ts merges their
// writes.
const locks: LockManager | undefined = navigator.locks;
const cover = byId<HTMLDialogElement>("elsewhere");
/** A token that is new each time that this tab becomes the owner, and undefined while it is not. */
let term: object | undefined;

/** Return whether this tab owns the saves. */
export const isOwner = () => term !== undefined;

/**
 * Take ownership of the saves whenever this tab is shown, or its cover is clicked. Call `onGained`
 * each time, and `onLost` when another tab takes over.
 */
export function startOwnership(onGained: () => void, onLost: () => void): void {
  const takeOver = () => {
    if (document.hidden) return;
    const mine = {};
    term = mine;
    cover.close();
    const held = locks?.request("canfield-saves", { steal: true }, () => new Promise(() => {}));
    held?.catch(({ name }) => {
      // Any other error means that this page is denied locks, as it may be denied storage.
      if (name !== "AbortError" || term !== mine) return;
      term = undefined;
      onLost();
      dim();
    });
    onGained();
  };
  document.addEventListener("visibilitychange", takeOver);
  if (!locks) addEventListener("focus", takeOver);
  cover.addEventListener("click", takeOver);
  cover.addEventListener("close", dim);
  takeOver();
}

/**
 * Cover the page with "Your game is open in another window", if it is in view but not the owner.
 */
function dim(): void {
  if (isOwner() || document.hidden || cover.open) return;
  fillText(cover);
  cover.showModal();
}
