// In `deck=`, a deck of photos has only this prefix and a random id. decks/photos.py knows the prefix too.

export const PREFIX = "photos-";

export const isPhotoDeck = (code) => Boolean(code?.startsWith(PREFIX));
