"""Arguments and turns in; destinations, resources, similarities and cues out. Rules build on it."""
