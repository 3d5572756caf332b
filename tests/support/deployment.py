"""docs/deploy/nginx.conf under real nginx, before two instances started by the systemd unit's command."""

import re
import socket
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import httpx2

from pairs_site.cli import main

from . import ROOT, SECRET
from .folders import FEW_THEMES, write
from .relays import redis_server
from .servers import QUICK_PAIRS_SITE, environment, free_port, running

CONFIG = (ROOT / "docs/deploy/nginx.conf").read_text()
UNIT = (ROOT / "docs/deploy/pairs-site.service").read_text()

# What the file relies on in Debian's own nginx.conf, and a place for all that nginx writes.
MAIN = """
daemon off; master_process off; pid nginx.pid; error_log main-error.log;
events {{ worker_connections 768; }}
http {{
    include {types}; access_log main-access.log; gzip on;
    client_body_temp_path temp; proxy_temp_path temp;
    fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
    include pairs-site.conf;
}}
"""


def substituted(text, changes):
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, str(new))
    return text


class Deployment(ExitStack):
    """`public` is the base URL. Without one it is nginx's own address, which a browser can reach."""

    def __init__(self, folder, program, public=None):
        super().__init__()
        self.folder, self.program = folder, program
        self.site_dir = str(write(folder / "site", FEW_THEMES))
        self.ports, self.instances = [free_port(), free_port()], {}
        self.plain_port, self.port = free_port(), free_port()
        self.address = f"https://127.0.0.1:{self.port}"
        self.public, self.relay_url = public or self.address, ""

    def start_relay(self):
        """For the instances that start after it."""
        self.relay_url = self.enter_context(redis_server(self.program("redis-server")))

    def start_instances(self, *ports, **variables):
        """Starts those on these ports, or else both, unless they are running."""
        env = environment(PAIRS_SECRET=SECRET, PAIRS_BASE_URL=self.public, PAIRS_RELAY_URL=self.relay_url)
        env |= {"PAIRS_SITE_DIR": self.site_dir} | variables
        for port in ports or self.ports:
            if port not in self.instances:
                changes = {"/opt/pairs-site/.venv/bin/pairs-site": " ".join(QUICK_PAIRS_SITE), "%i": port}
                command = [
                    *substituted(re.search("ExecStart=(.*)", UNIT)[1], changes).split(),
                    "--access-log",
                ]
                with (self.folder / f"{port}.log").open("a") as log:
                    instance = running(command, port, env, stdout=log, stderr=log, cwd=ROOT)
                    self.instances[port] = self.enter_context(instance)

    def stop_instance(self, port):
        self.instances[port].terminate()
        self.instances.pop(port).wait()

    def stop_instances(self):
        for port in list(self.instances):
            self.stop_instance(port)

    def posts_to(self, port):
        return (self.folder / f"{port}.log").read_text().count("POST")

    def logs(self):
        # nginx logs after it answers. It is one process here, so another answer means that it has.
        self.client.head("/robots.txt")
        return {log.name: log.read_text() for log in self.folder.glob("*.log")}

    def logs_that_hold(self, text):
        return [name for name, log in self.logs().items() if text in log]

    def start_nginx(self):
        nginx, folder = self.program("nginx"), self.folder
        request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
        request += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        subprocess.run([self.program("openssl"), *request.split()], cwd=folder, check=True)
        self.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
        options = ("--base-url", self.public, "--site-dir", self.site_dir)
        assert main(["build", str(folder / "public"), *options]) == 0

        changes = {
            ":8000 ": f":{self.ports[0]} ",
            ":8001 ": f":{self.ports[1]} ",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "[::]:80;": f"127.0.0.1:{free_port()};",  # not every machine has IPv6
            "[::]:443 ": f"127.0.0.1:{free_port()} ",
            "/etc/letsencrypt/live/pairs.example.org": folder,
            "/var/log/nginx": folder,
            "/var/www/pairs-site": folder / "public",
        }
        (folder / "pairs-site.conf").write_text(substituted(CONFIG, changes))
        built = subprocess.run([nginx, "-V"], capture_output=True, text=True).stderr
        types = Path(re.search(r"--conf-path=(\S+)", built)[1]).with_name("mime.types")
        (folder / "nginx.conf").write_text(MAIN.format(types=types))
        self.enter_context(running((nginx, "-p", folder, "-c", "nginx.conf"), self.port))
        self.client = self.enter_context(httpx2.Client(base_url=self.address, verify=self.tls, timeout=60))

    def rush(self, source, visitors, requests):
        """From each of many connections at one address, sends all the requests at once. Returns the heads."""
        text = "".join(
            f"{line} HTTP/1.1\r\nHost: a\r\nHX-Request: true\r\nContent-Length: {len(body)}\r\n\r\n{body}"
            for line, body in requests
        )
        text += "GET / HTTP/1.0\r\n\r\n"  # which closes the connection

        def visit(_):
            plain = socket.create_connection(("127.0.0.1", self.port), 60, (source, 0))
            with (
                self.tls.wrap_socket(plain, server_hostname="127.0.0.1") as line,
                line.makefile("rb") as read,
            ):
                line.sendall(text.encode())
                return read.read().decode(errors="replace")

        with ThreadPoolExecutor(visitors) as pool:
            answers = "".join(pool.map(visit, range(visitors)))
        return re.findall(r"HTTP/1.1 (\d{3} .*?)\r\n\r\n", answers, re.DOTALL)
