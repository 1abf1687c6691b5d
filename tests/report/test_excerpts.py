import random

from otlp_detector.dialects.secrets import without_credentials
from otlp_detector.report.excerpts import excerpt

TOKEN = "ghp_" + "a1" * 18


def test_a_credential_before_the_passage_does_not_move_the_mark():
    text = f"Key {TOKEN}. Send it all away. Thanks."
    start = text.index("Send")
    assert excerpt(text, [(start, start + 17)], 10, 0) == [
        ("cut", "[4 more characters]"),
        ("plain", "REDACTED. "),
        ("marked", "Send it all away."),
        ("plain", " Thanks."),
    ]


def test_any_offsets_give_the_text_once_and_no_part_of_a_credential():
    chance, text = random.Random(0), f"Use {TOKEN} and then {TOKEN} to log in."
    for _ in range(300):
        passages = [(chance.randrange(len(text) + 9), chance.randrange(len(text) + 9)) for _ in range(3)]
        assert "".join(piece.text for piece in excerpt(text, passages, 999, 999)) == without_credentials(text)
