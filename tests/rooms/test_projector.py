"""What the host's page of a race shows, and what the phones show with it."""

import pytest

from tests.support.races import finish, pair_ids, slip_on, started, table
from tests.support.rooms import Visitor


def class_progress(host):
    bar = host.reload().page.select_one("#class-progress progress")
    return int(bar["value"]), int(bar["max"])


def test_only_the_hosts_page_goes_without_the_sites_navigation(client):
    host = Visitor.host(client, "race")
    pupil = host.guest("Ani")
    assert not host.page.select("nav")
    for button in ("#start", "#end"):
        assert not host.reload().click(button).page.select("nav")
    assert pupil.reload().page.select("nav")


def test_every_member_counts_down_and_nobody_does_again_after_a_reload(client, clock):
    members = started(client, "Ani", "Budi")
    for member in members:
        assert [count.text for count in member.page.select(".countdown b")] == ["3", "2", "1", "Go!"]
    assert not members[0].guest().page.select(".countdown")
    clock.pass_by(4)
    assert not any(member.reload().page.select(".countdown") for member in members)


def test_a_pupils_picture_is_her_own_and_the_same_on_her_phone(client):
    host, *pupils = started(client, "Ani", "Budi", "Citra")
    on_phones = [pupil.page.select_one("#turn img")["src"] for pupil in pupils]
    assert len(set(on_phones)) == 3
    pupils[0].click("#leave")
    assert [picture["src"] for picture in host.reload().page.select("#standings img")] == on_phones[1:]


def test_a_marker_moves_on_with_every_pair_of_the_largest_board(client):
    host, pupil, _ = started(client, "Ani", "Budi", query="board=6x6")
    steps = []
    for pair in pupil.pairs:
        pupil.ask(("token", pupil.reload().token), *(("card", card) for card in pair))
        classes = host.reload().page.select_one("[data-name=Ani]")["class"]
        steps += [int(name.removeprefix("step-")) for name in classes if name.startswith("step-")]
    assert steps == sorted(set(steps)) and (len(steps), steps[-1]) == (18, 20)


def test_the_class_keeps_the_pairs_of_a_pupil_who_leaves_and_need_not_find_her_others(client):
    host, ani, budi = started(client, "Ani", "Budi")
    ani.flip(*ani.pairs[0], *ani.pairs[1])
    budi.flip(*budi.pairs[0])
    assert class_progress(host) == (3, 12)
    ani.click("#leave")
    assert class_progress(host) == (3, 8)


def test_hard_pairs_that_tie_at_the_cut_off_are_all_listed_and_played_again(client):
    host, *pupils = started(client, *"ABCDE")
    slipped_on = pair_ids(pupils[0])[:5]
    for pupil, pair in zip(pupils, slipped_on, strict=True):
        slip_on(pupil, pair)
    assert len(host.click("#end").page.select("#hard-pairs li")) == 5
    host.click("#replay")
    assert pair_ids(pupils[0].reload()) == slipped_on


def test_the_results_can_be_saved_while_a_later_round_runs(client):
    host, pupil = started(client, "Ani")
    finish(pupil)
    host.reload().click("#start")
    assert [(row[6], row[1], row[2]) for row in table(host)] == [("1", "1", "6"), ("2", "", "0")]
    assert host.page.select("#end")


@pytest.mark.parametrize(("faces", "words"), [("down", "Ingat semua"), ("up", "Benar semua")])
def test_only_a_face_down_race_speaks_of_remembering(client, faces, words):
    host, pupil = started(client, "Ani", query=f"board=2x3&theme=times&faces={faces}", entrance="/gabung/")
    finish(pupil)
    assert host.reload().page.select_one("#podium small").text.startswith(words)
