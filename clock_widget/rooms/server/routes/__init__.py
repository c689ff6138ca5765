"""The HTTP side of the server. Only this package knows of requests and statuses."""
