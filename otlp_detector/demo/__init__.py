"""Nothing in, a demonstration out: scripted agents run against the real service, which reports an incident."""
