// Puts each of some faces on a real card of the page, and lists what a reader would find wrong. See card_text.py.

async (halves) => {
  const WORDS = /[ぁ-ヿ一-鿿、。]|[^\s\-ぁ-ヿ一-鿿、。]+-?/gu;
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.textRendering = "geometricPrecision";
  const cards = [...document.querySelectorAll(".board > button, .cuts > .card")];
  const onPaper = cards[0].matches(".card");
  const readable = onPaper ? 9 : 12;

  function insideOf(face) {
    const { left, top } = face.getBoundingClientRect();
    const [x, y] = [left + face.clientLeft, top + face.clientTop];
    return { left: x, top: y, right: x + face.clientWidth, bottom: y + face.clientHeight };
  }

  function faultOf(word, boxes, face, style) {
    pen.font = `${style.fontWeight} 100px ${style.fontFamily}`;
    const ink = pen.measureText(word);
    const scale = parseFloat(style.fontSize) / 100;
    const inside = insideOf(face);
    if (new Set(boxes.map(({ top }) => Math.round(top))).size > 1) {
      const room = face.clientWidth - parseFloat(getComputedStyle(face).paddingInlineStart);
      return (ink.width * readable) / 100 > room ? "too long" : "split";
    }
    const baseline = boxes[0].top + ink.fontBoundingBoxAscent * scale;
    const top = baseline - ink.actualBoundingBoxAscent * scale;
    const bottom = baseline + ink.actualBoundingBoxDescent * scale;
    const isCutSideways = boxes.some(({ left, right }) => left < inside.left - 1 || right > inside.right + 1);
    return isCutSideways || top < inside.top - 1 || bottom > inside.bottom + 1 ? "clipped" : "";
  }

  function faultsOn(face) {
    const written = face.querySelector("b");
    const style = getComputedStyle(written);
    const faults = [];
    if (parseFloat(style.fontSize) < readable) faults.push(["small", written.textContent]);
    for (const { 0: word, index } of written.textContent.matchAll(WORDS)) {
      const range = new Range();
      range.setStart(written.firstChild, index);
      range.setEnd(written.firstChild, index + word.length);
      const fault = faultOf(word, [...range.getClientRects()], face, style);
      if (fault) faults.push([fault, word]);
    }
    const whole = new Range();
    whole.selectNodeContents(written);
    const { top, bottom } = whole.getBoundingClientRect();
    const spare = parseFloat(style.fontSize) / 2;
    const inside = insideOf(face);
    if (top < inside.top - spare || bottom > inside.bottom + spare) faults.push(["clipped", written.textContent]);
    return faults;
  }

  function faultsAmong(faces, places) {
    const faults = [];
    for (let first = 0; first < faces.length; first += places.length) {
      const shown = faces.slice(first, first + places.length).map((markup, at) => {
        places[at].querySelector(".face")?.remove();
        places[at].insertAdjacentHTML("beforeend", `<span class="face">${markup}</span>`);
        return places[at].lastElementChild;
      });
      faults.push(...shown.flatMap(faultsOn));
    }
    return faults;
  }

  await document.fonts.ready;
  if (!document.querySelector(".face-up")) return faultsAmong(halves.flat(), cards);
  const cardsOfHalf = (half) => cards.filter((card) => card.hasAttribute("data-second") === (half === 1));
  return halves.flatMap((faces, half) => faultsAmong(faces, cardsOfHalf(half)));
};
