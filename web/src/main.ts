// Start-up: paint the last table at once, then hand it to Python as soon as Python is ready.
//
// Each part of the page has a `start…` function, called once from here, that attaches its event
// handlers and listens for Python's effects.

import { startCalendar } from "./deals/calendar";
import { startConfirm } from "./deals/confirm";
import { followLink } from "./deals/links";
import { startNewGame } from "./deals/new-game";
import { startShare } from "./deals/share";
import { startUnfinished } from "./deals/unfinished";
import { startCaption } from "./hints/caption";
import { startPanel } from "./hints/panel";
import { startStrip } from "./hints/strip";
import { startVerdict } from "./hints/verdict";
import { connect, latest, onAny, publish, send, takeEarlyPlay } from "./page/intents";
import { startPython } from "./page/python";
import { startQuestions } from "./page/questions";
import { startThinking } from "./page/thinking";
import { startChoices } from "./play/choices";
import { startEndgame } from "./play/endgame";
import { startEnding } from "./play/ending";
import { startSounds } from "./play/sounds";
import { startStatus } from "./play/status";
import { loadCourts } from "./play/table/courts";
import { startGestures } from "./play/table/gestures";
import { startPicked } from "./play/table/picked";
import { startLabels } from "./play/table/places";
import { isSameTable, startTable } from "./play/table/table";
import { startPractice } from "./practice/practice";
import { startReview } from "./review/review";
import { startTimeline } from "./review/timeline";
import { openSaves } from "./saves/first-read";
import { startPersistence } from "./saves/persistence";
import { startSettings } from "./saves/settings";
import { recallSnapshot } from "./saves/snapshot";
import { startSync } from "./saves/sync";
import { startAppearance } from "./shell/appearance";
import { startBackButton } from "./shell/back";
import { byId, root } from "./shell/dom";
import { startKeys } from "./shell/keys";
import { languageLoaded, loadRest, startLanguage } from "./shell/language";
import { startMenu } from "./shell/menu";
import { announce, notify, withdraw } from "./shell/notices";
import { startUpdates, watchForInput } from "./shell/offline/updates";
import { startSheets } from "./shell/sheet";
import { guardAgainstSlips } from "./shell/slips";
import { message } from "./shell/text";
import { welcome } from "./shell/welcome";
import { showText } from "./shell/wording";
import { startReset } from "./statistics/reset";
import { startStatistics } from "./statistics/statistics";

/** Start the page: paint the last table, open the saves, and then load what could wait. */
async function start(): Promise<void> {
  const python = startPython();
  watchForInput();
  guardAgainstSlips();
  const snapshot = recallSnapshot();
  // On a first visit, the headings' font waits until the game is playable.
  if (snapshot.settings) root.dataset.font = "";
  startLanguage(snapshot.settings?.language);
  startAppearance();
  startStrip();
  startTable();
  startStatus();
  // The snapshot only shortens the wait, so a fault in it is of no interest.
  publish(
    Object.entries(snapshot).filter(([, value]) => value),
    { type: "open", records: {} },
    () => {},
  );
  startGestures();
  startKeys();

  const firstVisit = await openSaves(
    Promise.all([python, languageLoaded()])
      .then(([started]) => connect(started))
      .then(listen),
  );
  const early = takeEarlyPlay();
  // Play the moves made while Python was loading, but only if the table that was painted is the
  // saved one. Otherwise they were aimed at other cards.
  if (snapshot.view && isSameTable(snapshot.view, latest.view)) early.forEach(send);
  // The saves may ask for another language than the snapshot did.
  await languageLoaded();
  void followLink();
  addEventListener("hashchange", followLink);
  root.dataset.ready = "";

  welcome(firstVisit);
  root.dataset.font = "";
  void loadRest();
  const courts = loadCourts();
  setTimeout(startLabels, 30);
  setTimeout(startUpdates, 100, courts);
  startPersistence();
}

/** Start the parts of the page that need Python, and show Python's notices and announcements. */
function listen(): void {
  let deal: number | undefined;
  onAny(["say", "notice", "advice", "view"], ({ say, notice, advice, view }) => {
    // Python's notice is about the game that it came with, so another deal or advice removes it.
    if (advice || (view && view.deal !== deal)) withdraw("engine");
    deal = view?.deal ?? deal;
    if (say) announce(say);
    if (notice) notify("engine", notice);
  });
  startSync();
  startSheets();
  startPicked();
  startSounds();
  startNewGame();
  startChoices();
  startConfirm();
  startUnfinished();
  startMenu();
  startSettings();
  startStatistics();
  startReset();
  startEnding();
  startBackButton();
  startCalendar();
  startShare();
  startQuestions();
  startCaption();
  startPanel();
  startPractice();
  startEndgame();
  startReview();
  startTimeline();
  startThinking();
  startVerdict();
}

start().catch((error: unknown) => {
  const cause = String(error instanceof Error ? error.message : error).slice(-160);
  showText(byId("failure-text"), message("engine-failed", { cause }));
  root.dataset.failed = "";
});
