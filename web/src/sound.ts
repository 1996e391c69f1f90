// The terminal's bell, which tells of a move that played itself, made gentle.

const HERTZ = 587;
const SECONDS = 0.15;

let speaker: AudioContext | undefined;

export function beep(): void {
  if (typeof AudioContext === "undefined") return;
  speaker ??= new AudioContext();
  const [tone, volume] = [new OscillatorNode(speaker, { frequency: HERTZ }), new GainNode(speaker)];
  volume.gain.setValueAtTime(0.08, speaker.currentTime);
  volume.gain.exponentialRampToValueAtTime(0.001, speaker.currentTime + SECONDS);
  tone.connect(volume).connect(speaker.destination);
  tone.start();
  tone.stop(speaker.currentTime + SECONDS);
}
