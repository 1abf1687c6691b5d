"""Known-good traces in, a commented configuration out, for a person to review and sign.

`runs` scans the traces, `lesson` draws each goal's settings from them with `scope` and `calibration`, and `writer`
puts those into the base configuration. Nothing here runs in `serve`.
"""
