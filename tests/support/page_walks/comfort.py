"""The comfort settings of pairs: how a player chooses them, and how a page must show them."""

USUAL = {"name1": "", "name2": "", "reveal": "1", "clock": "on", "engine": "auto", "sound": False}


def choices_on(shown):
    """Returns the values to try for each setting that a page offers."""
    choices = {"sound": [True, False], "reveal": ["1", "2", "tap"]}
    if shown["seats"]:
        choices |= {"name1": ["Ani", "<b>Citra", ""], "name2": ["Budi & Eko", "سارة", ""]}
    if not shown["isProjector"]:
        choices |= {"clock": ["on", "off"], "engine": ["auto", "device", "server"]}
    return choices


def choose(tab, name, value):
    if name == "sound":
        tab.press("#sound")
        return
    panel = "#teams" if tab.entry.is_projector else "#settings details"
    tab.unfold(panel)
    if name.startswith("name"):
        tab.page.fill(f"{panel} [name={name}]", value)
    elif name == "clock":
        tab.press(f"{panel} label:has([name=clock])")
    else:
        tab.press(f"{panel} label:has([name={name}][value='{value}'])")
    tab.press(f"{panel} > summary")  # The projector's panel covers the board.


def check(shown, comfort):
    """Fails unless the fields show these settings, and the board plays by them."""
    for name in shown["fields"].keys() & comfort.keys() - {"sound"}:
        assert shown["fields"][name] == comfort[name], f"the field {name} shows another choice"
    assert shown["hasSound"] == comfort["sound"], "the sound is not as it was chosen"
    assert shown["hidesClock"] in (None, comfort["clock"] == "off"), "the clock is not as it was chosen"
    assert shown["seats"] in ([], [comfort["name1"], comfort["name2"]]), "the seats have other names"
    assert set(shown["missesClose"]) <= {comfort["reveal"]}, "a miss closes at another pace"
    if comfort["engine"] == "device":
        assert shown["isOnDevice"], "the service plays, though the device was chosen"
    if comfort["engine"] == "server" and not shown["hasDeviceToken"]:
        assert not shown["isOnDevice"], "the device plays, though the service was chosen"
