import pytest

from qbm.user_files import decode


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("t(28) = −2.1, χ²(2) = 7.82, η² = .1", "utf-8"),
        ("إِنَّ ٱللَّهَ مَعَ ٱلصَّـٰبِرِينَ", "utf-8-sig"),
        ("إِنَّ ٱللَّهَ مَعَ ٱلصَّـٰبِرِينَ", "utf-16"),
        ("إن الله مع الصابرين", "cp1256"),
        ("“Patience” – a naïve reading", "cp1252"),
    ],
)
def test_text_is_read_as_it_was_saved(text, encoding):
    assert decode(text.encode(encoding), "a file") == text
