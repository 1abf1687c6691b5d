"""Text in; its decodings, English translation, sentences, terms and phrases out. All words come from `data/`."""
