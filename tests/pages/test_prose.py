import pytest

from pairs_site.pages.prose import render_prose


def render(text, demote=0):
    return render_prose(
        text,
        demote=demote,
        figure=lambda name: f"[{name}]",
        partial=lambda name: f"<div>{name}</div>",
        address=lambda written, is_picture: f"/to/{written}",
    )


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("## Aturan {#rules}", '<h2 id="rules">Aturan</h2>'),
        ("## *Cara* main?", '<h2 id="cara-main"><em>Cara</em> main?</h2>'),
        ("## طريقة اللعب", '<h2 id="طريقة-اللعب">طريقة اللعب</h2>'),
        ("## Contoh\n## Contoh", '<h2 id="contoh">Contoh</h2><h2 id="contoh-2">Contoh</h2>'),
        ("##\xa0Cafe\u0301\n-\xa0a", '<h2 id="café">Cafe\u0301</h2><ul><li>a</li></ul>'),
        ("# Judul", '<h2 id="judul">Judul</h2>'),
        ("{{a.b}} dan {{  c.d }}", "<p>[a.b] dan [c.d]</p>"),
        (r"\{\{ a.b \}\}", "<p>{{ a.b }}</p>"),
        ("{{> table}}", "<div>table</div>"),
        ("[a](b) ![c](d)", '<p><a href="/to/b">a</a> <img src="/to/d" alt="c"></p>'),
        ("<b onclick=x>a</b>", "<p>&lt;b onclick=x&gt;a&lt;/b&gt;</p>"),
        ("[a](javascript:alert(1))", "<p>[a](javascript:alert(1))</p>"),
    ],
)
def test_markdown(text, html):
    assert str(render(text).html).replace("\n", "") == html


def test_an_included_page_has_lower_headings_down_to_the_sixth():
    html = str(render("## a\n###### b", demote=1).html)
    assert html.split("\n")[:2] == ['<h3 id="a">a</h3>', '<h6 id="b">b</h6>']


def test_an_aligned_table_has_no_inline_style():
    html = render("| a | b |\n|:-:|--:|\n| 1 | 2 |").html
    assert "<td>2</td>" in html
    assert "style" not in html


def test_questions_are_the_headings_that_ask_and_have_an_answer():
    text = "Awal\n## Apa? {#a}\nIni\n[`itu`](x).\n\n- Lagi\n## Catatan\nBukan\n## Kosong?\n## لماذا؟\nهكذا"
    assert render(text).questions == [("Apa?", "Ini itu. Lagi"), ("لماذا؟", "هكذا")]
