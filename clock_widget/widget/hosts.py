"""What the kernel can tell of the page that it serves."""

import os


def is_published() -> bool:
    """Whether this kernel is one visitor's, on a page that Voilà shows to many."""
    return os.environ.get("SERVER_SOFTWARE", "").startswith("voila/")
