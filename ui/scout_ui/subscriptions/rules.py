"""The Rules tab: what a service asks of whoever signs up, and what Claude proposes to add."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QVBoxLayout

from scout_app.model.subscription import Decision, Proposal
from scout_app.research.subscriptions.desk import Overview
from scout_app.research.subscriptions.rulings import DEMANDS
from scout_ui.services import Services
from scout_ui.settings.result import Result, ResultBanner
from scout_ui.subscriptions.sources import link_button, rule_source
from scout_ui.subscriptions.wording import host_of
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button, ButtonKind
from scout_ui.widgets.chips import Chip, Mark
from scout_ui.widgets.frames import Card, Divider, ScrollColumn
from scout_ui.widgets.labels import ElidedLabel, Label, body, breakable
from scout_ui.widgets.layouts import STRETCH, clear, column, row
from scout_ui.widgets.regional import date_text

_ASK_HINT = (
    "Scout fetches the page and Claude proposes rules from it. A rule counts only once Scout has found"
    " its quote there and you accept it."
)
_MARKS = {
    Decision.PROPOSED: Mark("Waiting for you", Tone.ACCENT),
    Decision.ACCEPTED: Mark("Accepted", Tone.GOOD),
    Decision.REJECTED: Mark("Rejected"),
}
_STEPS: dict[Decision, tuple[tuple[str, ButtonKind, Decision], ...]] = {
    Decision.PROPOSED: (("Reject", "normal", Decision.REJECTED), ("Accept", "primary", Decision.ACCEPTED)),
    Decision.ACCEPTED: (("Withdraw", "normal", Decision.PROPOSED),),
    Decision.REJECTED: (("Reconsider", "normal", Decision.PROPOSED),),
}


class RulesView(ScrollColumn):
    def __init__(self, services: Services) -> None:
        super().__init__(gap=Space.M)
        self._services = services
        self._service = ""
        self._shown: object = None
        self.address, self.ask = QLineEdit(), Button("Ask Claude", icon="mdi6.text-search")
        self.address.setAccessibleName("Address of the terms or a help page")
        self.outcome = ResultBanner(services.engine)
        self._rules, self._proposals = column(gap=Space.S), column(gap=Space.S)
        counting, asking = Card("Rules that count"), Card("Find rules on a page", _ASK_HINT)
        counting.content.addLayout(self._rules)
        asking.content.addLayout(row(self.address, self.ask))
        asking.content.addWidget(self.outcome)
        asking.content.addLayout(self._proposals)
        self.content.addWidget(asking)
        self.content.addWidget(counting)
        self.ask.clicked.connect(lambda: self.outcome.follow(self._ask(), "Reading the page…", self.ask))
        self.address.returnPressed.connect(self.ask.click)

    def show_overview(self, overview: Overview) -> None:
        service = overview.catalogue.services[overview.service]
        if overview.service != self._service:
            self._service = overview.service
            self.address.clear()
            self.outcome.dismiss()
        self.address.setPlaceholderText(service.terms or "The address of its terms or of a help page")
        if (overview.service, overview.rules, overview.proposals) == self._shown:
            return
        self._shown = overview.service, overview.rules, overview.proposals
        clear(self._rules)
        clear(self._proposals)
        for rule in overview.rules:
            source = rule_source(rule, self._services.open_link, with_checker=True)
            self._rules.addLayout(column(Label(DEMANDS[rule.needs], Type.STRONG), source, gap=2))
        if not overview.rules:
            self._rules.addWidget(
                body(f"Scout knows no rule of {service.name}'s, so other countries are unclear.")
            )
        for proposal in overview.proposals:
            self._proposals.addWidget(Divider())
            self._proposals.addLayout(self._proposal(proposal))

    def _proposal(self, proposal: Proposal) -> QVBoxLayout:
        head = row(Label(DEMANDS[proposal.needs], Type.STRONG), STRETCH, Chip(_MARKS[proposal.decision]))
        found = f"Found on {host_of(proposal.url)}, {date_text(proposal.found_at)}"
        foot = row(
            ElidedLabel(found, Type.SMALL, Tone.MUTED),
            link_button(proposal.url, self._services.open_link),
            grow=0,
        )
        for text, kind, decision in _STEPS[proposal.decision]:
            button = Button(text, kind)
            button.setAccessibleName(f"{text}: {DEMANDS[proposal.needs]}")
            button.clicked.connect(partial(self._decide, proposal, decision))
            foot.addWidget(button)
        return column(head, body(breakable(f"“{proposal.quote}”")), foot, gap=Space.XS)

    def _decide(self, proposal: Proposal, decision: Decision, _: bool = False) -> None:
        engine = self._services.engine
        self.outcome.show_message("")
        engine.start(self, engine.call(self._services.research.subscriptions.decide, proposal.id, decision))

    async def _ask(self) -> Result:
        services = self._services
        propose = services.research.subscriptions.propose_rules
        asking = services.scout.ownership.ask(propose, self._service, self.address.text())
        return await services.engine.run(asking), "info"
