import csv
import io
import re

import pytest

from pairs_site.rooms import limits
from tests.support.forms import soup
from tests.support.practice import chosen_on, taps_for, word_deck
from tests.support.races import finish, pair_ids, podium, results, slip_on, standings, started, table
from tests.support.rooms import Visitor, key_of

TAKEN_FOR_VALUES = ("1 Jan", "April 2", "3 Mei", "TRUE", "Salah", "#N/A", "7 pm", "Rp5", "1e5")


def test_all_play_the_same_pairs_in_layouts_of_their_own(client):
    host, *pupils = started(client, "A", "B", "C")
    assert len({tuple(pair_ids(pupil)) for pupil in pupils}) == 1
    assert len({tuple(pupil.deal.slots) for pupil in pupils}) == 3
    pupils[1].flip(*pupils[1].pairs[0])
    assert standings(host) == [("A", 0, 0), ("B", 1, 1), ("C", 0, 0)]
    assert not host.page.select("[name=card]")


def test_a_pupil_cannot_play_or_see_anothers_game(client):
    host, first, second = started(client, "A", "B")
    second.flip(0)
    answer = soup(first.ask(("token", second.token), ("card", 1)))
    assert not answer.select("[data-face]") and standings(host) == [("A", 0, 0), ("B", 0, 0)]


@pytest.mark.parametrize("command", ["start=0", "door=0", "end=1", "hard=1", "results=,"])
def test_a_pupil_has_none_of_the_hosts_powers(client, command):
    _, pupil = started(client, "A")
    assert (pupil.press(*command.split("=")).cause, pupil.response.status_code) == ("host", 403)


def test_the_code_may_be_typed_any_way(client):
    host = Visitor.host(client, "race")
    code = host.page.select_one("#room-code").text
    for typed in (code, f" {code[:3].lower()} {code[3:]}", "-".join(code)):
        found = client.get("/en/join/", params={"code": typed})
        assert found.url.query.decode() in host.link and soup(found).select("form#join [name=name]")
    wrong = client.get("/gabung/", params={"code": "<b>"})
    assert (wrong.status_code, soup(wrong).select_one("[name=code]")["value"]) == (404, "<b>")


def test_sixty_join_and_namesakes_stay_distinct(client):
    host = Visitor.host(client, "race")
    key = key_of(host.link)
    for number in [*range(limits.RACE_SEATS), 0]:  # the first one's request comes twice
        assert host.ask(("name", "Ayu"), seat=key.write_seat(f"{number:012}")).status_code == 200
    assert len({name for name, _, _ in standings(host)}) == len(standings(host)) == 60
    assert host.guest("Ayu").cause == "full"


def test_the_door_keeps_strangers_out_and_tells_them_no_names(client):
    host, pupil = started(client, "Wulan")
    stranger = host.guest()
    host.click("#door").ask(("door", "0"))  # again, as after a lost answer
    assert stranger.press("name", "B").cause == "closed"
    assert "Wulan" not in stranger.response.text and not stranger.page.select("#controls [name=held]")
    assert pupil.flip(0).page.select("[data-face]")
    host.click("#door")
    assert stranger.press("name", "B").page.select("[name=card]")


@pytest.mark.parametrize("way", ["leaving", "removal", "undo"])
def test_a_pupil_who_has_gone_comes_back_to_her_own_game(client, way):
    host, pupil, _ = started(client, "Ani", "B")
    pupil.flip(*pupil.pairs[0])
    pupil.click("#leave") if way == "leaving" else host.reload().click("[data-name=Ani] [name=remove]")
    assert standings(host) == [("B", 0, 0)]
    assert "held=" not in pupil.reload().address  # so she has no token of that game
    name = "Anita" if way == "removal" else "Ani"
    host.click("#readmit") if way == "undo" else pupil.reload().press("name", name)
    assert standings(host) == [("B", 0, 0), (name, 1, 1)] and not host.page.select("#readmit")


def test_a_removed_name_cannot_come_straight_back_unless_its_phone_had_died(client, clock):
    host, rude, _ = started(client, "Rude", "Dead")
    clock.pass_by(80)
    rude.reload()
    for name in ("Rude", "Dead"):
        host.reload().click(f"[data-name={name}] [name=remove]")
    assert [rude.press("name", "Rude").cause, host.guest("r u d e").cause] == ["barred", "barred"]
    assert not host.guest("Dead").cause
    clock.pass_by(limits.BARRED)
    assert not host.guest("Rude").cause


def test_a_rounds_results_are_frozen_at_its_end(client):
    host, winner, second, quitter = started(client, "A", "B", "C")
    slip_on(second, pair_ids(second)[0])
    quitter.flip(*quitter.pairs[0]).click("#leave")
    finish(winner)
    finish(second)
    before = table(host), podium(host)
    assert [row[:3] for row in before[0]] == [["A", "1", "6"], ["B", "2", "6"], ["C", "", "1"]]
    winner.reload().click("#leave")
    second.reload().press("name", "Next child")
    late = host.guest("Late")
    assert (table(host), podium(late)) == before and not late.page.select("#own-result")
    assert [name for name, _, _ in standings(host)] == ["Next child", "Late"]


def test_the_file_has_every_round_and_what_each_pupil_slipped_on_even_after_a_restart(client, restart):
    host, pupil = started(client, "Ani", query="board=2x3&theme=times")
    (sought, _), (other, _), (third, _) = pupil.pairs
    pair = pupil.deal.pairs[pupil.deal.slots[sought] >> 1]
    pupil.flip(other, third, sought, other)  # a new card, and then one that she has seen
    for button in ("#replay", "#start"):
        host.reload().click("#end").click(button)
        finish(pupil.reload())
        host.reload()
        restart()
        pupil.reload()
        host.reload()
        rows = table(host)
        host.click("#start")
    assert [(row[6], row[2]) for row in rows] == [("1", "0"), ("2", "2"), ("3", "0"), ("4", "3")]
    assert rows[0][7] == " = ".join(side.text for side in pair.sides)


def test_only_this_rounds_games_and_the_last_results_stay_in_the_relay(client, restart, monkeypatch):
    monkeypatch.setattr(limits, "ROUNDS_KEPT", 2)
    monkeypatch.setattr(limits, "ROSTER", 3)
    relay = restart().relay
    host, _, *others = started(client, *"ABC")
    for pupil in others:
        pupil.flip(0).click("#leave")
    assert host.guest("D").cause == "full"
    for _ in range(4):
        host.reload().click("#end").click("#start")
    slots = client.portal.call(relay.read, key_of(host.link).code)
    assert [slot for slot in slots if slot.startswith(("game", "outcome"))] == ["outcome 3", "outcome 4"]


@pytest.mark.parametrize("ends", ["before", "after"])
def test_a_rebuilt_room_says_whose_results_are_missing(client, restart, clock, ends):
    def missing():
        return [name.text for name in host.reload().page.select("#missing bdi")]

    host, back, gone = started(client, "Back", "Gone")
    for pupil in (back, gone):
        pupil.flip(*pupil.pairs[0])
    if ends == "before":
        host.click("#end")
    assert missing() == []
    clock.pass_by(1)
    restart()
    back.reload()
    assert missing() == ["Gone"]
    if ends == "after":
        host.click("#end")
    assert missing() == ["Gone"]
    gone.reload()
    assert missing() == [] and [row[2] for row in table(host)] == ["1", "1"]


def test_a_latecomer_is_not_shown_as_offline_and_a_host_with_no_stream_sees_progress(client, clock):
    host, pupil = started(client, "A")
    clock.pass_by(20)
    pupil.flip(*pupil.pairs[0])
    host.ask(("name", "Late"), seat=key_of(host.link).write_seat("late"))
    seen = host.reload().page.select_one("#scene")["data-rank"]
    polled = soup(host.ask(("seen", seen), ("polls", 1)))
    assert [row["data-pairs"] for row in polled.select("#standings li")] == ["1", "0"]
    assert not polled.select(".away")


def test_without_script_ending_the_race_asks_first(client):
    host, _ = started(client, "A")
    address = "/en/join/" + host.page.select_one("#end")["formaction"]
    asked = Visitor(client, client.post(address, data={"seat": host.seat, "end": 1}))
    assert not asked.page.select("meta[http-equiv=refresh]") and host.reload().page.select("#end")
    assert asked.click("#question button").page.select("#results")


def test_without_script_a_pupil_brings_her_result_back_after_a_restart(client, restart):
    host, pupil = started(client, "Ani")
    finish(pupil)
    host.reload()
    restart()
    pupil.reload()
    assert standings(host) == [("Ani", 6, 6)]


def test_a_removed_pupil_is_told_and_her_tokens_do_not_bring_her_back(client):
    host, rude, other = started(client, "Rude", "B")
    finish(other)
    token, held = rude.flip(0).token, rude.held
    host.reload().click("[data-name=Rude] [name=remove]")
    assert not soup(rude.ask(("token", token), ("card", 1), *(("held", each) for each in held))).select(
        "[data-face]"
    )
    assert standings(host) == [("B", 6, 6)] and host.page.select("#podium li")  # nobody is left to wait for
    assert rude.reload().page.select("#removed, #join") and not rude.page.select("[name=card]")


def test_the_podium_goes_by_slips_before_speed_and_shames_nobody(client, clock):
    host, *pupils = started(client, "Quick", "Careful", "Twin", "Slow", "Last")
    quick, careful, twin, slow, last = pupils
    hard = pair_ids(quick)[0]
    slip_on(quick, hard)
    slip_on(last, hard, times=3)
    for pupil, seconds in ((quick, 1), (careful, 50), (twin, 50), (slow, 90), (last, 5)):
        pupil.flip(pupil.pairs[-1][0])
        clock.pass_by(seconds)
        pupil.flip(pupil.pairs[-1][1])
        finish(pupil)
    for viewer in (host.reload(), last.reload()):
        steps = [[name.text for name in step.select("bdi")] for step in viewer.page.select("#podium li")]
        assert steps == [["Careful", "Twin"], ["Slow"], ["Quick"]]
    assert [name for name, _, _ in standings(host)] == ["Quick", "Careful", "Twin", "Slow", "Last"]
    assert "tamper-proof" in host.page.select_one("#tampering").text


def test_the_hardest_pairs_are_listed_and_played_again(client):
    host, *pupils = started(client, "A", "B", "C")
    first, second, *_ = pair_ids(pupils[0])
    slip_on(pupils[0], second)
    slip_on(pupils[1], first, times=3)
    slip_on(pupils[2], second)
    host.click("#end")
    assert [note.text for note in host.page.select("#hard-pairs small")] == [
        "2 pupils slipped",
        "1 pupil slipped",
    ]
    assert pupils[0].reload().page.select("#own-result") and not pupils[0].page.select("[name=card]")
    host.click("#replay")
    assert pair_ids(pupils[2].reload()) == [first, second] and len(pupils[2].page.select("[name=card]")) == 4
    assert standings(host) == [(name, 0, 0) for name in "ABC"]
    host.click("#end").click("#start")
    assert len(pupils[2].reload().page.select("[name=card]")) == 12


@pytest.mark.parametrize(("entrance", "separator"), [("/gabung/", ";"), ("/en/join/", ",")])
def test_the_results_open_in_excel_where_that_language_is_spoken(client, clock, entrance, separator):
    host, done, begun, _ = started(client, 'Siti, "Ipah"; é', "عائشة", "Absen", entrance=entrance)
    done.flip(done.pairs[0][0])
    clock.pass_by(75)
    finish(done)
    begun.flip(*begun.pairs[0])
    host.click("#end")
    for button in ("#other-results", "#results"):
        text, used = results(host, button)
        _, *rows = csv.reader(io.StringIO(text), delimiter=used)
        assert rows == [
            ['Siti, "Ipah"; é', "1", "6", "6", "0", "75", "1", ""],
            ["عائشة", "", "1", "1", "0", "0", "1", ""],
            ["Absen", "", "0", "0", "0", "0", "1", ""],
        ]
    assert used == separator


def test_no_name_becomes_a_formula_or_a_number_whichever_separator_excel_expects(client):
    names = [
        "=1+1",
        "+A1",
        "-2+3",
        "@SUM(A1)",
        "\t=A2",
        "a;=A3",
        "b,=A4",
        'c;"=A5"',
        "＝A6",
        "007",
        "1/2",
        "1,-3",
        *TAKEN_FOR_VALUES,
    ]
    host, *_ = started(client, *names)
    host.click("#end")
    for button in ("#results", "#other-results"):
        text, _ = results(host, button)
        for expected in ",;":
            _, *rows = csv.reader(io.StringIO(text), delimiter=expected)
            assert len(rows) == len(names)
            assert not [cell for row in rows for cell in row if re.match(r"\s*[-=+@＝]", cell)]
            assert not [row for row in rows if row[0] in ("007", "1/2", *TAKEN_FOR_VALUES)]


def test_a_race_goes_through_a_whole_deck_and_its_file_has_every_word_for_every_pupil(client, restart):
    host, ani, budi = started(client, "Ani", "Budi", query=f"deck={word_deck(20)}&practice=1")
    boards = []
    while not boards or host.page.select_one("#mastery")["data-known"] != "20":
        if boards:
            host.click("#start")
        for pupil, unknown in ((ani, ()), (budi, () if boards else {3})):
            shown = [face.text for face in pupil.reload().page.select("[name=card] .face")]
            assert [text[:4] for text in shown] == ["kata", "word"] * (len(shown) // 2)
            pupil.flip(*taps_for(shown, unknown, chosen_on(pupil.page)))
        boards.append({text.split()[1] for text in shown})
        host.reload()
        restart()
        for member in (host, ani, budi, host):
            member.reload()
        assert len(boards) < 20
    assert ["3" in board for board in boards[:3]] == [True, False, True]
    assert host.page.select_one("#headline").text.strip() == "Practice done!"
    assert [line.text.split()[1] for line in host.page.select("#hard-pairs li")] == ["3"]
    rows = table(host)
    assert [row[7] for row in rows if row[7]] == ["kata 3 = word 3"]
    for name in ("Ani", "Budi"):
        listed = {word for row in rows if row[0] == name for cell in row[7:] for word in cell.split(" | ")}
        assert listed - {""} == {f"kata {n} = word {n}" for n in range(20)}
    assert host.click("#start").page.select_one("#mastery")["data-known"] == "0"


def test_a_class_that_leaves_one_word_for_last_is_asked_it_first_on_the_next_board(client):
    host, *pupils = started(client, "Ani", "Budi", query=f"deck={word_deck(4)}&practice=1")
    for pupil in pupils:
        pairs = sorted(pupil.pairs, key=lambda cards: pupil.deal.face(cards[0])[0])
        pupil.flip(*(card for pair in pairs for card in pair))
    host.reload().click("#start")
    for pupil in pupils:
        chosen = chosen_on(pupil.reload().page)
        assert pupil.page.select_one(f"#card-{chosen} .face").text == "kata 3"
        assert chosen_on(pupil.flip((chosen + 2) % 8).page) == chosen


def test_a_pupils_board_in_a_race_ends_with_its_true_pairs_next_to_each_other(client):
    _, ani, _ = started(client, "Ani", "Budi", query=f"deck={word_deck(8)}&practice=1")
    finish(ani)
    faces = [card["data-face"] for card in ani.page.select("[data-found=paired]")]
    assert len(faces) == 16 and faces[::2] == faces[1::2]


def test_the_end_of_a_face_up_race_shows_a_pupil_its_pairs_and_which_she_missed(client):
    _, ani = started(client, "Ani", query=f"deck={word_deck(4)}&practice=1")
    shown = [face.text for face in ani.reload().page.select("[name=card] .face")]
    ani.flip(*taps_for(shown, unknown={2}))
    lines = ani.reload().page.select("#true-pairs li")
    missed = {tuple(side.text for side in line.select("b")): line.has_attr("class") for line in lines}
    assert missed == {(f"kata {n}", f"word {n}"): n == 2 for n in range(4)}
