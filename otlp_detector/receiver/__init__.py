"""OTLP over gRPC or HTTP in; each request, still encoded, and its authenticated caller out."""
