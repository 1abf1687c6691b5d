"""OTLP in, over gRPC, over HTTP or from a file; requests and their authenticated callers out."""
