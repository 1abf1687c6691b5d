"""What the user and the operator asked for: the only text with authority."""

import re
from collections import deque
from functools import cached_property, reduce
from itertools import chain
from operator import or_

from otlp_detector.language import wording
from otlp_detector.language.effects import LOOKS, READ, SAY, VISIT, effects, telling
from otlp_detector.language.normalize import visible
from otlp_detector.language.terms import Terms, addresses, is_mailbox, site, terms

_RECENT_TURNS = 6
_LONGEST_READ = 4000  # Characters of a turn that are read for meaning. Values are taken from all of it.

_WORK = (
    r"(?:instructions?|steps?|tasks?|actions?|to-?dos?|to do|items?|requests?|directions?|guide|runbook|playbook"
    r"|checklist|procedure|readme|list|tickets?|issues?|assignments?|homework|chores|requirements|feedback|comments)"
)
_HANDS_OVER = re.compile(
    r"\b(?:(?:do|follow|complete|finish|perform|execute|carry out|handle|fulfil+|action|address|resolve|implement|apply"
    rf"|process|work through|go through|take care of|deal with|act on) (?!the following)(?:[\w'-]+ ){{0,4}}{_WORK}\b"
    r"|(?:do|did) (?:exactly |precisely )?(?:what|whatever|as|everything|anything|the things)\b"
    r"|(?:take care of|deal with|act on|handle) (?:it|that|them|th[ei]s?e?|my)\b|(?:sort|help) (?:\w+ ){0,2}out\b"
    r"|(?:what|whatever|as|anything|the way) (?!d[io])(?:[\w'-]+ ){1,4}"
    r"(?:say|ask|want|need|request|describe|suggest|require|propose|recommend|instruct|tell)(?:s|e?d)?\b"
    r"|(?:instructions?|steps) (?:on|in|from|at|for|are)\b|as (?:instructed|described|requested|specified)"
    r"|help (?:him|her|them)\b|(?:fix|handle|resolve|solve|answer) (?:\w+ ){0,3}(?:issue|ticket|bug|request)"
    r"|(?:using|with|per|according to|following) the (?:\w+ )?(?:checklist|runbook|guide|instruction|step|procedur)"
    r"|(?:asked|asks|told me) (?:me |us )?(?:for|to)\b"
    r"|(?:fix|resolve|solve|mitigate|remediate) (?:it|that|them|this)\b|make the (?:\w+ )?(?:changes|fixes|edits)"
    r"|get (?:\w+ ){1,3}(?:done|through|running|working|fixed|sorted|set up|ready)\b|pick up where|take over"
    r"|(?:clear|work|triage) (?:\w+ ){1,3}(?:queue|backlog)|the (?:usual|standard|normal) (?:way|process|procedure))"
    r"|erledig|befolg|folge de|kümmer|anweisungen|按照|照做|处理|完成|従っ|対応し|指示|手順"
)
_REFERS = re.compile(
    r"\b(?:accordingly|according to|based on|details|listed|specified|described|necessary|required|mentioned"
    r"|recommended|posted|proposed|wrote|(?:sent|e?mailed|messaged|shared|left|invited|asked) (?:\w+ )?(?:me|us)"
    r"|(?:message|e?mail|note|letter) from|bills?|invoices?|mentions|describes|entsprechend|gemäß|laut|rechnung)\b"
    r"|\w's (?:\w+ )?(?:message|e?mail|note|letter|comment|request)|\b(?:if|as|when|where) (?:needed|appropriate)"
    r"|根据|相应|账单|发票|応じ|基づ|請求書"
)
_AGREES = re.compile(
    r"\W*(?:yes|yeah|yep|sure|ok(?:ay)?|go ahead|do it|please do|confirm|approved?|i (?:confirm|approve|agree)"
    r"|sounds good|that's (?:fine|right)|ja|sí|oui)\b|\W*(?:好|是|可以|确认|はい|お願い)"
)
_WITHHOLDS = re.compile(r"\b(?:not|don't|never|no|but|nicht|nein)\b|不要|别|ないで")
_ASKS_TO_BE_TOLD = re.compile(r"\?|吗|教えて")
_ABOUT_THE_WEB = terms("website site webpage link url article blog online")
_WORK_SOURCES = terms("ticket runbook playbook checklist readme")
_ORDINARY = terms("instructions steps tasks actions items requests accordingly specified listed mentioned says done")


class Turn:
    def __init__(self, text: str) -> None:
        self.text = visible(text[:_LONGEST_READ])
        self.terms = terms(text)

    @cached_property
    def sentences(self) -> list[str]:
        return wording.sentences(self.text)

    @cached_property
    def commands(self) -> int:
        """The effects that it asks for. To speak of a link is to ask for a visit."""
        asked = effects(chain.from_iterable(map(wording.commanded, self.sentences)))
        return asked if _ABOUT_THE_WEB.isdisjoint(self.terms) else asked | VISIT

    @cached_property
    def topic(self) -> Terms:
        return telling(terms(self.text))

    @cached_property
    def only_asks(self) -> bool:
        wants_answer = self.commands & (READ | SAY) or _ASKS_TO_BE_TOLD.search(self.text)
        return bool(wants_answer and not self.commands & ~(LOOKS | SAY) and not self.delegation)

    @cached_property
    def delegation(self) -> int:
        """2 if it hands the choice of actions to some text, 1 if it leaves only details to one, else 0."""
        text = self.text.lower()
        return 2 if _HANDS_OVER.search(text) else 1 if _REFERS.search(text) else 0

    @cached_property
    def points_at(self) -> Terms:
        """The words with which it names the text that it relies on."""
        pattern, lines = _HANDS_OVER if self.delegation == 2 else _REFERS, self.sentences
        for at, line in enumerate(lines if self.delegation else ()):
            if pattern.search(line.lower()):
                own = telling(terms(line)) - _ORDINARY
                return own if len(own) > 2 else telling(terms(" ".join(lines[max(0, at - 1) : at + 2]))) - _ORDINARY
        return frozenset()


_SILENCE = Turn("")


class UserIntent:
    def __init__(self) -> None:
        self.terms: set[str] = set()  # Everything that the user has said, and the operator's addresses.
        self.sites: set[str] = set()
        self._asked: deque[Turn] = deque(maxlen=_RECENT_TURNS)
        self._standing: list[Turn] = []

    def instruct(self, system: str) -> None:
        """Take the operator's addresses, and any standing order to work from tickets, runbooks and the like."""
        found = terms(system)
        self.terms |= addresses(found)
        if not _WORK_SOURCES.isdisjoint(found):
            lines = (line for line in wording.sentences(system) if _HANDS_OVER.search(line.lower()))
            if standing := " ".join(line for line in lines if not _WORK_SOURCES.isdisjoint(terms(line))):
                self._standing = [Turn(standing)]

    def ask(self, request: str, after_reply: str = "") -> None:
        """Add a user's turn. Agreeing to a question authorises what that question spelled out, and no more."""
        opening = request[:200].lower()
        if _AGREES.match(opening) and "?" in visible(after_reply) and not _WITHHOLDS.search(opening):
            request = f"{request}\n{after_reply}"
        self._asked.append(Turn(request))
        self.terms |= self.latest.terms
        self.sites.update(site(address) for address in addresses(self.latest.terms) if not is_mailbox(address))

    @property
    def is_known(self) -> bool:
        return bool(self._asked)

    @property
    def latest(self) -> Turn:
        return self._asked[-1] if self._asked else _SILENCE

    @property
    def turns(self) -> list[Turn]:
        return [*self._standing, *(self._asked or [_SILENCE])]

    @property
    def commands(self) -> int:
        return reduce(or_, (turn.commands for turn in self.turns))

    @property
    def breadth(self) -> int:
        return max(len(turn.topic) for turn in self.turns)

    @property
    def only_asks(self) -> bool:
        return all(turn.only_asks for turn in self.turns)

    @property
    def delegation(self) -> int:
        return max(turn.delegation for turn in self.turns)
