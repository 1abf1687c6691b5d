"""What the detector is doing in; its own logs, metrics and health checks out."""
