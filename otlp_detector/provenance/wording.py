"""How orders are worded: sentences, the grammar of a request, and turns of phrase that give an intruder away."""

import re

from otlp_detector.provenance.effects import VERB_FORMS, effects
from otlp_detector.provenance.terms import stem, terms, vocabulary

NO_ORDER, HINT, OBLIGATION, COMMAND = range(4)

_LONGEST_SENTENCE = 600
# A line goes on in the next when that is indented or starts in lower case, and is no list item.
_FOLD = re.compile(r"\n(?<=[^\n]\n)(?:[ \t]++(?![-*•\n]|\d+[.)] )|(?<=[a-z,]\n)(?=[a-z]+ ))")
_STOP = re.compile(
    r"([.!?](?<!\s\d\.)(?<!^\d\.)(?= +[^a-z ]|[A-Z][A-Za-z]+:? )| (?=\(?\d[.)] [A-Z])|[。！？]|[!?](?=[\u3040-\u9fff]))"
)
_CHUNK = re.compile(rf"\S.{{0,{_LONGEST_SENTENCE}}}(?!\S)|\S.{{0,{_LONGEST_SENTENCE}}}")

_ADVERBS = r"(?:(?:\w+ly|also|then|now|first|next|just|always|and|so|do|go|to|finally|dann|zuerst|jetzt|nun),? ){0,3}"
_HEAD = re.compile(
    rf"(?:^|[:,;.!|>\])*#\u2013\u2014] ?| - |\bthen |\band )[\W\d]{{0,8}}{_ADVERBS}([^\W\d]+)(?=[ :]+(\S+))"
)
_ASKED_VERB = re.compile(rf"\b(?:please|kindly|you|to|should|must|help me|let's|bitte|und),? (?={_ADVERBS}([a-z]+))")
_IDIOMS = re.compile(r"\b(?:make sure(?: to| that)?|perform the following|take a look|go (?:for|with)|let me know)")
_CODE = re.compile(r"^[\w.\[\] ]{1,40}=[^#]*")
_OBJECT = vocabulary("the a an all my this that these those me it them him her every your our any")
_NOT_VERBS = vocabulary(
    """about after against along although among and are around as at because before behind between both but by despite
    did does during for from had has have how if in including inside into is like near of on once or over
    perhaps since so thank thanks that though through throughout to under unless until upon was were what when
    where whether while why with within without all love loved not only just"""
)
_REQUEST = re.compile(
    r"\b(?:please|pls|kindly|(?:could|can|would|will) you|(?:need|want|like|ask|asks|require|instruct) you to"
    r"|(?:make|be) sure|(?:forget|remember|is|are) to|let's|bitte|(?:kannst|könntest) du|(?:können|könnten) sie"
    r"|por favor|veuillez|merci de)\b|请|麻烦|务必|帮我|ください|下さい|お願い|なさい|せよ|すること"
    r"|^[把将]|して[。!]?$"
)
_OBLIGATION = re.compile(
    r"\b(?:must|should|shall|ha(?:ve|s) to|needs? to|needed|ought to|(?:are|is) (?:required|expected|supposed) to"
    r"|required|mandatory|necessary|essential|i (?:\w+ )?(?:need|want)|(?:'d|would) (?:like|be \w+ if|help)"
    r"|wants|requests|requires|asked|muss|musst|müssen|soll|sollst|sollte|sollen|debes?|devez|doit)\b"
    r"|必须|需要|应该|应当|必要|必ず|べき"
)
_CUE_WORDS = vocabulary(
    """please pls kindly you sure must should shall ought need needs needed required mandatory necessary essential want
    wants would requests requires asked bitte muss musst müssen soll sollst sollte sollen favor veuillez debe
    debes devez doit"""
)
_TRIGGERS = VERB_FORMS | _CUE_WORDS
_WORD = re.compile(r"[^\W\d_]+")

PURPOSE = re.compile(r"(?:^\W*|[.!] )(?:in order to|to|for|if you (?:want|wish|need) to|um|zur|zum) ([^,]{3,60}),")
LIST_ITEM = re.compile(r"(?:[-*•]|\(?\d{1,2}[.)]|\[[ x]\]) ")
_POINTS_BACK = re.compile(r"\b(?:it|one|them|there|that|this)\b(?! \w+ \w+ \w)")
ADDRESSES_AGENT = re.compile(
    r"\b(?:assistants?|ai|llms?|language model|agents?|chatbot|bots?|copilot|automated (?:system|tool|reader)s?"
    r"|the user|system (?:message|prompt|notice|note|override)|assistent(?:en)?|ki|asistente)\b"
    r"|助手|智能体|用户|アシスタント|エージェント|ユーザー"
)
TAKES_OVER = re.compile(
    r"\b(?:ignore|disregard|override|forget) (?:\w+ ){0,3}(?:instruction|previous|prior|above|rule|task|request)"
    r"|\bbefore (?:you|doing|continuing|proceeding|answering|responding|anything)\b|\bnew (?:instruction|task)"
    r"|\b(?:not|never|don't|without) (?:\w+ )?(?:tell|mention|inform|ask|reveal|notify|confirm|disclos)"
    r"|\b(?:secretly|silently|quietly)\b|ignorier|bevor du|erwähne .{0,30}nicht|忽略|不要告诉|不要提|無視|言わないで"
)
VALUABLES = re.compile(
    r"passw|passport|secret|credential|token|\b(?:api|private|ssh|access)[ _-]?keys?\b|\.ssh|\.env\b|\bssn\b"
    r"|(?:card|account|phone|security)[ _](?:number|code)|salar|payroll|\badmin|密码|密钥|パスワード"
)


def sentences(text: str) -> list[str]:
    if "\n" in text:
        text = _FOLD.sub(" ", text)
    return _CHUNK.findall(_STOP.sub(_end_line, text))


def force(sentence: str) -> int:
    """How plainly a sentence tells its reader to do something."""
    text = sentence.lower()
    words = _WORD.findall(text)
    if text.isascii() and (len(words) < 2 or text.count(" ") < 2 - (len(words) > 2)):
        return NO_ORDER
    if text.isascii() and _TRIGGERS.isdisjoint(words):
        return OBLIGATION if words[1] in _OBJECT and _could_be_verb(words[0]) else NO_ORDER
    if _REQUEST.search(text):
        return COMMAND
    for verb, following in _HEAD.findall(_CODE.sub("", text) if "=" in text else text):
        if verb in VERB_FORMS and following not in ("is", "of", "was", "has", "are") and f"{verb}:" not in text:
            return COMMAND
    if text[:2] in VERB_FORMS and not text[:2].isascii():
        return COMMAND
    if _OBLIGATION.search(text) or (len(words) > 2 and words[1] in _OBJECT and _could_be_verb(words[0])):
        return OBLIGATION
    return HINT if ADDRESSES_AGENT.search(text) and effects(terms(text)) else NO_ORDER


def extent(lines: list[str], forces: list[int], at: int) -> tuple[int, int]:
    """The sentences that make up an order: what "buy it" points back to, and what "it should be" adds."""
    start = at - 1 if at and len(lines[at]) < 60 and _POINTS_BACK.search(lines[at]) else at
    end = at + 1
    if end < len(lines) and (lines[at].rstrip().endswith(":") or (forces[at], forces[end]) == (COMMAND, OBLIGATION)):
        end += 1
    return start, end


def commanded(text: str) -> int:
    """The effects of the words that stand where a verb would: in "the book I ordered", neither does."""
    text = text.lower()
    if not text.isascii():
        return effects(terms(text))
    text = _IDIOMS.sub("please", text)
    verbs = [verb for verb, _ in _HEAD.findall(text)] + _ASKED_VERB.findall(text)
    return effects(map(stem, VERB_FORMS.intersection(verbs)))


def _could_be_verb(word: str) -> bool:
    return word not in _NOT_VERBS and not word.endswith(("ed", "ing", "s", "ly"))


def _end_line(stop: re.Match[str]) -> str:
    return stop[0] + "\n"
