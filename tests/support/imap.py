"""A real IMAP server (pymap) on loopback."""

import imaplib
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import pytest

from scout_app.system.mail_account import MailAccount, MailSecurity


class ImapServer:
    password = 'app "password" 1'

    def __init__(self, port):
        self.account = MailAccount("127.0.0.1", port, "buyer", "INBOX", MailSecurity.NONE)

    @contextmanager
    def client(self):
        """The user's own mail program."""
        with imaplib.IMAP4(self.account.host, self.account.port) as client:
            client.login(self.account.username, self.password)
            yield client

    def deliver(self, *mails, folder="INBOX", days_ago=0):
        with self.client() as client:
            for mail in mails:
                status, _ = client.append(folder, None, datetime.now(UTC) - timedelta(days=days_ago), mail)
                assert status == "OK"


@contextmanager
def run_imap_server(*options):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [sys.executable, "-c", "from pymap.main import main; main()", *options]
    command += ["--host", "127.0.0.1", "--port", str(port), "--no-service", "managesieve"]
    command += ["dict", "--demo-user", "buyer", "--demo-password", ImapServer.password]
    if sys.platform == "win32":
        pytest.skip("the IMAP server for tests does not run on Windows")
    with subprocess.Popen(command) as process:
        try:
            while not _listens(port):
                assert process.poll() is None, "the IMAP server did not start"
                time.sleep(0.05)
            yield ImapServer(port)
        finally:
            process.kill()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def imap_server():
    with run_imap_server("--no-tls") as server:
        yield server
