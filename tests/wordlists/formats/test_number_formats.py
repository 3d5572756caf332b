import random

import pytest

from pairs_site.wordlists.formats.number_formats import show
from pairs_site.wordlists.formats.number_formats.dates import SHORT_DATE

ACCOUNTING = r'_-"Rp"* #,##0_-;\-"Rp"* #,##0_-;_-"Rp"* "-"??_-;_-@_-'
PROCLAMATION = 16666.4375  # 17 August 1945, 10:30
SHOWN = {
    "General": {5.0: "5", 0.1 + 0.2: "0.3", 1 / 3: "0.3333333333", -2.5: "-2.5", 100: "100", 0: "0",
                123456789012: "123456789012", 1e20: "1E+20", 1e-5: "0.00001"},
    "# ?/?": {0.5: "1/2", 1.75: "1 3/4", 2: "2", 0: "0", -0.25: "-1/4", 0.99: "1"},
    "# ??/??": {5 / 12: "5/12"},
    "?/?": {1.5: "3/2"},
    "# ?/4": {0.5: "2/4"},
    "# ??/100": {0.25: "25/100"},
    "0%": {0.07: "7%", 0.125: "13%"},
    "0.00": {2.675: "2.68", -0.001: "0.00"},
    "#.##": {0.5: ".5"},
    "000": {7: "007", 1234: "1234"},
    "0000-0000-000": {8123456789: "0812-3456-789"},
    "#,##0.00": {1234567.891: "1,234,567.89", 12: "12.00"},
    '0.0,," jt"': {1234567: "1.2 jt"},
    "[$Rp-421]#,##0": {15000: "Rp15,000", -5: "-Rp5"},
    ACCOUNTING: {15000: "Rp15,000", -15000: "-Rp15,000", 0: "Rp-"},
    "#,##0_);[Red](#,##0)": {-5: "(5)"},
    'General" kg"': {5: "5 kg"},
    '[>=10]"besar";"kecil"': {5: "kecil", 10: "besar"},
    ";;;": {5: "", "a": ""},
    "@": {5: "5", "007": "007"},
    '@" cm"': {"a": "a cm"},
    "0.00E+00": {12345: "1.23E+04", 99999: "1.00E+05", 0.00012: "1.20E-04"},
    "##0.0E+0": {12345: "12.3E+3"},
    "[$-2000401]0": {123: "١٢٣"},
    "dd/mm/yyyy": {PROCLAMATION: "17/08/1945", 61: "01/03/1900", 1e9: "#N/A"},
    "D-MMM-YY HH.MM": {PROCLAMATION: "17-Aug-45 10.30"},
    "dddd": {PROCLAMATION: "Friday", 1: "Sunday"},
    "[$-421]d mmmm yyyy;@": {PROCLAMATION: "17 Agustus 1945"},
    "[$-id-ID]dddd": {PROCLAMATION: "Jumat"},
    "[$-1170401]B2d mmmm": {PROCLAMATION: "#N/A"},
    "h:mm AM/PM": {0: "12:00 AM", 0.5: "12:00 PM", 0.7: "4:48 PM"},
    "[h]:mm": {1.5: "36:00"},
    "mm:ss.00": {90.25 / 86400: "01:30.25"},
}  # fmt: skip


@pytest.mark.parametrize("code", SHOWN)
def test_values_are_shown_by_their_format(code):
    assert {value: show(value, code, "en") for value in SHOWN[code]} == SHOWN[code]


def test_what_the_code_leaves_open_follows_the_page():
    assert show(1234.5, "#,##0.00", "id") == "1.234,50"
    assert show(PROCLAMATION, SHORT_DATE, "id") == "17/8/1945"
    assert show(PROCLAMATION, r"[$-F800]dddd\,\ mmmm", "id") == "Jumat, 17 Agustus 1945"
    assert show(PROCLAMATION, "mmmm", "ar") == "أغسطس"


def test_no_code_costs_a_workbook():
    pieces = [*'0#?.,%/@"\\_*[];ymdhs19²ſ ', "E+", "General", "[h]", "[ſ]", "[<-1]", "[$-zz-ZZ]", "AM/PM"]
    rng = random.Random(1)
    for _ in range(2000):
        code = "".join(rng.choices(pieces, k=rng.randint(1, 7)))
        value = rng.choice([0.0, -0.5, 60.0, 45000.7, 1e308, 5e-324])
        assert len(show(value, code, "jv")) < 500, (value, code)
