"""A macro is drawn on the device as Jinja draws it, or else it is refused."""

import pytest
from jinja2 import DictLoader

from pairs_site.app.check import check
from pairs_site.device.macros import MacroExporter, Unsupported
from pairs_site.pages.templating import environment
from tests.support import ROOT
from tests.support.folders import SMALL_SITE, document, site_from, write
from tests.support.kits import kit_of
from tests.support.site import DATA

VALUES = {"items": ["<a>", "b"], "word": "k🐈<", "table": {"seat": 2}, "empty": {}, "n": 3}
REFUSED = {
    "{% for item in items %}{{ loop.last }}{% endfor %}": "loop.last",
    "{% for item in items %}{{ loop.index0 }}{% endfor %}": "loop.index0",
    "{% for item in items %}{{ loop.cycle(1, 2) }}{% endfor %}": "loop",
    "{% for item in items %}{{ loop['first'] }}{% endfor %}": "loop",
    "{% for item in items recursive %}{{ item }}{% endfor %}": "recursive",
    "{{ word.upper() }}": "the method upper",
    "{{ word['upper']() }}": "the field upper",
    "{{ items.index('b') }}": "the method index",
    "{% for key, value in table.values() %}{% endfor %}": "the method values",
    "{{ n.real }}": "the field real",
    "{{ items[::2] }}": "a slice with a step",
    "{{ items[-1] }}": "Neg",
    "{{ word|upper }}": "|upper",
    "{{ word|default('a', true) }}": "arguments of the filter default",
    "{{ items|join(d=',') }}": "arguments of the filter join",
    "{{ items|join(*word) }}": "a call with *",
    "{{ url('dice', word) }}": "a link with settings to dice",
    "{{ '%s!' % word }}": "formatting with %",
}
DRAWN = [
    "{% for item in items %}{{ loop.index }}{{ item }}{% endfor %}",
    "{% for letter in word %}[{{ letter }}]{% endfor %}",
    "{{ word|length }} {{ table|length }} {{ word[1:] }} {{ [n, 7]|max }}",
    "{{ (items + items)|join }} {{ items|join(bold(n)) }}",
    "{{ bold(word) ~ word }} {{ bold(n) + word }} {{ [bold(n), word]|join('&') }}",
    "{{ 'seat' in table }} {{ 'k' in word }} {{ 'c' in items }}",
    "{{ items == ['<a>', 'b'] }} {{ bold(n) == bold(n) }} {{ n != 3 }}",
    "{{ 'full' if empty else 'empty' }} {{ (0 - n) % 2 }} {{ (0 - n) // 2 }}",
    "{% set own = {'mine': n} %}{{ own.mine }} {{ table.seat }}",
]


def exported(body):
    """The macro with this body, and its export."""
    source = "{% macro bold(text) %}<b>{{ text }}</b>{% endmacro %}"
    source += f"{{% macro tried({', '.join(VALUES)}) %}}{body}{{% endmacro %}}"
    env = environment(DictLoader({"own.html": source}), DATA.languages["id"], {"url": print})
    code = MacroExporter(env, DATA.languages["id"], ()).export({"own.html": ["tried"]})
    return env.get_template("own.html").module.tried, code


@pytest.mark.parametrize(("body", "cause"), REFUSED.items())
def test_what_the_device_cannot_draw_is_refused(body, cause):
    with pytest.raises(Unsupported) as refusal:
        exported(body)
    assert cause in str(refusal.value)


def test_the_rest_is_drawn_as_jinja_draws_it(script):
    macros, kits = zip(*(exported(body) for body in DRAWN), strict=True)
    drawn = script("tests/scripts/same-rules.js").drawMacros(kit_of("pairs"), kits, [*VALUES.values()])
    assert drawn == [macro(*VALUES.values()) for macro in macros]


@pytest.mark.slow
def test_a_site_with_such_a_template_plays_by_the_service_and_the_check_says_why(tmp_path):
    name = "templates/device/notes.html"
    text = (ROOT / "site" / name).read_text("utf-8").replace("{{ state }}", "{{ state.upper() }}")
    write(tmp_path, SMALL_SITE | {name: text})
    assert not document(site_from(tmp_path), "/").select("#game[data-device]")
    [problem] = check(tmp_path).problems
    assert "device/notes:save_themes" in problem.cause and "the method upper" in problem.cause
