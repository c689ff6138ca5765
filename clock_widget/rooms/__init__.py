"""Rooms, in which a class plays together: a notebook's client, and the server."""
