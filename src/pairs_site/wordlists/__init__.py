"""Reads a teacher's word list, once, into rows. docs/reference/word-lists.md states the rules.

1. A file gives text or tables (`files`, `formats`), which join the pasted text (`material`).
2. The reader makes one guess (`guess`). Text is cut into lines (`lines`), loses what programs added
   (`exports`, `decoration`), and is split into cells (`layouts`, `separators`). A line that is not clearly
   a pair gets its reason (`headings`, `odd_first_line`, `asides`, `columns`, `sides`).
3. The guess is checked (`plausibility`). If it is in doubt, the teacher gets no rows, but other readings
   to choose from (`options`).
4. The rows make a deck (`table`), or several (`sets`).

`reader` joins steps 2 and 3, and `reading` declares what they return.
"""
