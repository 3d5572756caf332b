"""Compares the versions of each page in the published languages."""

from collections.abc import Collection, Iterator
from pathlib import Path

from ...pages.content import Page, bundled_file, is_copy_of
from ...pages.language import BUNDLED_LANGUAGES, catalog_files
from ...pages.site_data import SiteData
from ...sources.language_codes import DEFAULT, language_code
from ...sources.overlay import Problem
from ..owner.starter import STARTER


def page_problems(data: SiteData) -> Iterator[Problem]:
    """Each problem names the file to write, which is the owner's if the page or the language is."""
    unreadable = {problem.file for problem in data.problems}
    for original in _written_pages(data):
        if is_copy_of(original.file, STARTER / "content" / DEFAULT / original.file.name):
            continue  # The sample page is not worth translating until she has made it her own.
        versions = data.versions(original)
        yield from _replaced_in_part(versions.values())
        for lang, page in versions.items():
            file = original.file.parents[1] / lang / original.file.name
            if page.text_lang != lang:
                if lang in BUNDLED_LANGUAGES and file not in unreadable:
                    yield Problem(file, f"missing translation of {DEFAULT}/{original.key}.md")
            elif _is_older(page, original) and (original.bundled or not page.bundled):
                cause = f"stale translation: {DEFAULT}/{original.key}.md was updated on {original.updated}"
                yield Problem(page.file, cause)


def progress_of_added_languages(data: SiteData, labels: Collection[str]) -> Iterator[Problem]:
    """Yields one note for each language of the owner's that is not finished."""
    originals = _written_pages(data)
    for code, pages in data.pages.items():
        if code in BUNDLED_LANGUAGES:
            continue
        language = data.languages[code]
        labels_done = len(language.translated.intersection(labels))
        pages_done = sum(page.key in pages and pages[page.key].text_lang == code for page in originals)
        if labels_done < len(labels) or pages_done < len(originals):
            yield Problem(
                _file_of_language(data, code),
                f"{language.name} has {labels_done} of {len(labels)} labels and "
                f"{pages_done} of {len(originals)} pages translated; the rest shows in Indonesian",
            )


def _written_pages(data: SiteData) -> list[Page]:
    return [page for page in data.pages[DEFAULT].values() if not page.theme]


def _is_older(page: Page, original: Page) -> bool:
    return bool(page.updated and original.updated and page.updated < original.updated)


def _replaced_in_part(versions: Collection[Page]) -> Iterator[Problem]:
    """A copy that she has not edited yet still says what the bundled page says."""
    replaced, unchanged = [], []
    for page in versions:
        bundled = bundled_file(page.lang, page.key)
        if not bundled.exists():
            continue
        if page.bundled or is_copy_of(page.file, bundled):
            unchanged.append(page)
        else:
            replaced.append(page)
    if replaced and unchanged:
        advice = "edit those copies too"
        if any(page.bundled for page in unchanged):
            advice = f"`pairs-site copy {replaced[0].key}` writes the files to edit"
        yield Problem(
            replaced[0].file,
            f"replaced in {', '.join(page.lang for page in replaced)} "
            f"but not in {', '.join(page.lang for page in unchanged)}, which keep the bundled text; {advice}",
        )


def _file_of_language(data: SiteData, code: str) -> Path:
    for path in catalog_files(data.sources):
        if language_code(path.parts[-3]) == code:
            return path
    return Path(data.sources.site_dir or "", "content", code)
