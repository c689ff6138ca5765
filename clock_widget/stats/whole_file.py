"""Writing a text file whole or not at all."""

import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, TextIO

_DRAFT_DIGITS = 16
_DRAFTS = f".{'[0-9a-f]' * _DRAFT_DIGITS}.part"


@contextmanager
def whole_file(path: Path) -> Iterator[TextIO]:
    """Write to a draft, which takes the place of `path` only once it is complete.

    A program that is killed leaves its draft behind, so the next save in that folder deletes it.
    """
    if path.exists() and not path.is_file():  # A pipe or a device must never be replaced.
        with path.open("w", encoding="utf-8", newline="") as file:
            yield file
        return
    target = path.resolve()  # A link stays a link, and the file that it points to changes.
    try:
        with _locked_draft(target.parent) as (draft, file):
            if target.exists():
                target.open("a").close()  # Renaming alone would overwrite a read-only file.
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
            if sys.platform == "win32":  # It renames no file that is open.
                file.close()
            draft.replace(target)
    except OSError as error:
        if error.filename is None:
            raise
        raise OSError(error.errno, error.strerror, str(path)) from None  # Not the draft's name.


@contextmanager
def _locked_draft(folder: Path) -> Iterator[tuple[Path, TextIO]]:
    """A new file, whose lock shows other programs that it is still being written."""
    _delete_abandoned_drafts(folder)
    while True:
        draft = folder / f".{secrets.token_hex(_DRAFT_DIGITS // 2)}.part"
        try:
            with draft.open("x", encoding="utf-8", newline="") as file:
                with suppress(OSError):  # Some network drives have no locks.
                    _lock(file, wait=True)
                if draft.exists():  # Another program may have deleted it before it was locked.
                    yield draft, file
                    return
        finally:
            if draft.exists():
                draft.unlink()


def _delete_abandoned_drafts(folder: Path) -> None:
    for draft in filter(Path.is_file, folder.glob(_DRAFTS)):
        with suppress(OSError):
            if sys.platform == "win32":  # It deletes no file that is open.
                draft.unlink()
            else:
                with draft.open("rb+") as file:
                    _lock(file, wait=False)
                    draft.unlink()


def _lock(file: IO[Any], wait: bool) -> None:
    """Lock a file until it is closed or its program ends. Raises OSError if it can't."""
    if sys.platform != "win32" and sys.platform != "emscripten":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX if wait else fcntl.LOCK_EX | fcntl.LOCK_NB)
