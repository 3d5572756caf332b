"""Reads plain `text`, and the tables of an office file. docs/reference/word-lists.md states the rules.

`child` starts a process for the `work`, which unpacks the file (`package`), has the format's reader fill a
`Grid` for each sheet or table, and sends back `Contents`. Only that process imports a reader's libraries.
"""

# A part that only this format has, and the module here whose `read(package, locale)` yields its grids.
READERS = {r"xl/workbook\.xml": "xlsx", r"content\.xml": "ods", r"word/document\d*\.xml": "docx"}
