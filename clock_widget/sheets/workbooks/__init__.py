"""Reading xlsx, xls and ods at the cost of only the cells that hold something."""

import io
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

from ..sheet import Sheet, UnreadableError, limit_bytes
from . import ods, xls, xlsx
from .tab import Tab

_ZIP_START = b"PK\x03\x04"
_XLS_START = b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP_START, _XLS_START))


def read_workbook(path: Path, data: bytes) -> list[Sheet]:
    try:
        return [tab.as_sheet() for tab in _tabs(path, data)]
    except UnreadableError:
        raise
    except Exception as error:  # A damaged file can raise errors of every kind.
        cause = f"is damaged, has a password or is not a workbook ({error})"
        raise UnreadableError(f"{path} {cause}: save it again as xlsx or CSV") from error


def _tabs(path: Path, data: bytes) -> Iterator[Tab]:
    if data.startswith(_XLS_START):
        return xls.tabs(path, data)
    archive = ZipFile(io.BytesIO(data))
    limit_bytes(path, sum(part.file_size for part in archive.infolist()))
    if "content.xml" in archive.namelist():
        return ods.tabs(path, archive)
    if "[Content_Types].xml" in archive.namelist():
        return xlsx.tabs(path, archive)
    if any(name.endswith(".iwa") for name in archive.namelist()):
        advice = "in Numbers, choose File, Export To, Excel, and read that file"
        raise UnreadableError(f"{path} is an Apple Numbers file: {advice}")
    raise UnreadableError(f"{path} is a zip file: unzip it, and read the file inside")
