"""A short word list to write in any shape, and what the reader makes of it."""

from pairs_site.wordlists.reader import read_list
from pairs_site.wordlists.reading import Choices

ANIMALS = (("kucing", "cat"), ("kupu-kupu", "butterfly"), ("burung hantu", "owl"))
COUNTING = {"letter": "abc", "arabic": "١٢٣", "abjad": "أبج", "circled": "①②③"}
SIGNS = [
    *(
        "\t",
        "\t\t",
        "=",
        " = ",
        ";",
        "; ",
        ",",
        ", ",
        ":",
        ": ",
        " : ",
        " | ",
        "، ",
        "؛",
        " -> ",
        " => ",
        "→",
    ),
    *(" - ", " – ", " — ", "—", " -- ", " − ", "\xa0-\xa0", "\u2003=\u3000", "\t= ", "\t: ", "\t-\t", "    "),
]


def lines(pattern):
    return "\n".join(
        pattern.format(a, b, n=n, roman="I" * n, **{name: row[n - 1] for name, row in COUNTING.items()})
        for n, (a, b) in enumerate(ANIMALS, 1)
    )


def causes(remarks):
    return [(remark.cause, remark.line) for remark in remarks]


def pairs(text, **choices):
    reading = read_list(text, "", Choices(**choices))
    assert reading.faults == []
    return reading.deck.pairs
