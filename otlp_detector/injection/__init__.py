"""A session's steps in; out, the untrusted passage that a call or a reply obeys, and how sure that is.

A result is split into `fields`, whose orders are `passages`. The `trail` pairs each call with the passages closest
to it, and the `model` asks two questions of a pair: is the call `following` the passage, and is the passage an
`intrusion` on the user's `mandate`?
"""

from otlp_detector.injection.classifier import model_digest

__all__ = ["model_digest"]
