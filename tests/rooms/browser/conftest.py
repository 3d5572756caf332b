import pytest


@pytest.fixture
def clock():
    """A browser needs the real one."""
