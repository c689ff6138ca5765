"""`run.py site`: write the site, and perhaps show it."""

import argparse
import sys
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from subprocess import CalledProcessError

from .build import build
from .sources import ROOT


class _Files(SimpleHTTPRequestHandler):
    # Windows takes a script's type from a registry that may call it plain text.
    extensions_map = {".js": "text/javascript"}  # noqa: RUF012 (the standard library's own name)

    def log_message(self, *_: object) -> None:
        pass


def main() -> None:
    parser = argparse.ArgumentParser("run.py site", description="Write Clock as a static site.")
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "_site", help="or _site")
    parser.add_argument("--serve", action="store_true", help="then show it, on this computer only")
    parser.add_argument("--port", type=int, default=8014, help="default: %(default)s")
    options = parser.parse_args()
    folder = options.folder.expanduser().absolute()
    try:
        print("Writing the site.", flush=True)
        build(folder)
        print(f"The site is in {folder}. Any static host can serve that folder.", flush=True)
        if options.serve:
            _serve(folder, options.port)
    except CalledProcessError as error:
        sys.exit(f"{error.stdout}{error.stderr}run.py site: {error}")
    except (OSError, OverflowError) as error:
        sys.exit(f"run.py site: {error}")


def _serve(folder: Path, port: int) -> None:
    files = partial(_Files, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", port), files) as server, suppress(KeyboardInterrupt):
        link = f"http://127.0.0.1:{server.server_port}/"
        print(f"It is showing at {link} until you press Ctrl+C.", flush=True)
        webbrowser.open(link)
        server.serve_forever()


if __name__ == "__main__":
    main()
