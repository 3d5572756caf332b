from pairs_site.pages import reuse
from pairs_site.pages.reuse import each


def test_a_value_is_drawn_once_for_each_style():
    drawn = []

    def macro(style, value):
        drawn.append((style, value))
        return f"<{style}{value}>"

    reuse._pieces.clear()
    reuse._Pieces.drawn = 0
    assert [each([1, 2, 1], macro, style) for style in "aba"] == [
        "<a1><a2><a1>",
        "<b1><b2><b1>",
        "<a1><a2><a1>",
    ]
    assert drawn == [("a", 1), ("a", 2), ("b", 1), ("b", 2)]


def test_what_is_kept_stays_bounded():
    for number in range(30_000):
        assert each([number], "{}:{}".format, number % 7) == f"{number % 7}:{number}"
    assert 0 < sum(map(len, reuse._pieces.values())) <= reuse._LIMIT
