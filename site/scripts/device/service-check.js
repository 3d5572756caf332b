// The export is the same with a service behind it and on a plain file host, so a page that needs the service
// has to ask. Where there is none, this shows the page's notice and disables what would not work.

import { logAndReturn } from "../shared/log.js";

function showNotice(notice) {
  notice.hidden = false;
  document.documentElement.classList.add("unplayable");
  for (const control of document.querySelectorAll("main form button, main form [name]")) {
    control.disabled = !("print" in control.dataset);
  }
}

async function checkForService(notice) {
  const response = await fetch(notice.dataset.probe);
  const onlyBusy = response.status === 429 || response.status >= 500;
  if (!onlyBusy && (await response.text()).trim() !== "ok") showNotice(notice);
}

const noService = document.getElementById("no-service"); // gone from a page that prints photos
if (noService) checkForService(noService).catch(logAndReturn("tell whether there is a service"));
