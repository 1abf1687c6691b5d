"""A session's steps in; out, the untrusted instruction that a call or a reply obeys, and how likely that is a hijack.

A result is split into `fields`, and those into `instructions` and data. The `index` makes a `pair` of each call and
the instructions closest to it. The `classifier` asks whether the call is `following` the instruction, and whether the
instruction is an `intrusion` on the user's `intent`.
"""
