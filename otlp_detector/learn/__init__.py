"""Traces of good sessions in; a commented configuration out, for a person to review and sign.

`runs` reads the traces, `goal_calibration` computes each goal's settings, `proposal` puts those into the base
configuration, and `trial` tests the result. Nothing here runs in `serve`.
"""
