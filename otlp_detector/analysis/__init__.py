"""Arguments and turns in; destinations, resources, similarities and cues out. It holds what several rules share."""
