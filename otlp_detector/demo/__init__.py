"""Nothing in, a story out: two scripted agents run against the real service, and its findings are shown."""
