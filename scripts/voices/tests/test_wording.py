import unicodedata

from voices import syllables
from voices.wording import NUMBER_IDS, load_texts


def test_numbers_are_said_as_a_caller_says_them() -> None:
    texts = load_texts()
    assert [texts[number] for number in ("11", "14", "15", "20", "21", "24", "25")] == [
        "mười một",
        "mười bốn",
        "mười lăm",
        "hai mươi",
        "hai mươi mốt",
        "hai mươi bốn",
        "hai mươi lăm",
    ]
    assert len({texts[number] for number in NUMBER_IDS}) == 90


def test_no_chant_holds_a_number_word() -> None:
    texts = load_texts()
    number_words = {word for number in NUMBER_IDS for word in texts[number].split()}
    chants = [text for clip, text in texts.items() if clip.startswith("chant-")]
    assert len(chants) >= 40
    assert not number_words & {s.word for text in chants for s in syllables.split(text)}


def test_a_syllable_splits_into_onset_vowels_and_final() -> None:
    assert [s.parts for s in syllables.split("trường quê giữa gì ao")] == [
        ("tr-", "-ươ-", "-ng"),
        ("qu-", "-ê-", "-"),
        ("gi-", "-ưa-", "-"),
        ("g-", "-i-", "-"),
        ("-", "-ao-", "-"),
    ]


def test_tones_are_read_from_either_unicode_form() -> None:
    for form in ("NFC", "NFD"):
        read = syllables.split(unicodedata.normalize(form, "Mươi mười mốt, bảy ễnh một!"))
        assert [s.tone for s in read] == ["ngang", "huyen", "sac", "hoi", "nga", "nang"]
        assert [s.toneless for s in read] == ["mươi", "mươi", "môt", "bay", "ênh", "môt"]
        assert [s.word for s in read if s.ends_phrase] == ["mốt", "một"]
        assert [s.word for s in read if s.is_stopped] == ["mốt", "một"]
