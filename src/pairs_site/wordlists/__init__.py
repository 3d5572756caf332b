"""Reads a teacher's word list. docs/classroom.md states the rules.

A file becomes text in the editor (`files`, `source`, `draft`). The text is cut into lines (`lines`), loses
what programs added (`exports`, `decoration`), is split into cells (`layouts`, `separators`), loses its
headings, notes and spare columns (`headings`, `asides`, `columns`), and is then checked (`reader`).
Every line ends in the `Reading` as a pair or a remark, and the teacher can overrule either (`decisions`).
"""
