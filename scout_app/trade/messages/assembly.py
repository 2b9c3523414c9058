"""Messages and offers, put together from the parts that all trading shares."""

from typing import Protocol

from scout_app.hunt.scout import Scout
from scout_app.trade.approvals import Approvals
from scout_app.trade.audit import Audit
from scout_app.trade.budget import Budget
from scout_app.trade.custody import Custody
from scout_app.trade.messages.conversations import Conversations
from scout_app.trade.messages.held_chats import HeldChats
from scout_app.trade.messages.inbox import Inbox
from scout_app.trade.messages.journal import Journal
from scout_app.trade.messages.offers import Offers
from scout_app.trade.messages.review import Reviewer
from scout_app.trade.messages.sending import Sender
from scout_app.trade.messages.subject import Subjects
from scout_app.trade.records import Records
from scout_app.trade.storefront import Storefront
from scout_app.trade.switches import Switches


class Shared(Protocol):
    scout: Scout
    storefront: Storefront
    records: Records
    custody: Custody
    audit: Audit
    approvals: Approvals
    switches: Switches
    budget: Budget


def messaging(trade: Shared) -> tuple[Conversations, Offers]:
    subjects = Subjects(trade.records, trade.scout.rulebook, trade.switches, trade.budget)
    journal = Journal(trade.records, trade.audit, trade.budget, trade.scout.rulebook)
    sender = Sender(
        records=trade.records,
        custody=trade.custody,
        audit=trade.audit,
        approvals=trade.approvals,
        budget=trade.budget,
        storefront=trade.storefront,
        reviewer=Reviewer(subjects, trade.storefront, trade.switches, trade.budget),
        journal=journal,
        held=HeldChats(trade.custody, trade.records),
        inbox=Inbox(trade.scout, trade.records, trade.custody, trade.storefront, journal),
    )
    return Conversations(trade.scout, subjects, sender), Offers(subjects, sender, trade.switches)
