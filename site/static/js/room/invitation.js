// Sends the room's link: by the phone's share sheet, or else by the clipboard.

export function offerLink() {
  const [link, button] = ["room-link", "send-link"].map((id) => document.getElementById(id));
  if (!link) return;
  button.onclick = async () => {
    if (navigator.share) return navigator.share({ url: link.href }).catch(() => {});
    await navigator.clipboard.writeText(link.href);
    button.lastElementChild.textContent = button.dataset.done;
  };
}
