"""Alerts in, incidents out: one for each cause, with the sessions that it reached and what people decided about it.

1. `grouping` gives each alert its incident's id, and lists the `fingerprints` of the instructions that a session read.
2. `updater` counts each incident that has changed, and signs a record of it. `alertmanager` turns those into pages.
3. `queries` reads incidents, and `triage` stores and loads people's decisions.
"""
