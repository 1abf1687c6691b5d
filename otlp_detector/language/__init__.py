"""Text in; its sentences, terms and cues out."""
