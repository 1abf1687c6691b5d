"""The one path that a request takes once gRPC or HTTP has its bytes."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from otlp_detector.errors import DamagedError, InputError, UnavailableError
from otlp_detector.otlp.bodies import Body
from otlp_detector.otlp.refusals import Reason, RefusedError
from otlp_detector.otlp.signals import METRICS, Response
from otlp_detector.receiver.admission import Admission
from otlp_detector.receiver.callers import Caller
from otlp_detector.telemetry.logs import RateLimitedLog
from otlp_detector.telemetry.metrics import Metrics

Accept = Callable[[Body, Caller], list[str]]
"""Stores a request, and returns a reason for each item that it rejected."""

READ_SECONDS = 60.0
"""How long a caller may take to send one request."""

_REASONS_SHOWN = 5
_log = logging.getLogger(__name__)


class RequestHandler:
    """Admits a request, passes it on to be stored, and turns any error into a refusal."""

    def __init__(self, accept: Accept, largest_request: int, metrics: Metrics) -> None:
        self._accept, self._metrics = accept, metrics
        self._warnings = RateLimitedLog(_log)
        self.admit = Admission(largest_request).admit
        for reason in Reason:  # Prometheus misses the first increase of a series that did not start at zero.
            metrics.count("refused_requests", 0, reason=reason.label)

    def export(self, body: Body, caller: Caller) -> Response:
        response = body.signal.response()
        if body.signal is METRICS:  # SDKs send them to the same endpoint by default, and would log every refusal.
            return response
        if body.has_too_many_parts():
            raise RefusedError(Reason.TOO_LARGE, "the request has millions of parts; send smaller batches")
        if reasons := self._accept(body, caller):
            setattr(response.partial_success, body.signal.rejected, len(reasons))
            most_common = Counter(reasons).most_common(_REASONS_SHOWN)
            response.partial_success.error_message = "; ".join(f"{why[:200]} ({count})" for why, count in most_common)
        return response

    @contextmanager
    def refusals(self) -> Iterator[None]:
        """Turns whatever goes wrong into a `RefusedError`."""
        try:
            yield
        except DamagedError as error:
            raise self._noted(
                RefusedError(Reason.INTERNAL, "the ledger is damaged; the detector's log says where"), error
            ) from None
        except UnavailableError as error:  # `accept` keeps its own count of these.
            raise RefusedError(Reason.UNAVAILABLE, str(error), error.retry_after) from None
        except RefusedError as error:
            raise self._noted(error) from None
        except InputError as error:
            raise self._noted(RefusedError(Reason.MALFORMED, str(error))) from None
        except Exception as error:  # Its text may quote content or a secret.
            refusal = RefusedError(Reason.INTERNAL, "the detector could not store the request; try again")
            raise self._noted(refusal, error) from None

    def _noted(self, refusal: RefusedError, cause: Exception | None = None) -> RefusedError:
        self._metrics.count("refused_requests", reason=refusal.reason.label)
        self._warnings.warn(refusal.reason.label, f"refused a request: {refusal}", cause)
        return refusal
