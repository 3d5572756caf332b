// Plays recordings from buffers, since the content security policy allows no blob: or data: audio.

import { bytesOf } from "../shared/bitmaps.js";

let playing;
let latestWav;

/** `wav` is in base 64. It takes the place of one that is still playing. */
export async function playRecording(audio, wav) {
  latestWav = wav;
  const buffer = await audio.decodeAudioData(bytesOf(wav).buffer);
  if (wav !== latestWav) return; // Another card was turned while this one's was being decoded.
  playing?.stop();
  playing = new AudioBufferSourceNode(audio, { buffer });
  playing.connect(audio.destination);
  playing.start();
}

/** A card that has a recording plays that, in the place of the browser's voice. See play/sound.js. */
export function playOnCards(form, { sounds, allRecorded }) {
  form.toggleAttribute("data-recorded", Boolean(allRecorded));
  form.addEventListener("speak", (event) => {
    const { card, audio } = event.detail;
    const wav = sounds[card.querySelector("[data-recording]")?.dataset.recording];
    if (!wav || !audio) return;
    event.preventDefault();
    playRecording(audio, wav);
  });
}
