// Soft cues, and each card's name where the device has a voice for the language.

import { chime } from "../shared/chime.js";
import { chooseVoice } from "../shared/voices.js";

const NOTES = { matched: [523, 784], missed: [262], win: [523, 659, 784, 1047] };

const form = document.getElementById("game");
const pageLanguage = document.documentElement.lang;
const VOICES_ARRIVE = 1000; // milliseconds; a browser may list none at first
const FAULTS_OF_A_VOICE = ["language-unavailable", "voice-unavailable", "synthesis-unavailable", "synthesis-failed", "network"];
const failedVoices = new Set();
let audio;

const isOn = () => form.querySelector("#sound")?.getAttribute("aria-pressed") === "true";
const languages = () => [pageLanguage, ...form.querySelector("[data-voices]").dataset.voices.split(" ").filter(Boolean)];

/** A view may change the pitches, as the child's does. */
function playCue(cue) {
  const detail = { cue, pitches: NOTES[cue] };
  form.dispatchEvent(new CustomEvent("cue", { detail }));
  if (audio && detail.pitches) chime(audio, detail.pitches);
}

const idOf = (voice) => `${voice.lang} ${voice.voiceURI}`;

function voiceFor(language) {
  const voices = window.speechSynthesis?.getVoices().filter((voice) => !failedVoices.has(idOf(voice))) ?? [];
  // The words of a visitor's own photos go to no voice that says that it is online. Android says so of none.
  return chooseVoice(voices, language, { accents: navigator.languages, mustBeLocal: "private" in form.dataset });
}

function speak(text, language) {
  const voice = voiceFor(language);
  if (!voice) return;
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
  // Android also lists voices that are not installed, and that shows only when one is asked to speak.
  utterance.onerror = ({ error }) => {
    if (!text || !FAULTS_OF_A_VOICE.includes(error) || !isOn()) return;
    failedVoices.add(idOf(voice));
    showWhetherVoicesLack();
    speak(text, language);
  };
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** A deck with recordings may play its own instead. */
function say(card, { speak: words, voice }) {
  const asked = new CustomEvent("speak", { detail: { card, audio }, cancelable: true });
  if (form.dispatchEvent(asked)) speak(words, voice ?? pageLanguage);
  else window.speechSynthesis?.cancel();
}

// iOS stays silent until sound has once been started inside a tap's own handler, and an answer comes later.
function wake() {
  if (!isOn()) return;
  if (!audio) {
    audio = new AudioContext();
    speak("", languages().find(voiceFor) ?? pageLanguage);
  }
  if (audio.state !== "running") audio.resume(); // a call or a locked screen suspends it again
}

function showWhetherVoicesLack() {
  const note = form.querySelector("#no-voice");
  if (note) note.hidden = !isOn() || "recorded" in form.dataset || languages().every(voiceFor);
}

window.speechSynthesis?.getVoices(); // the list loads on first asking
window.speechSynthesis?.addEventListener?.("voiceschanged", showWhetherVoicesLack);

// A voice that failed for want of a signal gets another chance.
addEventListener("online", () => failedVoices.clear());

form.addEventListener("sound", ({ detail: { byPlayer } }) => {
  setTimeout(showWhetherVoicesLack, isOn() ? VOICES_ARRIVE : 0);
  if (!isOn()) {
    window.speechSynthesis?.cancel();
  } else if (byPlayer) {
    wake();
    chime(audio, NOTES.matched); // so that the switch is heard to work
  }
});
form.addEventListener("press", wake);
form.addEventListener("chime", ({ detail: cue }) => {
  wake();
  if (isOn()) playCue(cue);
});
form.addEventListener("shown", ({ detail: news }) => {
  if (!isOn()) return;
  const said = news.filter((each) => each.dataset.cue).pop()?.dataset ?? {};
  playCue(said.cue);
  if (said.speak) say(form.querySelector(`#card-${said.card}`) ?? form, said);
});

function sayAgain({ target }) {
  const card = target.closest('[name="card"]:not([data-state="missed"]), .sticker');
  const face = card?.querySelector("[data-speak]");
  if (!face || !isOn()) return;
  wake();
  say(card, face.dataset);
}

form.addEventListener("click", sayAgain, true);
