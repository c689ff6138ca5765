"""Writing a text file whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO


@contextmanager
def whole_file(path: Path) -> Iterator[TextIO]:
    """Write to a draft, which takes the place of `path` only once it is complete."""
    if path.exists() and not path.is_file():  # A pipe or a device must never be replaced.
        with path.open("w", encoding="utf-8", newline="") as file:
            yield file
        return
    target = path.resolve()  # A link stays a link, and the file that it points to changes.
    draft = target.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with draft.open("x", encoding="utf-8", newline="") as file:
            if target.exists():
                target.open("a").close()  # Renaming alone would overwrite a read-only file.
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        if error.filename is None:
            raise
        raise OSError(error.errno, error.strerror, str(path)) from None  # Not the draft's name.
    finally:
        if draft.exists():
            draft.unlink()
