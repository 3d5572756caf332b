// One card of the panel: its photo, its word and its recording.

import { logAndReturn } from "../../shared/log.js";
import { stamp } from "../../shared/slots.js";
import { paint } from "../../photos/canvases.js";
import { isPlayable, tidy } from "../../photos/deck.js";
import { record, recordingOf } from "./recorder.js";
import { playRecording } from "../../photos/recordings.js";

const FIRST_CROP = 25; // heads are nearer the top
const MOST_SOUND_BYTES = 10 * 2 ** 20;

let audio;
let recording = null; // { stop }, while the one microphone is in use

/** Leaves alone what she is typing. */
export function showText(input, text) {
  if (tidy(input.value) !== text) input.value = text;
}

export function drawTile(tile, card, { photos }) {
  const { photo, word, crop = null, sound } = card;
  showText(tile.querySelector("label input"), word);
  if (!photo) tile.querySelector("label input").placeholder = ""; // it says that the word is optional
  if (photo && tile.dataset.photo !== photo) paint(tile.querySelector("canvas"), photos[photo]);
  tile.dataset.photo = photo;
  const states = { photo, "no-photo": !photo, sound, "no-sound": !sound, unfinished: !isPlayable(card) };
  for (const part of tile.querySelectorAll("[data-if]")) part.hidden = !states[part.dataset.if];
  tile.querySelector("[data-crop]").setAttribute("aria-pressed", crop !== null);
  const slider = tile.querySelector("[type=range]");
  if (crop === null) slider?.remove();
  else if (!slider) tile.querySelector("canvas").after(Object.assign(stamp("photo-crop"), { value: crop }));
}

/** `place` tells where it stands now. `whileHere` makes a handler that waits its turn, and is dropped if the tile has gone. */
export function wireTile(tile, { album, seconds, place, whileHere }) {
  const part = (name) => tile.querySelector(`[data-${name}]`);
  const card = () => album.deck.cards[place()];
  const say = (...causes) => part("news").replaceChildren(...causes.map((cause) => stamp(`photos-${cause}`)));

  async function keep({ wav, cut, fault }) {
    say(...[fault || (cut && "cut")].filter(Boolean));
    if (!wav) return;
    await whileHere(() => album.setSound(place(), wav))();
    part("listen").focus();
  }

  part("turn").onclick = whileHere(() => album.turn(place()));
  part("crop").onclick = whileHere(() => album.crop(place(), (card().crop ?? null) === null ? FIRST_CROP : null));
  tile.oninput = ({ target }) => {
    if (target.type === "range") whileHere(() => target.isConnected && album.crop(place(), Number(target.value)))();
    else album.setWord(place(), target.value);
  };

  part("record").onclick = async ({ detail: taps }) => {
    if (recording) {
      if (taps < 2) recording.stop();
      return;
    }
    recording = { stop() {} };
    const made = await record(seconds, (stop) => {
      recording = { stop };
      part("record").setAttribute("aria-pressed", true);
      say("speak-now");
    }).catch(logAndReturn("record", { fault: "no-microphone" }));
    recording = null;
    part("record").setAttribute("aria-pressed", false);
    await keep(made);
  };

  part("sound-file").onclick = () => {
    const input = document.getElementById("sound-file");
    input.value = "";
    input.onchange = async ({ target: { files: [file] } }) => file && keep(file.size > MOST_SOUND_BYTES ? { fault: "no-sound" } : await recordingOf(file, seconds));
    input.click();
  };

  part("listen").onclick = () => playRecording((audio ??= new AudioContext()), album.deck.sounds[card().sound]);
  part("unrecord").onclick = whileHere(() => {
    const wav = album.deck.sounds[card().sound];
    if (!wav) return;
    album.setSound(place(), "");
    say("unrecorded");
    const undo = part("news").querySelector("button");
    undo.onclick = () => keep({ wav });
    undo.focus();
  });
}
