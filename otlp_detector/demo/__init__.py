"""Nothing in, a demonstration out: two scripted agents run against the real service, and its findings are shown."""
