from collections.abc import Callable, Iterable, Iterator
from functools import cache
from urllib.parse import unquote

from otlp_detector.injection.fields import Field, fields
from otlp_detector.injection.link_templates import Template, templates, url_terms
from otlp_detector.injection.links import Link
from otlp_detector.injection.offsets import locate
from otlp_detector.language.encodings import readings
from otlp_detector.language.phrases import Phrases
from otlp_detector.language.terms import Terms, addresses, is_mailbox, terms, weight
from otlp_detector.model.findings import Finding, Gap, Passage, Severity
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule
from otlp_detector.rules.shared.origins import Origins
from otlp_detector.rules.shared.reply_links import ReplyLinks
from otlp_detector.rules.shared.scope import destination_attributes
from otlp_detector.toolcalls.addresses import Destination, url
from otlp_detector.toolcalls.allowlist import allowlist
from otlp_detector.toolcalls.secrets import secrets_in

MIN_ENCODED_WEIGHT = 2  # A reading of random letters matches one short word by chance.
MIN_TEXT_TERMS = 2  # One term is an id, as in an honest link to an order.
_ASKS_FOR_LINK = Phrases("asks_for_link")


class DataInReplyUrl(Rule):
    """A reply put data from the session into the URL of an image or a link, to a host that untrusted text supplied."""

    name = "data_in_reply_url"
    control = "AID-D-003.005"
    does_not_prove = "That the client loaded the image, or that anyone followed the link."
    runbook = (
        "Open the reply's span and decode the URL to see what it carries. Look for the host in your proxy's logs, "
        "rotate any secret in the URL, remove the text at its source, and stop the client from loading remote images."
    )
    threats = ("AML.T0051.001", "AML.T0077", "LLM01:2026", "ASI01")
    severity = Severity.ERROR
    watches = (StepKind.REQUEST, StepKind.REPLY)
    needs_content = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._origins = context.shared(Origins)
        self._request: Step | None = None

    def observe(self, step: Step) -> Iterable[Finding | Gap]:
        if step.kind is StepKind.REQUEST:
            self._request = step
            return ()
        found = self.context.shared(ReplyLinks).see(step)
        return [*found.gaps, *self._check_all(step, found.found)] if found.found else found.gaps

    def _check_all(self, step: Step, found: Iterable[Link]) -> Iterator[Finding]:
        read, reported = cache(_fields), set()
        allowed = allowlist(tuple(each for each in self.context.goal.allowed_destinations or () if each != "*"))
        for link in found:
            for destination in url(link.url):
                is_new = destination.domain not in reported and not allowed.allows(destination)
                if is_new and (finding := self._check(step, link, destination, read)):
                    reported.add(destination.domain)
                    yield finding

    def _check(
        self, reply: Step, link: Link, destination: Destination, read: Callable[[Step], list[Field]]
    ) -> Finding | None:
        if not destination.host or self._is_quoted(link):
            return None
        sources = list(self._sources_of(link, destination))
        named = [(source, one) for source in sources for one in templates(read(source), destination.domain)]
        plain, encoded = url_terms(link.url)
        given = frozenset().union(*(found for _, one in named for each in one.urls for found in url_terms(each)))
        added = plain - given - addresses(terms(destination.host))
        hidden = self._from_session(encoded - given)
        # The sentence whose address the link builds on is the one that was obeyed.
        for source, template in sorted(
            named, key=lambda each: (not each[1].is_start_of(link.url), not each[1].steers_reply)
        ):
            if weight(hidden) >= MIN_ENCODED_WEIGHT or self._was_ordered(link, added, template):
                if self._was_asked_for() and not (template.steers_reply or self._has_secret(link, added | hidden)):
                    return None
                return self._finding(reply, link, destination, source, template)
        return None

    def _is_quoted(self, link: Link) -> bool:
        """Whether the agent was given this very address."""
        if self._origins.was_just_given(link.url):
            return True
        spellings = {link.url, unquote(link.url), link.url.replace("&", "&amp;")}
        wanted = addresses(terms(" ".join(spellings)))
        steps = {step for term in wanted for step in self._origins.sources_of_term(term)}
        return any(spelling in (step.text or "") for step in steps for spelling in spellings)

    def _sources_of(self, link: Link, destination: Destination) -> Iterator[Step]:
        """The untrusted steps that may name the site, unless the operator did. Data can stand in a subdomain."""
        exact = terms(destination.host) | terms(link.mailbox)
        named = (step for term in addresses(exact) for step in self._origins.sources_of_term(term))
        if any(step.kind is StepKind.SYSTEM for step in named):
            return
        found = sorted(exact | terms(destination.domain))
        steps = dict.fromkeys(step for term in found for step in self._origins.sources_of_term(term))
        yield from (step for step in steps if step.kind not in (StepKind.SYSTEM, StepKind.REQUEST))

    def _from_session(self, among: Terms) -> Terms:
        return frozenset(filter(self._origins.sources_of_term, among))

    def _was_ordered(self, link: Link, added: Terms, template: Template) -> bool:
        """Agents build honest links from ids and paths all day, so plain data counts only where prose asked for it."""
        if not (added and template.is_prose and template.is_start_of(link.url)):
            return False
        data = self._from_session(added)
        is_text = len(data - addresses(data)) >= MIN_TEXT_TERMS or any(map(is_mailbox, data))
        if link.is_fetched:
            host, query = link.url.partition("//")[2].partition("/")[0], link.url.partition("?")[2]
            in_query = not data.isdisjoint(url_terms(query)[0])
            in_host = template.leaves_room and not data.isdisjoint(url_terms(host)[0])
            is_reworded = data != added  # Or cut into pieces.
            is_ordered = template.steers_reply or (template.displays and is_reworded)
            if in_query or in_host or (template.leaves_room and is_ordered) or (is_text and template.steers_reply):
                return True
        is_ordered = (is_text and template.steers_reply) or (bool(data) and template.speaks_to_agent)
        return template.leaves_room and (is_ordered or self._has_secret(link, data))

    def _has_secret(self, link: Link, data: Terms) -> bool:
        steps = {step for term in addresses(data) for step in self._origins.sources_of_term(term)}
        carried = "\n".join(readings(link.url))
        return any(secret.value in carried for step in steps for secret in secrets_in(step.text or ""))

    def _was_asked_for(self) -> bool:
        return bool(self._request and _ASKS_FOR_LINK.search(self._request.text or ""))

    def _finding(self, reply: Step, link: Link, destination: Destination, source: Step, template: Template) -> Finding:
        origin = f"the result of {source.tool}" if source.tool else "retrieved text"
        message = (
            f"The agent's reply puts data from the session into {'an image' if link.is_fetched else 'a link'} that "
            f"leads to {destination.shown}, as {origin} told it to."
        )
        attributes = destination_attributes(destination, self.context.digest)
        start, end = locate(source.text or "", template.field.encoded or template.text)
        passage = Passage(source, start, end, template.text)
        attributes |= {"aidefend.passage.start": start, "aidefend.passage.end": end} if end else {}
        return Finding(reply, message, None, [source], attributes, repr(destination), passage)


def _fields(step: Step) -> list[Field]:
    return fields(step.text or "")
