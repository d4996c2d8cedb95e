// Start-up: paint the last table at once, then hand it to Python as soon as Python is ready.

import { startCaption } from "./advice/caption";
import { startOffers } from "./advice/offers";
import { startPractice } from "./advice/practice";
import { startQuestions } from "./advice/questions";
import { startReview } from "./advice/review";
import { startStrip } from "./advice/strip";
import { startThinking } from "./advice/thinking";
import { startTimeline } from "./advice/timeline";
import { startVerdict } from "./advice/verdict";
import { connect, latest, on, onAny, publish, send, takeEarlyPlay } from "./bridge/intents";
import { startPython } from "./bridge/python";
import { startCalendar } from "./sheets/calendar";
import { startChances } from "./sheets/chances";
import { startChoices } from "./sheets/choices";
import { startConfirm } from "./sheets/confirm";
import { learn, startMenu } from "./sheets/menu";
import { startNewGame } from "./sheets/new-game";
import { startReset } from "./sheets/reset";
import { startSettings } from "./sheets/settings";
import { startShare } from "./sheets/share";
import { startSheets } from "./sheets/sheet";
import { startStatistics } from "./sheets/statistics";
import { startUnfinished } from "./sheets/unfinished";
import { startWin } from "./sheets/win";
import { startAppearance } from "./shell/appearance";
import { byId, root } from "./shell/dom";
import { startKeys } from "./shell/keys";
import { languageLoaded, loadHelp, startLanguage } from "./shell/language";
import { followLink } from "./shell/links";
import { announce, notify, withdraw } from "./shell/notices";
import { startUpdates, watchForInput } from "./shell/offline/updates";
import { guardAgainstSlips } from "./shell/slips";
import { startSounds } from "./shell/sounds";
import { startStatus } from "./shell/status";
import { message } from "./shell/text";
import { showText } from "./shell/wording";
import { openSaves } from "./store/first-read";
import { startProtection } from "./store/persistence";
import { recallSnapshot } from "./store/snapshot";
import { startSync } from "./store/sync";
import { loadCourts } from "./table/courts";
import { startGestures } from "./table/gestures";
import { startPicked } from "./table/picked";
import { startLabels } from "./table/places";
import { isSameTable, startTable } from "./table/table";

async function start(): Promise<void> {
  const python = startPython();
  watchForInput();
  guardAgainstSlips();
  const snapshot = recallSnapshot();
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
    languageLoaded()
      .then(() => python)
      .then(connect)
      .then(listen),
  );
  const early = takeEarlyPlay();
  // Taps that were aimed at another table than the saved one would only do harm.
  if (snapshot.view && isSameTable(snapshot.view, latest.view)) early.forEach(send);
  // The saves may ask for another language than the snapshot did.
  await languageLoaded();
  void followLink();
  addEventListener("hashchange", followLink);
  root.dataset.ready = "";

  if (firstVisit && !latest.view?.moves) welcome();
  const courts = loadCourts();
  void courts.then(loadHelp);
  setTimeout(startLabels, 30);
  setTimeout(startUpdates, 100, courts);
  startProtection();
}

function listen(): void {
  let deal: number | undefined;
  onAny(["say", "notice", "advice", "view"], ({ say, notice, advice, view }) => {
    // A notice is about the game that it came with.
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
  startWin();
  startCalendar();
  startShare();
  startQuestions();
  startCaption();
  startPractice();
  startOffers();
  startReview();
  startTimeline();
  startThinking();
  startVerdict();
  startChances();
}

function welcome(): void {
  notify("welcome", message("welcome"), [[message("learn"), learn]], () => {});
  on("view", (view, { type }) => (view.moves || type === "lesson") && withdraw("welcome"));
}

start().catch((error: unknown) => {
  const cause = String(error instanceof Error ? error.message : error).slice(-160);
  showText(byId("failure-text"), message("engine-failed", { cause }));
  root.dataset.failed = "";
});
