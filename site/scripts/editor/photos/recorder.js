// Makes a card's recording, of the microphone or a file. Browsers share no recording format, so it is kept as WAV.

import { logAndReturn } from "../../shared/log.js";

const RATE = 16000; // samples a second
const QUIET = 0.1; // of the loudest sample: what comes before that is dropped
const LEAD_IN = 0.15; // seconds
const SILENCE = 0.003;

function wav(samples) {
  const view = new DataView(new ArrayBuffer(44 + 2 * samples.length));
  const bytes = new Uint8Array(view.buffer);
  for (const [at, text] of Object.entries({ 0: "RIFF", 8: "WAVEfmt ", 36: "data" })) bytes.set(new TextEncoder().encode(text), at);
  const [pcmInMono, twoBytesOf16Bits] = [0x10001, 0x100002];
  const header = { 4: bytes.length - 8, 16: 16, 20: pcmInMono, 24: RATE, 28: 2 * RATE, 32: twoBytesOf16Bits, 40: bytes.length - 44 };
  for (const [at, value] of Object.entries(header)) view.setUint32(at, value, true);
  samples.forEach((sample, at) => view.setInt16(44 + 2 * at, Math.max(-1, Math.min(1, sample)) * 0x7fff, true));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Resolves to its `wav` in base 64 and whether it was `cut`, or else to a `fault`. */
export async function recordingOf(blob, seconds) {
  const decoding = async () => new OfflineAudioContext(1, 1, RATE).decodeAudioData(await new Response(blob).arrayBuffer());
  const audio = await decoding().catch(logAndReturn("decode a recording", null));
  if (!audio) return { fault: "no-sound" };
  const channels = Array.from({ length: audio.numberOfChannels }, (_, channel) => audio.getChannelData(channel));
  const mono = channels[0].map((_, at) => channels.reduce((sum, channel) => sum + channel[at], 0) / channels.length);
  const loudest = mono.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  if (loudest < SILENCE) return { fault: "silent" };
  const isLoud = (sample) => Math.abs(sample) >= QUIET * loudest;
  const start = Math.max(0, mono.findIndex(isLoud) - LEAD_IN * RATE);
  const end = start + seconds * RATE;
  return { wav: wav(mono.subarray(start, end)), cut: mono.subarray(end + LEAD_IN * RATE).some(isLoud) };
}

/** Calls `started` with the function that stops it early. Resolves as `recordingOf` does. */
export async function record(seconds, started) {
  if (!navigator.mediaDevices || !window.MediaRecorder) return { fault: "no-microphone" };
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch((error) => error);
  if (!stream.getTracks) return { fault: stream.name === "NotAllowedError" ? "microphone-refused" : "no-microphone" };
  try {
    const recorder = new MediaRecorder(stream);
    const recorded = new Promise((resolve) => (recorder.ondataavailable = ({ data }) => resolve(data)));
    const stop = () => recorder.state === "recording" && recorder.stop();
    recorder.start();
    setTimeout(stop, 1000 * seconds);
    started(stop);
    return await recordingOf(await recorded, seconds);
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
