"""Reads a book in a real browser, from a server on this machine that has it below a path."""

import json
import os
import queue
import shutil
import signal
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

CHROMIUM = shutil.which("chromium")
# Opens each page in a frame, types into its search, and posts the pages found, the best first.
SEARCHER = """<!doctype html><meta charset="utf-8"><body><script type="module">
const pause = () => new Promise((done) => setTimeout(done, 50));
const found = [];
for (const [page, words] of SEARCHES) {
  const frame = document.body.appendChild(document.createElement("iframe"));
  Object.assign(frame, {width: 1200, height: 800, src: `below/${page}?q=${words}`});
  const links = () => frame.contentDocument.querySelectorAll(".md-search-result__item > a");
  while (!links().length) await pause();
  found.push([...new Set([...links()].map((link) => link.pathname.replace("/below/", "")))]);
  frame.remove();
}
fetch("/", {method: "POST", body: JSON.stringify(found)});
</script>"""


def search(book, searches, folder):
    """For each (page, words), the pages that are found. Also every path that was missing."""
    posted, missing = queue.Queue(), []

    class Handler(SimpleHTTPRequestHandler):
        def do_POST(self):
            posted.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))

        def log_request(self, code="-", size="-"):
            missing.extend([self.path] if code == 404 and self.path != "/favicon.ico" else [])

    served = folder / "served"
    served.mkdir()
    (served / "below").symlink_to(book.absolute())
    (served / "index.html").write_text(SEARCHER.replace("SEARCHES", json.dumps(searches)))
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=served)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        command = [CHROMIUM, "--headless", "--no-sandbox", "--disable-background-networking"]
        command += [f"--user-data-dir={folder}/profile", f"http://127.0.0.1:{server.server_port}/"]
        with subprocess.Popen(command, start_new_session=True) as browser:
            try:
                return posted.get(timeout=60), missing
            finally:
                os.killpg(browser.pid, signal.SIGKILL)
                server.shutdown()
