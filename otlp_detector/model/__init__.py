"""The data that the other packages exchange: events, steps, findings, records and a session's stored state."""
