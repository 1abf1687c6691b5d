"""Telemetry files in; out, what each service lets the detector check, and what to switch on."""
