// Fetches the file of results, so that a failure leaves the projector's page as it is.

import { logAndReturn } from "../../shared/log.js";

async function download(button) {
  const { form, name, value } = button;
  const response = await fetch(form.action, { method: "POST", body: new URLSearchParams([...new FormData(form), [name, value]]) });
  const [, fileName] = response.headers.get("content-disposition").split("UTF-8''"); // which only the file has
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(await response.blob()), download: decodeURIComponent(fileName) }).click();
}

export function offerResults(page) {
  page.addEventListener("click", (event) => {
    const button = event.target.closest("[name=results]");
    if (!button) return;
    event.preventDefault();
    const say = (text) => page.querySelector("#refusal").replaceChildren(text);
    download(button).then(() => "", logAndReturn("fetch the results", page.querySelector("#connection").dataset.noFile)).then(say);
  });
}
