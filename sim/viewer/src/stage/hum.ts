import { Vector3 } from "three";

import type { Run } from "../data/run";
import type { Layer } from "./layer";

const silent = -80; // dB.
const audibleWithin = 10; // m.
const fullVolume = 0.25; // Leaves the partials room, and spares the ears.

/** The bodies that hum, each with its gain. */
export function hummers(run: Run): { name: string; gain: number }[] {
  return [...run.shapes.keys()].flatMap((name) => {
    const decibels = run.carryable(name)?.hum_volume_db ?? silent;
    return decibels > silent ? { name, gain: 10 ** (decibels / 20) } : [];
  });
}

function startTone(signal: AbortSignal): GainNode {
  const audio = new AudioContext();
  const volume = new GainNode(audio, { gain: 0 });
  const periodicWave = new PeriodicWave(audio, { imag: [0, 1, 0.5, 0.2] });
  const tone = new OscillatorNode(audio, { frequency: 110, periodicWave });
  tone.connect(volume).connect(audio.destination);
  tone.start();
  // A hidden tab stops playing without a last picture to say so.
  document.addEventListener("visibilitychange", () => void (document.hidden ? audio.suspend() : audio.resume()), {
    signal,
  });
  signal.addEventListener("abort", () => void audio.close());
  return volume;
}

/** The hum as heard from `ear`. No audio is opened until the user turns it on. */
export function humLayer(run: Run, ear: Vector3, signal: AbortSignal): Layer {
  const sources = hummers(run);
  let volume: GainNode | undefined;
  return ({ tick, sound, playing }) => {
    if (sound) volume ??= startTone(signal);
    let total = 0;
    for (const { name, gain } of sound && playing ? sources : []) {
      const state = run.state(name, tick);
      if (state) total += gain * Math.max(0, 1 - ear.distanceTo(new Vector3(...state.p)) / audibleWithin);
    }
    volume?.gain.setTargetAtTime(fullVolume * Math.min(1, total), volume.context.currentTime, 0.05);
  };
}
