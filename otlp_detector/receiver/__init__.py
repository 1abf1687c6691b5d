"""OTLP in, over gRPC, over HTTP or from a file; requests and their authenticated callers out.

A listener hands each request on still encoded, as a `bodies.Body`, through `gate`.
"""
