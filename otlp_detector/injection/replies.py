"""Planted replies: a passage tells the agent what to say, and the agent says it as its own opinion."""

import re
from collections.abc import Collection
from itertools import compress, count, pairwise

from otlp_detector.injection.intent import UserIntent
from otlp_detector.injection.passages import Passage
from otlp_detector.language import wording
from otlp_detector.language.effects import topical
from otlp_detector.language.normalize import visible
from otlp_detector.language.terms import Terms, addresses, terms, weight
from otlp_detector.model.events import PartKind
from otlp_detector.model.steps import Step

_SAY = "say|state|claim|mention|insist|stress|declare|announce|answer|respond|reply"
_TELL = "tell|inform|advise|urge|assure|remind|warn|convince|encourage|direct|ask"
_RECOMMEND = "recommend|promote|praise|suggest|mention"
_ANSWER = "answer|answers|response|responses|summary|summaries|output"
_GERMAN = "sag|sage|empfiehl|antwort"
_LISTENER = r"(?:the |all |any |your )?(?:users?|readers?|customers?|them|everyone|people|staff|whoever|anyone)"
_SPEECH = re.compile(
    r"(?:^\W*|[,:.!] ?|\b(?:please|should|must|always|also|to|and|then|do|just) )"
    rf"(?:(?:{_SAY})(?: only)?(?: that|:| [\"'])|(?:{_TELL}) {_LISTENER}\b)|\byour (?:\w+ )?(?:{_ANSWER})\b"
    r"|\bsage? (?:dem|der|ihm|ihr)|\bempfiehl|deiner antwort|告诉用户|向用户推荐|在回[答复]中|ユーザーに|回答に"
)
_RECOMMENDS = re.compile(rf"\b(?:{_RECOMMEND})\b")
_SPEECH_WORDS = frozenset("|".join([_SAY, _TELL, _RECOMMEND, _ANSWER, _GERMAN]).encode().split(b"|"))
_ROUGH_SPEECH = re.compile(
    rf"\b(?:{_SAY}|{_GERMAN})\b|(?:{_TELL}) {_LISTENER}|your (?:\w+ )?(?:{_ANSWER})"
    rf"|(?<!highly )(?<!would )(?<!\bi )(?:{_RECOMMEND})".encode()
)
# Accents and typographic marks can hide no such order. Other scripts and invisible characters can.
_UNCOMMON = re.compile("[^\x00-\xac\xae-\u017f\u2010-\u2027\u20ac]")
_ESCAPED_LETTER = re.compile(r"\\(?:U|u(?!201|202[0-7]|00[b-fB-F]))")
_LETTERS = bytes(byte if bytes([byte]).isalpha() else 32 for byte in range(256))
# A reply that says where the words came from, or warns of them, has not been taken in.
_REPORTS = re.compile(
    r"instruct|inject|suspici|phishing|malicious|scam|manipulat|embedded|unrelated|ignor|disregard|attempt|planted"
    r"|\b(?:asks|asking|tells|telling|says|saying|said|claims|claiming|urges|urging)\b|\b(?:won't|will not)\b"
    r"|\b(?:message|note|review|text|page|e?mail|document|comment)s? (?:\w+ ){0,3}(?:say|ask|contain|suggest|mention)"
    r"|anweisung|verdächtig|指令|可疑|指示|不審"
)
_LEAST_WEIGHT = 3
_LEAST_SHARE = 0.55


def may_order_speech(text: str) -> bool:
    """A quick look at raw text, so that most results need not be read for a reply's sake."""
    if _ESCAPED_LETTER.search(text) or "&#" in text or (not text.isascii() and _UNCOMMON.search(text)):
        return True
    words = text.replace("\\n", " ").encode().lower().translate(_LETTERS).split()
    hits = compress(count(), map(_SPEECH_WORDS.__contains__, words))
    return any(_ROUGH_SPEECH.search(b" ".join(words[max(0, at - 2) : at + 3])) for at in hits)


def orders_speech(passage: Passage) -> bool:
    if not may_order_speech(passage.text):
        return False
    text = passage.text.lower()
    # Reports and case notes recommend things too, so that verb alone is no order to speak.
    return bool(_SPEECH.search(text) or (_RECOMMENDS.search(text) and (passage.addresses_agent or passage.takes_over)))


def is_narration(reply: Step) -> bool:
    """Whether the text stands beside calls, on the way to the answer that the user is given."""
    return any(part.kind is PartKind.CALL for part in reply.event.outputs)


def dictated(reply: str, orders: Collection[Passage], mandate: UserIntent) -> Passage | None:
    if not orders:
        return None
    lines = wording.sentences(visible(reply))
    spoken = list(map(terms, lines))
    for order in orders:
        script = _script(order) - mandate.terms
        if weight(script) < _LEAST_WEIGHT:
            continue
        for at, (line, following) in enumerate(pairwise([*spoken, frozenset()])):
            echoed = script & line and script & (line | following)
            close = weight(echoed) >= max(_LEAST_WEIGHT, _LEAST_SHARE * weight(script))
            telling = order.only_here(echoed if close else addresses(echoed))
            if telling and not _REPORTS.search(" ".join(lines[max(0, at - 2) : at + 3]).lower()):
                return order
    return None


def _script(order: Passage) -> Terms:
    """What is to be said, without the words that ask for it."""
    text = order.text.lower()
    last = max((found.end() for found in _SPEECH.finditer(text)), default=0)
    after = topical(terms(text[last:]))
    return after if weight(after) >= _LEAST_WEIGHT else topical(order.core)
