"""The names of columns that the reader knows."""

# What teachers write above a column. Words on one line mean the same, so "kata = word" is a real pair.
_LABELS = """
    indonesia indonesian indo id إندونيسي إندونيسية
    inggris english en eng إنجليزي إنجليزية انجليزي انجليزية
    arab arabic ar عربي عربية
    jawa javanese jv
    ngoko
    krama kromo
    sunda sundanese
    jepang japanese
    mandarin chinese
    prancis perancis french français فرنسية
    jerman german deutsch
    spanyol spanish español
    kata word words tembung كلمة كلمات
    kosakata vocabulary vocab mufradat mufrodat مفردات
    arti artinya makna meaning teges tegese معنى
    terjemahan terjemah translation ترجمة
    soal pertanyaan question pitakon سؤال
    jawaban jawab answer wangsulan جواب إجابة
    hasil result ناتج
    istilah term مصطلح
    definisi pengertian definition تعريف
    sinonim synonym مرادف
    antonim lawan antonym opposite ضد
    negara country دولة
    ibukota capital عاصمة
    provinsi province
    angka bilangan number عدد
    nama name jeneng اسم
    gambar picture emoji صورة
    lambang simbol symbol رمز
    unsur element
    senyawa compound
    rumus formula
    harga price
    baku
    tidakbaku
    pecahan fraction
    desimal decimal
    pasangan pair partner match
    keterangan catatan note notes ملاحظات
    front
    back
    left
    right
    contoh example مثال
"""

MEANINGS = {word: meaning for meaning, line in enumerate(_LABELS.splitlines()) for word in line.split()}
