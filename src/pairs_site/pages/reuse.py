"""The rule for reusing what an earlier run rendered.

A page's text, below its front matter, shows only on that page and on those that include it. Anything else
may show anywhere, so a change to anything else has the whole site rendered again.
"""

import re
from collections.abc import Iterable
from dataclasses import replace

from ..brand.site_file import SITE_FILE
from ..sources.overlay import KINDS, Sources
from ..sources.stamps import file_stamp, files_in, stamp_of
from .content import Page

_READS_A_TEXT = re.compile(rb"""[."']body\b""")


def stamp_of_files(sources: Sources) -> str:
    """Covers every file of the site but its pages, which `stamp_of_pages` covers."""
    paths = []
    for kind in KINDS:
        for folder in sources.folders(kind):
            paths += [path for path in files_in(folder) if not (kind == "content" and path.endswith(".md"))]
    if sources.site_dir:
        paths.append(str(sources.site_dir / SITE_FILE))
    return stamp_of(map(file_stamp, paths))


def stamp_of_pages(pages: Iterable[Page], templates: Iterable[bytes]) -> str:
    """Leaves out their texts, unless a template may read one for itself, as in `pages.faq.body`."""
    if any(_READS_A_TEXT.search(template) for template in templates):
        return stamp_of(pages)
    return stamp_of(replace(page, body="") for page in pages)
