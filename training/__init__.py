"""A corpus folder in; the hijack model, its cross-validated figures and their plot out."""
