"""What the tests and the benchmarks share."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests/fixtures"
SECRET = "a secret for the tests that is long enough"
