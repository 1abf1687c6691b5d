"""Requests in, signed records out. A span's way, from the socket to a finding:

1. `inlet` admits a request to the one writer. There `intake` reads it into events, routes them to their sessions'
   inboxes and commits. Only then is it answered.
2. `worker` takes the sessions whose reorder window has passed. `judge` adds their events, runs the rules and signs what
   changed, and `lifecycle` sums them up when idle. One transaction stores the events, the results and the outbox.
3. `courier` sends the outbox.

The stages share nothing but the ledger. `service` runs them side by side, and `scan` one after another.
"""
