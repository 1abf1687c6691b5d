"""Every way in which a request is refused. The status decides whether a Collector retries it or drops it."""

from datetime import timedelta
from enum import Enum

from google.rpc import code_pb2, error_details_pb2, status_pb2  # type: ignore[import-untyped]


class Reason(Enum):
    """Why a request is refused: its metric label, gRPC code and HTTP status."""

    # Retried.
    OVERLOADED = "overloaded", code_pb2.UNAVAILABLE, 503
    UNAVAILABLE = "unavailable", code_pb2.UNAVAILABLE, 503
    INTERNAL = "internal", code_pb2.UNAVAILABLE, 503
    INCOMPLETE = "incomplete", code_pb2.UNAVAILABLE, 503
    # Dropped.
    MALFORMED = "malformed", code_pb2.INVALID_ARGUMENT, 400
    UNAUTHENTICATED = "unauthenticated", code_pb2.UNAUTHENTICATED, 401
    FORBIDDEN = "forbidden", code_pb2.PERMISSION_DENIED, 403
    UNKNOWN_PATH = "unknown_path", code_pb2.UNIMPLEMENTED, 404
    WRONG_METHOD = "wrong_method", code_pb2.UNIMPLEMENTED, 405
    TOO_LARGE = "too_large", code_pb2.RESOURCE_EXHAUSTED, 413
    UNSUPPORTED = "unsupported", code_pb2.INVALID_ARGUMENT, 415

    def __init__(self, label: str, grpc_code: int, http_status: int) -> None:
        self.label, self.grpc_code, self.http_status = label, grpc_code, http_status
        self.is_retried = grpc_code == code_pb2.UNAVAILABLE


class RefusedError(Exception):
    """A refusal, as the sender will see it."""

    def __init__(self, reason: Reason, message: str, retry_after: float = 1.0) -> None:
        super().__init__(message)
        self.reason, self.retry_after = reason, retry_after

    def retry_info(self) -> error_details_pb2.RetryInfo:
        return error_details_pb2.RetryInfo(retry_delay=timedelta(milliseconds=round(self.retry_after * 1000)))

    def status(self) -> status_pb2.Status:
        return status_pb2.Status(code=self.reason.grpc_code, message=str(self))


def overloaded() -> RefusedError:
    return RefusedError(Reason.OVERLOADED, "too much is being received at once; try again")


def too_large(limit: int) -> RefusedError:
    return RefusedError(Reason.TOO_LARGE, f"the request is over {limit} bytes; send smaller batches")
