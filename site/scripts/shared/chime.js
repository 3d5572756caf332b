// @ts-check
// Plays soft notes, so that the site needs no sound files.

const NOTE_TO_NOTE = 0.13; // seconds

/**
 * @param {AudioContext} audio
 * @param {number[]} pitches They are in hertz, and sound one after another.
 */
export function chime(audio, pitches) {
  pitches.forEach((frequency, n) => {
    const start = audio.currentTime + n * NOTE_TO_NOTE;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.12, start, 0.01);
    volume.gain.setTargetAtTime(0, start + 0.06, 0.12);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.8);
  });
}
