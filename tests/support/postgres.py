"""A real PostgreSQL server on loopback, in a folder of its own."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg

from tests.support.harness import eventually, free_port
from tests.support.tools import require


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Postgres:
    def __init__(self, standby_of=None):
        self._control = require("pg_ctl")
        self._user = "nobody" if os.geteuid() == 0 else None  # The server refuses to run as root.
        self._folder, self._port, self._names = (
            tempfile.mkdtemp(prefix="otlp-detector-"),
            free_port(),
            itertools.count(),
        )
        if self._user:
            shutil.chown(self._folder, self._user)
        if standby_of:
            copy = [
                require("pg_basebackup"),
                "-d",
                standby_of.url,
                "-D",
                "data",
                "-R",
                "--no-sync",
                "--checkpoint=fast",
            ]
            subprocess.run(copy, user=self._user, cwd=self._folder, check=True)
        else:
            self._run("init", "-o", "--username=detector --auth=trust --encoding=UTF8 --locale=C --no-sync")
        self.start()

    def _run(self, *arguments):
        command = [self._control, "--pgdata", f"{self._folder}/data", "--silent", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        self._run("start", "--log", "log", "-o", f"-h 127.0.0.1 -p {self._port} -k {self._folder}")

    @property
    def pid(self):
        return int(Path(self._folder, "data", "postmaster.pid").read_text().split()[0])

    @property
    def address(self):
        return f"127.0.0.1:{self._port}"

    @property
    def url(self):
        return f"postgresql://detector@{self.address}"

    def promote(self):
        self._run("promote")

    @contextmanager
    def frozen(self):
        """Its processes stop, and the kernel keeps their connections open."""
        postmaster = psutil.Process(self.pid)
        postmaster.suspend()
        children = postmaster.children()
        try:
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.suspend()
            yield
        finally:
            for process in (*children, postmaster):
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    @contextmanager
    def pgbouncer(self):
        """In transaction mode, with fewer server connections than clients. Gives its address."""
        port, settings = free_port(), Path(self._folder, "pgbouncer.ini")
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._port} user=detector\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
            f"listen_port = {port}\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\n"
            "default_pool_size = 3\nserver_round_robin = 1\n"
        )
        command = [require("pgbouncer"), "--quiet", *(["--user", self._user] if self._user else []), settings]
        with subprocess.Popen(command) as process:
            try:
                eventually(lambda: is_listening(port))
                yield f"127.0.0.1:{port}"
            finally:
                process.kill()

    def crash(self):
        self._run("stop", "--mode", "immediate")

    def remove(self):
        self.crash()
        shutil.rmtree(self._folder)

    def new_database(self):
        server, name = self.url, f"ledger{next(self._names)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"
