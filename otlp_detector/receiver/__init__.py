"""OTLP in, over gRPC, over HTTP or from a file; decoded requests and their authenticated callers out."""
