// Soft card sounds, made from filtered noise so that there is nothing to download, and a brief
// vibration for each move.
import { latest, onAny } from "../page/intents";
import type { TableView } from "../page/protocol";

const TICK_MS = 8;

let audio: AudioContext | undefined;
let rest = 0;

/** Play a sound for each deal, move and win, if the player has turned sounds on. */
export function startSounds(): void {
  let before: TableView | undefined;
  onAny(["view", "just_won"], ({ view, just_won = false }, { type }) => {
    if (view && before && type !== "open" && latest.settings?.sounds) play(before, view, just_won);
    before = view;
  });
}

/** Play the sound for the change between two views. A move that scores is higher in pitch. */
function play(before: TableView, view: TableView, justWon: boolean): void {
  audio ??= new AudioContext();
  const context = audio;
  void context.resume();
  if (view.deal !== before.deal) {
    for (let card = 0; card < 6; card++) brush(context, 1800, card * 0.06);
  } else if (view.moves !== before.moves) {
    brush(context, view.score > before.score ? 2600 : 1300, 0);
    if (!view.mode) navigator.vibrate?.(TICK_MS);
  }
  if (justWon) {
    for (const [index, pitch] of [523, 659, 784, 1047].entries())
      chime(context, pitch, index * 0.12);
  }
  // A running context keeps the processor awake.
  clearTimeout(rest);
  rest = setTimeout(() => context.suspend(), 3000);
}

/** Play a card's swish, a burst of noise around `frequency`, after `delay` seconds. */
function brush(context: AudioContext, frequency: number, delay: number): void {
  const buffer = context.createBuffer(1, context.sampleRate / 10, context.sampleRate);
  buffer.getChannelData(0).set(Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
  const noise = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency });
  noise.connect(filter).connect(fading(context, 0.22, delay, 0.09));
  noise.start(context.currentTime + delay);
}

/** Play one note of the winning tune, after `delay` seconds. */
function chime(context: AudioContext, frequency: number, delay: number): void {
  const tone = new OscillatorNode(context, { frequency });
  tone.connect(fading(context, 0.07, delay, 0.9));
  tone.start(context.currentTime + delay);
  tone.stop(context.currentTime + delay + 1);
}

/** Return a node, wired to the speakers, that starts at `delay` and fades out over `seconds`. */
function fading(context: AudioContext, volume: number, delay: number, seconds: number): GainNode {
  const start = context.currentTime + delay;
  const node = new GainNode(context, { gain: 0 });
  node.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.008);
  node.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  node.connect(context.destination);
  return node;
}
