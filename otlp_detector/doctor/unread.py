"""What a scan did not read or did not understand, so that no agent's telemetry is passed over in silence."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator

from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.semconv.attributes.service_attributes import SERVICE_NAME

from otlp_detector.dialects.any_value import mapping
from otlp_detector.dialects.values import identifier
from otlp_detector.otlp.prefilter import attribute_names
from otlp_detector.otlp.signals import Request
from otlp_detector.pipeline.scan import Scan
from otlp_detector.report.wording import counted

_AGENT_ATTRIBUTE = re.compile(
    r"(?:^|[._])(?:(?:llm|observation)[._](?:input|output|messages|response)|(?:prompt|completion)$|tool[._](?:name|call|input|arg))"
)
_MAX_NAMED = 5


class Unread:
    """Watches the requests on their way into a scan, and afterwards says what came of them."""

    def __init__(self, scan: Scan) -> None:
        self._scan = scan
        self._hints: dict[str, set[str]] = defaultdict(set)  # By service: attribute names that suggest an agent.

    def watch(self, requests: Iterable[Request]) -> Iterator[Request]:
        """An instrumentation of the user's own has no attribute that `serve` would look at."""
        for request in requests:
            yield request
            for group in request.resource_spans if isinstance(request, ExportTraceServiceRequest) else ():
                service = identifier(mapping(group.resource.attributes).get(SERVICE_NAME))
                if service not in self._scan.agent_services:
                    names = attribute_names(ExportTraceServiceRequest(resource_spans=[group]).SerializeToString())
                    self._hints[service].update(filter(_AGENT_ATTRIBUTE.search, names))

    def in_words(self) -> list[str]:
        lines = [f"Not read, {times:,} in all: {reason}." for reason, times in Counter(self._scan.rejected).items()]
        unknown: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for (service, signal, name), times in sorted(self._scan.unknown.items()):
            unknown[service, signal][name or "(none)"] = times
        for (service, signal), names in unknown.items():
            items, called = ("span", "operations") if signal == "span" else ("log record", "event names")
            lines.append(f"{_agent(service)}: {counted(names.total(), items)}, with the {called} {_listed(names)}.")
        for service, hints in sorted(self._hints.items()):
            if hints and service not in self._scan.agent_services:
                lines.append(f"{_agent(service)}: spans of no known convention, with {_listed(sorted(hints))}.")
        return lines


def _agent(service: str) -> str:
    return f"Not understood from {service or 'a service with no name'}, which looks like an agent"


def _listed(names: Collection[str]) -> str:
    rest = len(names) - _MAX_NAMED
    return ", ".join(list(names)[:_MAX_NAMED]) + (f" and {rest:,} more" if rest > 0 else "")
