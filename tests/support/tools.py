"""Plays each related tool in a browser, by whichever engine."""

from playwright.sync_api import expect

from .screen import settled, stop_clock

# What to press for a first action, and for any further one.
BUTTONS = {
    "tiles": "[name=move][value=left]",
    "mines": "#cell-40",
    "tictactoe": "[name=square]:not([aria-disabled=true])",
    "dice": "[name=roll]",
    "cards": "[name=draw]",
    "aim": "[name=start]",
}
_PRESS_UNTIL = """async ([buttons, end]) => {
  for (let press = 0; !document.querySelector(end); press += 1) {
    const all = document.querySelectorAll(buttons);
    const shown = new Promise((done) => game.addEventListener("shown", done, { once: true }));
    all[press % all.length].click();
    await shown;
  }
}"""
_TO_THE_END = {
    "tiles": ("[name=move]", "#result[data-outcome]"),
    "mines": ("[name=cell][data-state=covered]", "#result[data-outcome]"),
    "tictactoe": (BUTTONS["tictactoe"], "#game [data-winner]"),
    "dice": ("[name=roll]", "#status[data-total]"),
    "cards": ("[name=draw]", "#status[data-remaining='0']"),
}
_SLOW_LINE = """(roundTrips) => {
  const fetchNow = fetch;
  window.answers = [];
  window.fetch = (address, options) => {
    if (options?.method !== "POST") return fetchNow(address, options);
    const roundTrip = roundTrips[answers.length % roundTrips.length];
    const answer = fetchNow(address, options).then(async (head) => new Response(await head.text(), head));
    answers.push(answer.catch(() => {}));
    return new Promise((arrive) => setTimeout(arrive, roundTrip, answer));
  };
}"""


def press_on_a_slow_line(page, keys, round_trips=(300,)):
    """Presses ten keys a second, and waits for their answers. Posts take the round trips in turn, in ms.

    The page's clock stands still while the server works, so a busy machine cannot make the line any slower.
    """
    stop_clock(page).evaluate(_SLOW_LINE, round_trips)

    def wait_a_tenth():
        page.evaluate("Promise.all(answers).then(() => {})")
        page.clock.run_for(100)

    for key in keys:
        page.keyboard.press(key)
        wait_a_tenth()
    for _ in range(50):
        if not page.locator("#game .pending").count():
            return
        wait_a_tenth()
    raise AssertionError("some keys were never answered")


def act(page, name):
    """Makes one move, and waits for its answer."""
    before = page.input_value("#token")
    page.locator(BUTTONS[name]).first.click()
    expect(page.locator("#token")).not_to_have_value(before)
    settled(page)


def play_to_a_result(page, name):
    if name != "aim":
        page.evaluate(_PRESS_UNTIL, _TO_THE_END[name])
        return
    if page.locator("#target").is_hidden():
        act(page, name)
    for _ in range(31):  # the first one starts the clock
        box = page.locator("#target").bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator("#result")).to_have_attribute("data-hits", "30")
