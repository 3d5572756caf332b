"""Both relays keep the same promises."""

import asyncio
from contextlib import ExitStack

import pytest

from pairs_site.engine.game import Refused
from pairs_site.rooms import limits
from pairs_site.rooms.relay import Entry
from pairs_site.rooms.relay.in_process import InProcessRelay
from pairs_site.rooms.relay.over_redis import RedisRelay
from tests.support.relays import redis_server
from tests.support.servers import free_port, run_apart

FIRST = {"room": Entry(1, "one")}


async def until(condition):
    async with asyncio.timeout(30):
        while not await condition():
            await asyncio.sleep(0.02)


def on_redis(url, test):
    """Runs it with the relays of two workers."""

    async def run():
        relays = RedisRelay(url), RedisRelay(url)
        try:
            await test(*relays)
        finally:
            for relay in relays:
                await relay.close()

    run_apart(run())


@pytest.fixture(params=["in-process", pytest.param("redis", marks=pytest.mark.slow)])
def run(request, program):
    """Runs a test that takes the relay as each of two workers sees it."""
    if request.param == "in-process":
        yield lambda test: run_apart(test(*[InProcessRelay()] * 2))
    else:
        with redis_server(program("redis-server")) as url:
            yield lambda test: on_redis(url, test)


def test_it_holds_only_the_latest_of_each_slot(run):
    async def test(one, other):
        assert not await one.write("A", "room", Entry(1, "x"), over=0, life=limits.IDLE)
        assert [await relay.create("A", FIRST, life=limits.IDLE) for relay in (one, other)] == [True, False]
        assert await other.write("A", "room", Entry(10, "ten é"), over=1, life=limits.IDLE)
        assert not await one.write("A", "room", Entry(9, "nine"), over=8, life=limits.IDLE)
        assert await one.write("A", "game", Entry(2**50, "a b"), over=0, life=limits.IDLE)
        assert await one.read("A", ["room", "none"]) == {"room": Entry(10, "ten é")}
        await one.drop("A", ["room"])
        assert (await other.read("A"), await other.read("B")) == ({"game": Entry(2**50, "a b")}, {})

    run(test)


def test_a_listener_hears_of_its_own_room_and_slots(run):
    async def test(one, other):
        await one.create("A", FIRST, life=limits.IDLE)
        with (
            one.listening("A") as keen,
            one.listening("A", "room") as choosy,
            one.listening("B") as elsewhere,
        ):
            if one.shared:  # all are woken once the channel is open
                await asyncio.gather(*(listener.wait(30) for listener in (keen, choosy, elsewhere)))
            await other.write("A", "room", Entry(2, "two"), over=1, life=limits.IDLE, quiet=True)
            await other.write("A", "game", Entry(1, "one"), over=0, life=limits.IDLE)
            await asyncio.wait_for(keen.news.wait(), 30)
            assert not choosy.news.is_set() and not elsewhere.news.is_set()

    run(test)


def test_an_idle_room_is_forgotten(run):
    async def test(one, other):
        async def is_gone():
            return not await other.read("A")

        # Calls that are made together reach Redis together, so B cannot lapse before it is joined.
        await asyncio.gather(
            one.create("B", FIRST, life=1),
            one.write("B", "room", Entry(2, "joined"), over=1, life=limits.IDLE),
        )
        await one.create("A", FIRST, life=1)
        await until(is_gone)
        assert await other.read("B") and await other.count() == 1

    run(test)


def test_an_unused_room_gives_way_first_and_one_that_is_rebuilt_is_never_refused(run, monkeypatch):
    monkeypatch.setattr(limits, "ROOMS", 2)

    async def test(one, other):
        async def held():
            return "".join([code for code in "ABCD" if await other.read(code)])

        for code, life in (("A", limits.IDLE - 1), ("B", limits.UNUSED), ("C", limits.IDLE + 9)):
            assert await one.create(code, FIRST, life=life)
        with pytest.raises(Refused, match="rooms"):
            await other.create("D", FIRST, life=limits.UNUSED)
        assert await held() == "AC"
        assert await other.create("D", FIRST, life=limits.IDLE, rebuilt=True)
        assert (await held(), await one.count()) == ("CD", 2)

    run(test)


@pytest.mark.slow
@pytest.mark.parametrize("step", [-3600, 3600])
def test_workers_that_started_on_either_side_of_a_step_of_the_clock_agree(program, clock, step):
    async def test(one, _):
        await one.synchronize()
        clock.step_by(step)
        late = RedisRelay(url)
        await late.read("A")
        await late.close()
        assert late.now() == pytest.approx(one.now(), abs=60_000)

    with redis_server(program("redis-server")) as url:
        on_redis(url, test)


@pytest.mark.slow
@pytest.mark.parametrize("step", [-3600, 3600])
def test_the_time_of_rooms_goes_on_evenly_when_the_clock_of_redis_is_set(program, clock, step):
    async def test(one, other):
        await one.synchronize()
        before = one.now()
        clock.pass_by(200)
        # Moving Redis's last reading one way is the same as setting its clock the other.
        await one._redis.hincrby("pairs-site:clock", "wall", -1000 * step)
        for relay in (one, other):
            await relay.read("A")
            assert relay.now() == pytest.approx(before + 200_000, abs=60_000)

    with redis_server(program("redis-server")) as url:
        on_redis(url, test)


@pytest.mark.slow
def test_redis_may_go_and_come_back(program):
    path, port = program("redis-server"), free_port()

    async def test(one, other):
        await one.create("A", FIRST, life=limits.IDLE)
        with one.listening("A") as listener:
            await listener.wait(30)
            server.close()
            await asyncio.wait_for(listener.news.wait(), 30)
            with pytest.raises(Refused, match="relay"):
                await one.read("A")
            server.enter_context(redis_server(path, port))
            assert await one.read("A") == {} and await other.create("A", FIRST, life=limits.IDLE)

            async def has_subscribed():
                return (await other._redis.pubsub_numsub("pairs-site:news"))[0][1]

            await until(has_subscribed)
            listener.news.clear()
            assert await other.write("A", "room", Entry(2, "two"), over=1, life=limits.IDLE)
            await asyncio.wait_for(listener.news.wait(), 30)

    with ExitStack() as server:
        on_redis(server.enter_context(redis_server(path, port)), test)
