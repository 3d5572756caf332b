// In `deck=`, a deck of photos has only this prefix and a random id. decks/photos.py, device.js and the
// service worker know the prefix too.

export const PREFIX = "photos-";

export const isPhotoDeck = (code) => Boolean(code?.startsWith(PREFIX));
