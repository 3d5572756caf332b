"""Reads the tables of an office file. docs/files.md states the rules.

`child` does the work in a process of its own: it unpacks the file (`package`), has the format's reader fill
a `Grid` for each sheet or table, and sends back `Contents`. Only that process imports a reader's libraries.
"""

# A part that only this format has, and the module here whose `read(package, locale)` yields its grids.
READERS = {"xl/workbook.xml": "xlsx", "content.xml": "ods", "word/document.xml": "docx"}
