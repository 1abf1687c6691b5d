"""Text in; its normal form, sentences, terms and phrases out. All words come from the files in `data/`."""
