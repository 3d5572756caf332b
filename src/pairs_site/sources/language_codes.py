"""The codes that files name their language by."""

DEFAULT = "id"
SOURCE = "en"  # the language of the message ids, which needs no catalog


def language_code(folder_name: str) -> str:
    return folder_name.replace("_", "-")
