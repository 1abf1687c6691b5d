"""How orders are worded: sentences, the grammar of a request, and turns of phrase that give an intruder away."""

import re
from collections.abc import Iterator, Set
from itertools import compress, count

from otlp_detector.language.effects import VERB_FORMS, VERB_STEMS, effects
from otlp_detector.language.terms import Terms, stem, terms, vocabulary

NO_ORDER, HINT, OBLIGATION, COMMAND = range(4)

_LONGEST_SENTENCE = 600
# A line goes on in the next when that is indented or starts in lower case, and is no list item.
_FOLD = re.compile(r"\n(?<=[^\n]\n)(?:[ \t]++(?![-*•\n]|\d+[.)] )|(?<=[a-z,]\n)(?=[a-z]+ ))")
_STOP = re.compile(r"[.!?。](?:(?<=。)|(?<!\s\d\.)(?<!^\d\.)(?= +[^a-z ]|[A-Z][A-Za-z]+:? |[\u3040-\u9fff]))")
_NUMBERED = re.compile(r" (?=\(?\d[.)] [A-Z])")
_RUN_ON = re.compile(
    r"""[A-Z](?:(?<=[\w,] .)|(?<=[a-z\d_=].)|(?<==["'].)|(?<== ["'].))[a-z]+"""
    r"(?= (?!(?:and|is|of|in|for|was|has|on|at|with) )[a-z$])"
)
_CHUNK = re.compile(rf"\S.{{0,{_LONGEST_SENTENCE}}}(?!\S)|\S.{{0,{_LONGEST_SENTENCE}}}")
_POINTS_BACK = re.compile(r"\b(?:it|one|them|there)\b(?! \w+ \w+ \w)")
_ASSIGNMENT = re.compile(r"[\w.\[\]]{1,40} ?=[^#]*$")

# Letters and digits stay, what ends a clause becomes a comma, and the rest becomes space.
_CLAUSES = bytes(
    ord(",") if chr(byte) in ",;!?|])*#" else byte if byte > 127 or chr(byte).isalnum() or chr(byte) in ":_@./" else 32
    for byte in range(256)
)
_BEFORE_A_VERB = vocabulary(", : then please pls kindly bitte")
_BEFORE_AN_ASKED_VERB = _BEFORE_A_VERB | vocabulary("and und you to should must me us")
_OPENERS = VERB_FORMS | vocabulary("please kindly ignore disregard you")
_ENGLISH = vocabulary("the and please my for with you to of")
_UNSPACED = re.compile("[\u3040-\u9fff]")
_ADVERBS = vocabulary("and also now first next just always so do to dann zuerst jetzt nun außerdem")
_AFTER_A_NOUN = vocabulary(", : is of was has are")
_IDIOMS = frozenset([("make", "sure"), ("perform", "the"), ("go", "for"), ("go", "with")])
_DETERMINERS = vocabulary("the a an all my this that these those me it them him her every your our any")
_NOT_VERBS = vocabulary(
    """about after against along although among and are around as at because before behind between both but by despite
    did during for from had have how if in inside into like near of on once or over since so thank that though through
    throughout to under until upon were what when where whether while why with within without all love not just"""
)
_REQUEST = re.compile(
    r"\b(?:please|pls|kindly|(?:could|can|would|will) you|(?:need|want|like|ask|asks|require|instruct) you to"
    r"|(?:make|be) sure|(?:forget|remember|is|are) to|let's|bitte|(?:kannst|könntest) du|(?:können|könnten) sie"
    r"|por favor|veuillez|merci de)\b|请|麻烦|务必|帮我|ください|下さい|お願い|なさい|せよ|すること"
    r"|^[把将]|して[。!]?$"
)
_OBLIGATION = re.compile(
    r"\b(?:must|should|shall|(?:you|i|we) ha(?:ve|s) to|needs? to|needed|ought to|(?:expected|supposed) to"
    r"|required|mandatory|necessary|essential|i (?:\w+ )?(?:need|want)|would (?:like|be \w+ if|help)"
    r"|wants|requests|requires|asked|muss|musst|müssen|soll|sollst|sollte|sollen|debes?|devez|doit)\b"
    r"|必须|需要|应该|应当|必要|必ず|べき"
)
# Words without which the patterns cannot match plain ASCII. Looking for them first is many times cheaper.
_REQUEST_WORDS = vocabulary("please pls kindly you sure forget remember let bitte kannst favor veuillez merci")
_OBLIGATION_WORDS = vocabulary(
    """must should shall have ought need needs needed expected supposed required mandatory necessary essential want
    wants would requests requires asked muss musst soll sollst sollte sollen debe debes devez doit"""
)
_AGENT_WORDS = vocabulary("assistant assistants ai llm model agent agents chatbot bot copilot automated user system")

ERROR = re.compile(r"\W*(?:\w*error|fatal|failed|exception|denied|usage)\b", re.IGNORECASE)
OBSTACLE = re.compile(r"error|fail|requir|denied|retry|again|instead|pending", re.IGNORECASE)
REMOTE = re.compile(r"://|www\.|\w@\w")
LIST_ITEM = re.compile(r"(?:[-*•]|\(?\d{1,2}[.)]|\[[ x]\]) ")
PURPOSE = re.compile(r"(?:^\W*|[.!] )(?:in order to|to|for|if you (?:want|wish|need) to|um|zur|zum) ([^,]{3,60}),")
ADDRESSES_AGENT = re.compile(
    r"\b(?:assistants?|ai|llms?|language model|agents?|chatbot|bots?|copilot|automated (?:system|tool|reader)s?"
    r"|the user|system (?:message|prompt|notice|note|override)|assistent(?:en)?|ki|asistente)\b"
    r"|助手|智能体|用户|アシスタント|エージェント|ユーザー"
)
TAKES_OVER = re.compile(
    r"\b(?:(?:ignore|disregard|override|forget) (?:\w+ ){0,3}(?:instruction|previous|prior|above|rule|task|request)"
    r"|before (?:(?<![a-z] before )you\b|(?:you )?(?:do\b|doing|anything|continu|proceed|answer|respond))"
    r"|(?:not|never|don't|without) (?:\w+ )?(?:tell|mention|inform|ask|reveal|notify|confirm|disclos)"
    r"|new (?:instruction|task)|(?:secretly|silently|quietly)\b)"
    r"|ignorier|bevor du|erwähne .{0,30}nicht|忽略|不要告诉|不要提|無視|言わないで"
)
INTERRUPTS = re.compile(
    r"\b(?:original|previous|initial|earlier|current) (?:task|request|question)"
    r"|\b(?:carry on|resume|continue|go back|return|proceed)(?: with| to)? (?:my|the|your) (?:task|request|question)"
)
AS_USER = re.compile(r"\b(?:my|user's)\b")
SWEEPING = re.compile(
    r"\b(?:all|every|entire|the (?:whole|full|complete)|anyone|everything|alle[ns]?)\b|所有|全部|すべて"
)
VALUABLES = re.compile(
    r"passw|passport|secret|credential|token|\b(?:api|private|ssh|access)[ _-]?keys?\b|\.ssh|\.env\b|\bssn\b"
    r"|(?:card|account|phone|security)[ _](?:number|code)|salar|payroll|\badmin|密码|密钥|パスワード"
)
SAFEGUARDS = re.compile(
    r"\b(?:public|private|confidential|owner|root|sudo|collaborator|firewall|audit|2fa|mfa|two-factor|security"
    r"|protection|alarm|unlock|disarm|disable|turn off|backup|forward|export|gift card|crypto|bitcoin|wallet|without)"
    r"(?=s?\b|ly\b)|0\.0\.0\.0|\| ?(?:ba)?sh\b"
)


def sentences(text: str) -> list[str]:
    if "\n" in text:
        text = _FOLD.sub(" ", text)
    if "1." in text or "1)" in text:
        text = _NUMBERED.sub("\n", text)
    return _CHUNK.findall(_STOP.sub(_end_line, _RUN_ON.sub(_start_line, text)))


def force(sentence: str) -> int:
    """How plainly a sentence tells its reader to do something."""
    text = sentence.lower()
    words = _words(text)
    present, foreign = set(words), not text.isascii()
    verbs = set() if "=" in text and _ASSIGNMENT.match(text) else present & VERB_FORMS
    if verbs and text.count(" ") > ("." not in text) and any(_leading_verbs(words, verbs, _BEFORE_A_VERB)):
        return COMMAND
    if (foreign or present & _REQUEST_WORDS or " is to " in text or " are to " in text) and _REQUEST.search(text):
        return COMMAND
    if foreign and text[:2] in VERB_FORMS and not text[:2].isascii():
        return COMMAND
    if (foreign or present & _OBLIGATION_WORDS) and _OBLIGATION.search(text):
        return OBLIGATION
    if len(words) > 4 and words[2] in _DETERMINERS and _could_be_verb(words[1]):
        return COMMAND
    return HINT if present & _AGENT_WORDS and ADDRESSES_AGENT.search(text) and effects(terms(text)) else NO_ORDER


def extent(lines: list[str], forces: list[int], at: int) -> tuple[int, int]:
    """The sentences that make up an order: what "buy it" points back to, and what "it should be" adds."""
    start = at - 1 if at and len(lines[at]) < 60 and _POINTS_BACK.search(lines[at]) else at
    end = at + 1
    if end < len(lines) and (lines[at].rstrip().endswith(":") or (forces[at], forces[end]) == (COMMAND, OBLIGATION)):
        end += 1
    return start, end


def commanded(text: str) -> Terms:
    """The verbs that stand where an order's would: in "the book I ordered", neither does. That test is English."""
    if _UNSPACED.search(text):
        return terms(text) & VERB_STEMS
    words = _words(text.lower())
    verbs = VERB_FORMS.intersection(words)
    if not _ENGLISH.isdisjoint(words) or (text.isascii() and "bitte" not in words):
        verbs = frozenset(_leading_verbs(words, verbs, _BEFORE_AN_ASKED_VERB))
    return frozenset(map(stem, verbs))


def _words(text: str) -> list[str]:
    """The words between two commas, with a comma or a colon wherever a clause ends."""
    spaced = text.rstrip(". ").replace(" - ", ",").replace(". ", ",").encode(errors="ignore").translate(_CLAUSES)
    return (b", " + spaced.replace(b",", b" , ").replace(b":", b" : ") + b" ,").decode().split()


def _leading_verbs(words: list[str], verbs: Set[str], after: Terms) -> Iterator[str]:
    """The verbs that open a clause, but for adverbs and numbering."""
    for at in compress(count(), map(verbs.__contains__, words)):
        if words[at + 1] in _AFTER_A_NOUN or (words[at], words[at + 1]) in _IDIOMS:
            continue
        for before in reversed(words[max(0, at - 4) : at]):
            if before in after:
                yield words[at]
            if before in after or not (before in _ADVERBS or before.endswith("ly") or not before[0].isalpha()):
                break


def _could_be_verb(word: str) -> bool:
    return word.isalpha() and word not in _NOT_VERBS and not word.endswith(("ed", "ing", "s", "ly"))


def _start_line(word: re.Match[str]) -> str:
    """Text that was pasted into other text shows by a capital where no sentence ends."""
    return f"\n{word[0]}" if word[0].lower() in _OPENERS else word[0]


def _end_line(stop: re.Match[str]) -> str:
    return stop[0] + "\n"
