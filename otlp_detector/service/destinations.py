"""How the records in the outbox reach each exporter, in the format that it takes."""

from collections.abc import Callable
from contextlib import ExitStack, closing

from google.protobuf.message import Message

from otlp_detector.config.model import Config
from otlp_detector.exporter.senders import pagers, senders
from otlp_detector.incidents.alertmanager import to_alerts
from otlp_detector.model.record import Signed
from otlp_detector.pipeline.export import Send
from otlp_detector.records.console import print_records
from otlp_detector.records.otlp import encode_request
from otlp_detector.records.spans import to_spans

CONSOLE = "console"

Encode = Callable[[list[Signed]], Message | bytes | None]


def destinations(config: Config, stack: ExitStack) -> dict[str, Send]:
    """By exporter name, those of the signed records first. If no exporter takes those, they go to standard output."""

    def in_format(name: str, encoder: Callable[[], Encode]) -> dict[str, Send]:
        found = senders(config, name)
        return {each.name: _as_otlp(encoder(), stack.enter_context(closing(each)).send) for each in found}

    signed = in_format("records", lambda: encode_request) or {CONSOLE: print_records}
    ocsf = in_format("ocsf", lambda: _ocsf_encoder(config))
    paging = {pager.name: _as_alerts(stack.enter_context(closing(pager)).send) for pager in pagers(config)}
    return signed | in_format("spans", lambda: to_spans) | ocsf | paging


def _ocsf_encoder(config: Config) -> Encode:
    from otlp_detector.records.ocsf import to_ocsf_logs  # noqa: PLC0415 (only this format needs the rules)
    from otlp_detector.rules.catalogue import rules_of  # noqa: PLC0415

    rules = rules_of(config.processors.agent_drift)
    return lambda records: to_ocsf_logs(records, rules)


def _as_alerts(send: Callable[[bytes], int]) -> Send:
    return lambda records: send(to_alerts(records))


def _as_otlp(encode: Encode, send: Callable[[bytes], int]) -> Send:
    def encode_and_send(records: list[Signed]) -> int:
        if (request := encode(records)) is None:
            return 0
        return send(request if isinstance(request, bytes) else request.SerializeToString())

    return encode_and_send
