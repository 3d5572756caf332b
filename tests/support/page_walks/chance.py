"""Seeds the browser's chance, so that a walk meets the same deals in every run."""

import random

# Unlike the `seed` of `open_page`, this differs from draw to draw, so the device still shuffles and throws.
_PARK_MILLER = """{
  let state = %d;
  crypto.getRandomValues = (numbers) => {
    for (const at of numbers.keys()) numbers[at] = state = (state * 48271) %% (2 ** 31 - 1);
    return numbers;
  };
}"""


def seeding_script(seed):
    """Returns a script to run ahead of a page. The last one that a context is given counts."""
    return _PARK_MILLER % random.Random(seed).randrange(1, 2**31 - 1)
