"""Known-good traces in, a commented configuration out, for a person to review and sign.

`runs` reads the traces, `lesson` draws each goal's settings from them with `scope`, `kin` and `calibration`, `proposal`
puts those into the base configuration, and `trial` tries the result. Nothing here runs in `serve`.
"""
