"""The rules of Clock and Watch, on the standard library alone."""
