// Shows photos on canvases, since the content security policy allows no blob: or data: image.

import { decode } from "../shared/bitmaps.js";

function fill(canvas, bitmap) {
  const context = canvas.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
}

/** Each canvas's latest photo, since an earlier one may take longer to decode. */
const latestPhotos = new WeakMap();

export async function paint(canvas, jpeg) {
  latestPhotos.set(canvas, jpeg);
  const bitmap = await decode(jpeg);
  if (latestPhotos.get(canvas) === jpeg) fill(canvas, bitmap);
  bitmap.close();
}

/** Paints each canvas[data-photo] that comes into `root`, before its first frame. Resolves when all are decoded. */
export async function showPhotos(root, photos) {
  const bitmaps = new Map(await Promise.all(Object.entries(photos).map(async ([id, jpeg]) => [id, await decode(jpeg)])));
  const painted = new WeakMap();

  function paintAll() {
    for (const canvas of root.querySelectorAll("canvas[data-photo]")) {
      const { photo } = canvas.dataset;
      if (painted.get(canvas) !== photo) fill(canvas, bitmaps.get(photo));
      painted.set(canvas, photo);
    }
  }

  root.dataset.private = ""; // for sound.js
  new MutationObserver(paintAll).observe(root, { childList: true, subtree: true, attributeFilter: ["data-photo"] });
  // A phone that is short of memory wipes its canvases.
  root.addEventListener("contextrestored", ({ target }) => fill(target, bitmaps.get(target.dataset.photo)), true);
  paintAll();
}
