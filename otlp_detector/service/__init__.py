"""The processes and threads of `serve`, from start-up to drain."""
