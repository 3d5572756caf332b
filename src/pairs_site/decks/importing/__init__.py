"""Reads a teacher's word list. docs/classroom.md states the rules.

A list goes from bytes to text (`files`), to lines (`lines`), to cells (`separators`), loses its
headings (`headings`) and spare columns (`columns`), and is then checked (`reader`).
Every guess on the way leaves a remark in the `Reading`.
"""
