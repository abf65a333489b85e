// Short synthesized sounds and haptic ticks. Sound is off until the player turns it on.
import { isEcho } from "./echo";

/** One note: its pitch in hertz, with times in seconds. */
export type Note = {
  hz: number;
  at?: number;
  length?: number;
  slideTo?: number;
  wave?: OscillatorType;
};

const run = (pitches: number[], step: number, length: number): Note[] =>
  pitches.map((hz, index) => ({ hz, at: index * step, length, wave: "triangle" }));

const CUES = {
  tap: { buzz: [8], notes: [{ hz: 660, length: 0.04, wave: "triangle" }] },
  step: { buzz: [8], notes: [{ hz: 150, slideTo: 80, length: 0.09 }] },
  snip: { buzz: [14], notes: [{ hz: 2400, slideTo: 500, length: 0.05, wave: "sawtooth" }] },
  coin: { buzz: [8], notes: run([1976, 2637], 0.05, 0.16) },
  turn: { buzz: [10, 60, 22], notes: run([330, 196], 0.09, 0.06) },
  good: { buzz: [14, 40, 14], notes: run([659, 988], 0.08, 0.22) },
  bad: { buzz: [90], notes: [{ hz: 160, slideTo: 100, length: 0.28, wave: "sawtooth" }] },
  win: { buzz: [20, 50, 20, 50, 60], notes: run([523, 659, 784, 1047], 0.11, 0.55) },
  lose: { buzz: [160], notes: run([392, 311, 233], 0.18, 0.5) },
} satisfies Record<string, { buzz: number[]; notes: Note[] }>;

export type Cue = keyof typeof CUES;

/** Answers an action with its sound and haptic tick. */
export function feedback(cue: Cue): void {
  if (isEcho({ cue })) return;
  buzz(CUES[cue].buzz);
  playNotes(CUES[cue].notes);
}

/** Plays notes of an engine's own, if sound is on. */
export function playNotes(notes: Note[]): void {
  if (!soundOn || typeof AudioContext === "undefined" || isEcho(notes)) return;
  const context = (audio ??= new AudioContext());
  void context.resume().catch(() => undefined);
  for (const note of notes) schedule(context, note);
}

export function setSound(on: boolean): void {
  soundOn = on;
  if (!on) void audio?.suspend();
}

/** Replaces the browser's vibration, which iOS does not have, with the device's own tick. */
export function setHaptics(tick: () => void): void {
  buzz = tick;
}

let buzz = (pattern: number[]) => {
  // Browsers log an error for a vibration that comes before the first touch.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
};
let soundOn = false;
let audio: AudioContext | undefined;

function schedule(context: AudioContext, { hz, at = 0, length = 0.12, slideTo, wave }: Note) {
  const start = context.currentTime + at;
  const voice = new OscillatorNode(context, { type: wave ?? "sine", frequency: hz });
  const envelope = new GainNode(context, { gain: 0 });
  voice.frequency.setValueAtTime(hz, start);
  if (slideTo) voice.frequency.exponentialRampToValueAtTime(slideTo, start + length);
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(0.14, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
  voice.connect(envelope).connect(context.destination);
  voice.start(start);
  voice.stop(start + length);
}
