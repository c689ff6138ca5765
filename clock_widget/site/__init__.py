"""The clock as a static site: a session carried by a web worker, and building the pages."""
