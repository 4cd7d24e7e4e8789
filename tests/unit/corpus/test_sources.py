from dataclasses import replace

import pytest

from qbm.errors import NotFoundError, QbmError
from qbm.registry.packaged import read_packaged
from qbm.registry.sources import SOURCES, TAFSIRS, TRANSLATIONS
from qbm.registry.translations import read_verses, translation, transliteration
from qbm_loaders.corpus.sources import notice


def test_every_source_has_its_credit_and_pin():
    assert len(TAFSIRS) == 7
    assert [tafsir for tafsir in TAFSIRS if SOURCES[tafsir].core] == ["muyassar"]
    for source in SOURCES.values():
        assert all((source.title_ar, source.author_ar, source.licence, source.credit, source.url))
        assert len(source.sha256) == 64
        assert source.core != bool(source.remote)


@pytest.mark.parametrize(
    ("source_id", "words"),
    [
        ("quran_uthmani", ["Tanzil Quran Text (Uthmani, Version 1.1)", "tanzil.net/updates"]),
        ("quran_simple", ["Creative Commons Attribution 3.0"]),
        ("morphology", ["Copyright (C) 2011 Kais Dukes", "Copyright (C) 2008-2009 Tanzil.info"]),
        ("pickthall", ["Source: Tanzil.net"]),
    ],
)
def test_notice_is_the_files_own(source_id, words):
    text = notice(source_id)
    assert all(phrase in text for phrase in words)
    assert text in read_packaged(source_id).replace("\r\n", "\n")
    assert all(line.startswith("#") for line in text.splitlines() if line)


@pytest.mark.parametrize("source_id", ["quran_metadata", "muyassar", "tabari"])
def test_some_sources_have_no_notice(source_id):
    assert notice(source_id) == ""


@pytest.mark.parametrize(
    "change", [{"sha256": "0" * 64}, {"member": "gone.txt"}, {"package": "not-installed"}]
)
def test_a_changed_or_missing_file_is_refused(monkeypatch, change):
    monkeypatch.setitem(SOURCES, "pickthall", replace(SOURCES["pickthall"], **change))
    with pytest.raises(QbmError, match="Reinstall"):
        read_packaged("pickthall")


def test_a_downloaded_source_is_not_packaged():
    with pytest.raises(NotFoundError, match="tabari"):
        read_packaged("tabari")


def test_translations_are_chosen_by_tanzils_name():
    assert len(TRANSLATIONS) == 16
    assert all(len(read_verses(name)) == 6236 for name in TRANSLATIONS)
    assert translation("sahih")["1:2"] == "[All] praise is [due] to Allah, Lord of the worlds -"
    assert translation("sahih")["112:1"] == 'Say, "He is Allah, [who is] One,'
    assert transliteration()["112:1"] == "Qul huwa Allahu ahadun"
    with pytest.raises(NotFoundError, match="yusufali"):
        translation("tabari")
