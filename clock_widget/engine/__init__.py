"""The rules of Clock, on the standard library alone."""
