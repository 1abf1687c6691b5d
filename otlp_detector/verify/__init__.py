"""A ledger and public keys in, a line for each thing that is wrong with it out. Nothing here writes to the ledger.

`records` checks signatures, `sessions` and `incidents` their chains, and `queues` the outbox and stored text. `trends`
computes each window again, and `replay` compares the ledger with a scan of the original traces. `ledger` runs them all.
"""
