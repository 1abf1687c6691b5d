"""A real PostgreSQL server on loopback, in a folder of its own."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.support.harness import free_port
from tests.support.tools import require


class Postgres:
    def __init__(self):
        self._control = require("pg_ctl")
        self._user = "nobody" if os.geteuid() == 0 else None  # The server refuses to run as root.
        self._folder, self._port, self._names = (
            tempfile.mkdtemp(prefix="otlp-detector-"),
            free_port(),
            itertools.count(),
        )
        if self._user:
            shutil.chown(self._folder, self._user)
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

    def crash(self):
        self._run("stop", "--mode", "immediate")

    def remove(self):
        self.crash()
        shutil.rmtree(self._folder)

    def new_database(self):
        server, name = f"postgresql://detector@127.0.0.1:{self._port}", f"ledger{next(self._names)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"
