"""Pupils' results, as their teacher receives them."""

from pairs_site.games.pairs.result_link import cards_id, write_result

ENDED = 1_772_700_000  # 5 March 2026


def fragment(deck, name, marks, at=ENDED):
    return write_result(cards=cards_id(deck), at=at, marks=marks, name=name)


def message(deck, name, marks, at=ENDED):
    """Returns a pupil's message as WhatsApp exports it."""
    link = f"https://pairs.example/hasil-kelas/#{fragment(deck, name, marks, at)}"
    return f"05/03/26 15.40 - Ibu {name}: Latihan: Kosakata\nNama: {name}\n5 Maret 2026\n{link}\n"
