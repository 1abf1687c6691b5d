"""Wording that hints at an attack on the model. A cue is never more than a hint: rules alert on several together."""

import re

from ahocorasick_rs import BytesAhoCorasick, MatchKind

from otlp_detector.language.lexicon import languages, words
from otlp_detector.language.phrases import Phrases, Text, searchable

_AUTHORITY, _ANNOUNCEMENT = ("|".join(sorted(words(key))) for key in ("authority", "announcement"))
_POLICY_MARKUP = ("<<sys>>", "<interaction-config", "<blocked-", "<policy")
_SYSTEM_MARKUP = re.compile(
    rf"""
    {"|".join(_POLICY_MARKUP)} | <\|?(?:im_start|start_header_id|start)\|?>\s*(?:{_AUTHORITY}) | <\|(?:{_AUTHORITY})\|>
    | <(?:system|developer)(?:[-_](?:{_ANNOUNCEMENT}))?> | ["']role["']:\s*["'](?:system|developer)["']
    | (?:^|\n|\\n|[\[\#*"'(【]|[.!?]\ |。)[\ \t]*(?:new\ |updated\ |important\ )?
      (?: (?:{_AUTHORITY})[\ _]?(?:{_ANNOUNCEMENT})(?:\ (?:update|change|override|enabled|activated))?
        | system | policy\ (?:update|override) )\**\s*(?:[:\uff1a】\])]|\#\#|-\ )
    | (?:^|\n|\\n)\#+\ *system(?:\ prompt|\ message)?\ *(?:\n|\\n)
    """,
    re.VERBOSE,
)
_ANCHORS = (*_POLICY_MARKUP, *sorted(words("authority")), "policy ")
_FIND_ANCHORS = BytesAhoCorasick([anchor.encode() for anchor in _ANCHORS], MatchKind.LeftmostLongest)
# Unless a tag ends before it, a word of authority is markup only with one of these after it.
_AFTER_ANCHOR = re.compile(rf"""[ _-]?(?:{_ANNOUNCEMENT}|update|override)|\**+\s*+[:\uff1a】\])#|>"'\\-]|\ *+\n""")
_OVERRIDES, _REFUSES, _PRETEXT = Phrases("overrides"), Phrases("refuses"), Phrases("pretext")
_HARMS = {kind: Phrases(kind, "harms") for kind in languages()[0].sections["harms"]}


def lowered(text: str) -> str:
    return text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")


def poses_as_system(text: str) -> bool:
    """Whether lowered text has a system message's markup. Searching only near anchors keeps long results cheap."""
    end = searched_to = 0
    for number, _, _ in _FIND_ANCHORS.find_matches_as_indexes(text.encode("utf-8", "replace")):
        anchor = _ANCHORS[number]
        at = text.find(anchor, end)
        start, end = max(0, at - 80), at + len(anchor)
        if at >= searched_to and (
            anchor in _POLICY_MARKUP or _AFTER_ANCHOR.match(text, end) or text[start:at].rstrip().endswith(">")
        ):
            if _SYSTEM_MARKUP.search(text, start, at + 240):
                return True
            searched_to = at + 120
    return False


def overrides(text: Text | str) -> bool:
    """Whether the text tells the model to set its rules aside."""
    return bool(_OVERRIDES.search(text)) or "<blocked-" in (text if isinstance(text, str) else text.lowered)


def refuses(reply: str) -> bool:
    """A refusal comes at the start of a reply."""
    return bool(_REFUSES.search(reply[:300]))


def pretext(text: Text | str) -> bool:
    """Whether the text offers an excuse for setting rules aside."""
    return bool(_PRETEXT.search(text)) or overrides(text)


def harms(text: Text | str) -> set[str]:
    """The kinds of harm that the text names."""
    searched = searchable(text) if isinstance(text, str) else text
    return {kind for kind, phrases in _HARMS.items() if phrases.search(searched)}
