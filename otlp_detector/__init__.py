"""Detects hijacked and drifting AI agents in OpenTelemetry traces."""
