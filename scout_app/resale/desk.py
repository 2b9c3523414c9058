"""Selling, put together. The window reaches it through this."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from scout_app.model.conversation import State
from scout_app.resale.margins import Margins
from scout_app.research.desk import Research
from scout_app.store import buyer_messages
from scout_app.trade.desk import Trade

if TYPE_CHECKING:
    from scout_app.resale.drafts.drafts import Drafts
    from scout_app.resale.drafts.forms import SellingForms
    from scout_app.resale.ledger.ledger import Ledger
    from scout_app.resale.replies.replies import Replies


class Resale:
    """As with `Scout`: coroutines run on the engine's loop, and plain methods block on any thread.

    Most users never sell, so each part is loaded at its first use.
    """

    def __init__(self, trade: Trade, research: Research, forms: SellingForms) -> None:
        self._trade, self._research, self._forms = trade, research, forms
        self.margins = Margins(trade.scout, lambda: self.ledger.fees())
        trade.scout.attach(self)
        trade.custody.at_start_up(self._recover)

    @cached_property
    def ledger(self) -> Ledger:
        from scout_app.resale.ledger.ledger import Ledger

        return Ledger(self._trade)

    @cached_property
    def drafts(self) -> Drafts:
        from scout_app.resale.drafts.drafts import Drafts

        return Drafts(self._trade, self.ledger, self._research, self._forms)

    @cached_property
    def replies(self) -> Replies:
        from scout_app.resale.replies.replies import Replies

        return Replies(self._trade, self.ledger)

    def _recover(self, connection: Connection) -> None:
        for message in buyer_messages.in_state(connection, State.SENDING):
            self.replies.sender.note_cut_off(connection, message)
