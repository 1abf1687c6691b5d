"""Forensic events and evidence stores in; whether a call's stages are complete and its evidence holds out."""
