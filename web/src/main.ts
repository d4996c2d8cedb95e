// Start-up: paint the last table at once, then hand it to Python as soon as Python is ready.
import { startCaption } from "./advice/caption";
import { startOutlook } from "./advice/outlook";
import { startQuestions } from "./advice/questions";
import { startReview } from "./advice/review";
import { startWaiting } from "./advice/waiting";
import { startAppearance } from "./appearance";
import { root, setText } from "./dom";
import { connect, onReply, publish } from "./engine";
import { startKeys } from "./keys";
import { followLink } from "./links";
import { announce, notify, withdraw } from "./notices";
import { openDoor } from "./python";
import { guardScreens } from "./screens";
import { startChoices } from "./sheets/choices";
import { startConfirm } from "./sheets/confirm";
import { openHelp, startMenu } from "./sheets/menu";
import { startNewGame } from "./sheets/new-game";
import { startSettings } from "./sheets/settings";
import { startSheets } from "./sheets/sheet";
import { startStatistics } from "./sheets/statistics";
import { startUnfinished } from "./sheets/unfinished";
import { startWin } from "./sheets/win";
import { startSounds } from "./sounds";
import { startStatus } from "./status";
import { openSaves } from "./store/opening";
import { recallSnapshot } from "./store/snapshot";
import { startSync } from "./store/sync";
import { preloadCourts } from "./table/faces";
import { startGestures } from "./table/gestures";
import { startTable } from "./table/table";
import { startUpdates, watchForInput } from "./updates";

async function start(): Promise<void> {
  const door = openDoor("canfield.app.door");
  watchForInput();
  guardScreens();
  startAppearance();
  startTable();
  startStatus();
  paintLastTable();

  const firstVisit = await openSaves(door.then(connect).then(listen));
  void followLink();
  addEventListener("hashchange", followLink);
  root.dataset.ready = "";

  if (firstVisit) welcome();
  setTimeout(() => {
    preloadCourts();
    void startUpdates();
  }, 100);
}

function paintLastTable(): void {
  try {
    publish(recallSnapshot(), { type: "open", records: {} });
  } catch {
    // The snapshot only shortens the wait. The real table follows either way.
  }
}

function listen(): void {
  onReply(({ say, notice, dealt, advice }) => {
    if (dealt || advice) withdraw("engine");
    if (say) announce(say);
    if (notice) notify("engine", notice);
  });
  startSync();
  startSheets();
  startGestures();
  startKeys();
  startSounds();
  startNewGame();
  startChoices();
  startConfirm();
  startUnfinished();
  startMenu();
  startSettings();
  startStatistics();
  startWin();
  startQuestions();
  startCaption();
  startOutlook();
  startReview();
  startWaiting();
}

function welcome(): void {
  notify("welcome", "New to Canfield?", { "How to play": openHelp });
  onReply(({ view }) => view?.in_progress && withdraw("welcome"));
}

start().catch((error: unknown) => {
  const cause = String(error instanceof Error ? error.message : error).slice(-160);
  setText("failure-text", `The game’s engine could not load. Your saves are untouched. (${cause})`);
  root.dataset.failed = "";
});
