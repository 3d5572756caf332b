"""Random walks through real pages, with the slow-line takeover and the service worker as visitors have them.

For a long run: PAGE_WALKS=20 PAGE_WALK_SEED=100 .venv/bin/pytest tests/play/browser/test_page_walks.py
"""

import os

import pytest

from pairs_site import Settings, create_app
from tests.support import SECRET
from tests.support.page_walks.chance import seeding_script
from tests.support.page_walks.games import MODELS, Pairs
from tests.support.page_walks.service import Service
from tests.support.page_walks.walk import Walk
from tests.support.servers import free_port
from tests.support.spare_pictures import SparePictures

FIRST_SEED = int(os.environ.get("PAGE_WALK_SEED", "1"))
WALKS_PER_GAME = int(os.environ.get("PAGE_WALKS", "1"))
STEPS = int(os.environ.get("PAGE_WALK_STEPS", "0"))  # Without it, each walk has its usual length.
STEPS_OF_PAIRS = 14
STEPS_OF_A_TOOL = 7  # The tools share one script, and each of their walks draws other steps.


@pytest.fixture(scope="module")
def apps():
    return [SparePictures(create_app(Settings(SECRET))) for _ in range(2)]


@pytest.fixture(scope="module")
def port():
    """The walks share it, since an app renders its site anew for each address."""
    return free_port()


@pytest.fixture
def service(apps, port):
    service = Service(apps, port)
    service.start()
    yield service
    service.stop()


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("seed", range(FIRST_SEED, FIRST_SEED + WALKS_PER_GAME))
def test_the_board_shows_what_the_model_expects_after_each_step(service, visit, model, seed):
    own_seed = f"{model.__name__} {seed}"
    page = visit(service.origin + model.address, before=seeding_script(own_seed), worker=True, timed=True)
    walk = Walk(model, page, service, own_seed)
    steps = STEPS or (STEPS_OF_PAIRS if issubclass(model, Pairs) else STEPS_OF_A_TOOL)
    try:
        walk.take(steps)
    finally:
        # Pytest shows this if the test fails.
        print(f"PAGE_WALK_SEED={seed} PAGE_WALK_STEPS={steps}, {model.__name__}:", *walk.log, sep="\n  ")
