"""Doubles the browser's text, as a visitor with poor sight does, and finds what then no longer fits."""

_MISFITS = """() => {
  const width = document.documentElement.clientWidth;
  const found = document.documentElement.scrollWidth > width ? ["The page scrolls sideways."] : [];
  const scrollers = [...document.querySelectorAll("main div, main section, main figure")].filter(
    (box) => box.scrollWidth > box.clientWidth && /auto|scroll/.test(getComputedStyle(box).overflowX),
  );
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const words = texts.currentNode.data.trim();
    const part = texts.currentNode.parentElement;
    // Cards have a sweep of their own, and a long link or name may be meant to end in an ellipsis.
    if (part.closest(".board, .face, .sheets")) continue;
    if (getComputedStyle(part).textOverflow === "ellipsis" && part.scrollWidth > part.clientWidth) continue;
    if (!words || part.closest(".sr, .skip, svg, textarea, select")) continue;
    if (!part.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const control = part.closest("a, button, summary, label, .stat, .seat, th, td");
    const isInScroller = scrollers.some((box) => box.contains(part));
    range.selectNodeContents(texts.currentNode);
    const text = range.getBoundingClientRect();
    if (!isInScroller && (text.left < -1 || text.right > width + 1)) found.push(`Off the screen: ${words}`);
    if (!control || getComputedStyle(control).display === "inline") continue;
    const box = control.getBoundingClientRect();
    if (text.left < box.left - 1 || text.right > box.right + 1) found.push(`Out of its box: ${words}`);
  }
  return found;
}"""
_OPEN_ALL = """() => {
  for (const part of document.querySelectorAll("main details, #menu")) part.open = true;
  for (const part of document.querySelectorAll(".reading")) part.style.contentVisibility = "visible";
}"""


def double_text(page):
    """It lasts for the page's later addresses too."""
    session = page.context.new_cdp_session(page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})


def misfits(page):
    """Opens the menu and all disclosures, and returns each text that leaves the screen or its control."""
    page.evaluate(_OPEN_ALL)
    found = page.evaluate(_MISFITS)
    page.evaluate("document.querySelector('#menu')?.removeAttribute('open')")
    return found
