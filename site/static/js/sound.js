// Soft cues, and each card's name where the device has a voice for the language.

const NOTES = { matched: [523, 784], missed: [262], win: [523, 659, 784, 1047] };
let audio;

function chime(pitches) {
  audio ??= new AudioContext();
  pitches.forEach((frequency, n) => {
    const start = audio.currentTime + n * 0.13;
    const tone = new OscillatorNode(audio, { frequency }), volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.12, start, 0.01);
    volume.gain.setTargetAtTime(0, start + 0.06, 0.12);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.8);
  });
}

// Older Android voices still say "in" for Indonesian and "jw" for Javanese.
const languageOf = (tag) => tag.split(/[-_]/)[0].replace(/^in$/, "id").replace(/^jw$/, "jv");

function speak(text, language) {
  const voices = window.speechSynthesis?.getVoices().filter((voice) => languageOf(voice.lang) == languageOf(language));
  if (!voices?.length) return;
  const voice = voices.find((voice) => voice.localService) ?? voices[0];
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}

window.speechSynthesis?.getVoices(); // the list loads on first asking

document.getElementById("game").addEventListener("shown", ({ detail }) => {
  const { cue, speak: name, voice } = detail.findLast((said) => said.dataset.cue)?.dataset ?? {};
  if (NOTES[cue]) chime(NOTES[cue]);
  if (name) speak(name, voice ?? document.documentElement.lang);
});
