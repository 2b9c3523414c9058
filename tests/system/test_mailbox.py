import asyncio
import socket
import ssl
from contextlib import closing
from dataclasses import replace

import pytest
import trustme

from scout_app.model.exchange import Outcome, Unreachable
from scout_app.system import mailbox
from scout_app.system.addresses import Addresses
from scout_app.system.mail_account import MailAccount, MailSecurity
from scout_app.system.mailbox import check, fetch_new
from tests.support.imap import run_imap_server

OFFLINE = Addresses(offline=True)


def mail(subject, sender="Shop <alerts@shop.test>", body="Grüße"):
    return f"From: {sender}\r\nSubject: {subject}\r\n\r\n{body}\r\n".encode()


def fetch(server, position=None, **changes):
    return fetch_new(replace(server.account, **changes), server.password, position, ["shop.test"], OFFLINE)


def failure_of(account, password="secret", addresses=OFFLINE):
    with pytest.raises(Unreachable) as raised:
        check(account, password, addresses)
    return raised.value


def test_it_resumes_by_uid_and_marks_nothing(imap_server):
    imap_server.deliver(mail("one"), mail("two"))
    mails, position = fetch(imap_server)
    assert mails == [mail("one"), mail("two")]
    assert fetch(imap_server, position) == ([], position)
    imap_server.deliver(mail("three"), days_ago=20)
    assert fetch(imap_server, position)[0] == [mail("three")]
    with imap_server.client() as client:
        client.select(readonly=True)
        assert client.search(None, "UNSEEN")[1] == [b"1 2 3"]


def test_the_first_run_leaves_old_mail_alone_for_good(imap_server):
    assert fetch(imap_server)[0] == []
    imap_server.deliver(mail("old"), days_ago=10)
    mails, position = fetch(imap_server)
    assert mails == []
    imap_server.deliver(mail("new"))
    assert fetch(imap_server, position)[0] == [mail("new")]


def test_only_mail_of_a_fair_size_from_those_domains_is_fetched(imap_server, monkeypatch):
    monkeypatch.setattr(mailbox, "MAX_MAIL_BYTES", 1000)
    wanted = mail("wanted", "news@Mail.Shop.test")
    others = ("a@notshop.test", "a@shop.test.other.test", '"alerts@shop.test" <a@other.test>', "", "<<\xff")
    imap_server.deliver(*(mail("other", sender) for sender in others), mail("big", body="x" * 1000), wanted)
    assert fetch(imap_server)[0] == [wanted]


def test_a_backlog_comes_in_batches_with_none_lost(imap_server, monkeypatch):
    monkeypatch.setattr(mailbox, "MAX_MAILS", 2)
    backlog = [mail(number) for number in range(3)]
    imap_server.deliver(*backlog)
    first, position = fetch(imap_server)
    assert (first, fetch(imap_server, position)[0]) == (backlog[:2], backlog[2:])


def test_a_renumbered_folder_is_read_afresh(imap_server):
    with imap_server.client() as client:
        client.create("Alerts")
        imap_server.deliver(mail("one"), mail("two"), folder="Alerts")
        _, before = fetch(imap_server, folder="Alerts")
        client.delete("Alerts")
        client.create("Alerts")
    imap_server.deliver(mail("three"), folder="Alerts")
    mails, after = fetch(imap_server, before, folder="Alerts")
    assert mails == [mail("three")]
    assert after.uid_validity != before.uid_validity


def test_check_says_what_works_and_what_does_not(imap_server):
    account, password = imap_server.account, imap_server.password
    imap_server.deliver(mail("one"))
    assert check(account, password, OFFLINE) == "Signed in to 127.0.0.1. “INBOX” holds 1 mail."
    for wrong in ("wrong", "pässword", "", "x\r\nA1 DELETE INBOX"):
        assert failure_of(account, wrong).outcome is Outcome.SIGN_IN_NEEDED
    assert "no folder “Entwürfe”" in failure_of(replace(account, folder="Entwürfe"), password).problem
    assert "does not speak TLS" in failure_of(replace(account, security=MailSecurity.TLS)).problem
    assert "not offer STARTTLS" in failure_of(replace(account, security=MailSecurity.STARTTLS)).problem


def test_a_silent_or_absent_server_is_offline(monkeypatch):
    monkeypatch.setattr(mailbox, "TIMEOUT_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        account = MailAccount("127.0.0.1", silent.getsockname()[1], "buyer")
        assert "in time" in failure_of(account).problem
    assert failure_of(account).outcome is Outcome.OFFLINE


def test_no_connection_is_made_offline_in_the_demo_or_unencrypted():
    account = MailAccount("imap.provider.test", 993, "buyer")
    assert "SCOUT_OFFLINE" in failure_of(account).problem
    assert "demo" in failure_of(account, addresses=Addresses(practice_port=1)).problem
    assert "unencrypted" in failure_of(replace(account, security=MailSecurity.NONE)).problem
    assert "not valid" in failure_of(replace(account, port=70000)).problem


def assert_certificate_is_verified(account, password, authority, monkeypatch):
    assert "not trusted" in failure_of(account, password).problem
    with authority.cert_pem.tempfile() as trusted:
        monkeypatch.setenv("SSL_CERT_FILE", trusted)
        assert check(account, password, OFFLINE).startswith("Signed in")
        assert "not trusted" in failure_of(replace(account, host="localhost"), password).problem


def test_starttls_verifies_the_certificate(monkeypatch):
    authority = trustme.CA()
    with (
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.tempfile() as pem,
        run_imap_server("--cert", pem, "--key", pem) as server,
    ):
        account = replace(server.account, security=MailSecurity.STARTTLS)
        assert_certificate_is_verified(account, server.password, authority, monkeypatch)


async def test_tls_verifies_the_certificate(imap_server, monkeypatch):
    async def copy(source, sink):
        with closing(sink):
            while line := await source.readline():
                sink.write(line)

    async def pass_on(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", imap_server.account.port)
        await asyncio.gather(copy(reader, far_writer), copy(far_reader, writer), return_exceptions=True)

    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    async with await asyncio.start_server(pass_on, "127.0.0.1", 0, ssl=context) as front:
        account = MailAccount("127.0.0.1", front.sockets[0].getsockname()[1], "buyer")
        await asyncio.to_thread(
            assert_certificate_is_verified, account, imap_server.password, authority, monkeypatch
        )
