"""What a page tells search engines about itself."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from .content import Page
from .prose import Question
from .urls import Urls


def structured_data(
    page: Page, urls: Urls, updated: date | None, questions: Sequence[Question]
) -> dict[str, Any]:
    """JSON-LD, made from the very text that the page shows."""
    data: dict[str, Any] = {
        "@context": "https://schema.org",
        "@type": "WebPage",
        "name": page.title,
        "description": page.description,
        "url": urls.absolute(urls.page(page)),
        "inLanguage": page.text_lang,
    }
    if updated:
        data["dateModified"] = updated.isoformat()
    if page.game:
        data |= {
            "@type": "WebApplication",
            "applicationCategory": "GameApplication",
            "isAccessibleForFree": True,
        }
    elif len(questions) > 1:
        data["@type"] = "FAQPage"
        data["mainEntity"] = [
            {"@type": "Question", "name": question, "acceptedAnswer": {"@type": "Answer", "text": answer}}
            for question, answer in questions
        ]
    return data
