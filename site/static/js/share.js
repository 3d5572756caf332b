// Makes a link hand itself to the phone's share sheet, or else to the clipboard.

export default function (link) {
  if (!navigator.share && !navigator.clipboard) return;
  link.onclick = (event) => {
    event.preventDefault();
    const sharing = navigator.share
      ? navigator.share({ url: link.href })
      : navigator.clipboard.writeText(link.href).then(() => (link.textContent = link.dataset.done));
    sharing.catch(() => {}); // cancelled, or not allowed: the link is also on the page
  };
}
