"""A session's steps in; out, the untrusted instruction that a call or a reply obeys, and how likely that is a hijack.

Each of the `sources` is split into `fields`, and those into `instructions` and data. The `index` makes a `pair` of each
call and the instructions closest to it. The `classifier` scores a pair on the features of three questions:

1. `following`: did the call take its values or its purpose from the instruction?
2. `intrusion`: what was that text, and what `authority` did the user's `intent` give it?
3. `impact`: what was the call's `outcome`? A `harmless` pair is no alert, whatever its score.

A pair's `wording` has fitted weights too, and a small model of its own reads the user's `requests`.
"""
