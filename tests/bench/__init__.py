"""Measures the speed and size that a user would feel. Start at `figures.py` and `yardsticks.py`."""
