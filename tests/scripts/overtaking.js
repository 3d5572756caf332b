// Lets something happen while a script awaits, on a fake disk and the worker's own IndexedDB.

import { PhotoEntries } from "../../site/scripts/editor/decks/photo-entries.js";
import { paint } from "../../site/scripts/photos/canvases.js";
import { playRecording } from "../../site/scripts/photos/recordings.js";
import { merge } from "../../site/scripts/storage/backup/merging.js";
import { dropPhotoDeck, writePhotoDecks } from "../../site/scripts/storage/photo-decks.js";
import { writeRecords } from "../../site/scripts/storage/records.js";
import { settle } from "../support/js/time.js";

/** Resolves to the names on the shelf, after one deck was deleted and another saved during a listing. */
export async function changeDecksWhileListing(deleted, saved) {
  await writePhotoDecks(deleted);
  const entries = new PhotoEntries("");
  const listing = entries.reload();
  await Promise.resolve();
  entries.noteDeleted(deleted.code);
  entries.noteSaved(saved);
  await listing;
  await dropPhotoDeck(deleted.code);
  return entries.all.map(({ name }) => name);
}

/** Resolves to whether the backup was stored. IndexedDB refuses its deck, which holds a function. */
export function playWhileRestoreFails(backup, deck, records) {
  const merging = merge({ ...backup, photoDecks: [{ ...deck, title() {} }] });
  writeRecords(records);
  return merging;
}

/** Starts two tasks, and finishes the decoding of the second before that of the first. */
async function decodeOutOfOrder(start) {
  const finishers = [];
  const decode = (name) => new Promise((resolve) => finishers.push(() => resolve({ name, close() {} })));
  for (const name of ["first", "second"]) start(btoa(name), () => decode(name));
  for (const finish of finishers.reverse()) {
    finish();
    await settle();
  }
}

export async function photosPainted() {
  const painted = [];
  const canvas = { getContext: () => ({ drawImage: ({ name }) => painted.push(name) }) };
  await decodeOutOfOrder((jpeg, decode) => {
    globalThis.createImageBitmap = decode;
    paint(canvas, jpeg);
  });
  return painted;
}

export async function recordingsPlayed() {
  const played = [];
  globalThis.AudioBufferSourceNode = function (audio, { buffer }) {
    return { connect() {}, stop() {}, start: () => played.push(buffer.name) };
  };
  await decodeOutOfOrder((wav, decodeAudioData) => playRecording({ decodeAudioData }, wav));
  return played;
}
