"""The terms that replies state, and how far haggling may go."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QSpinBox, QWidget

from scout_app.model.buyers import SellerTerms, Term
from scout_app.resale.replies.terms import LARGEST_DISCOUNT, LONGEST_WORDS, choices, rivals_of
from scout_app.trade.messages.phrasebook import language_names
from scout_ui.selling.form_dialog import FormDialog
from scout_ui.services import Services
from scout_ui.settings.section import side_by_side
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.forms import FormRow
from scout_ui.widgets.labels import Label, muted
from scout_ui.widgets.layouts import column
from scout_ui.widgets.picker import Picker

_HOW = "What you tick is said in the buyer's language. Own words are not translated: write them for each."
_LIMIT = "Off the asking price. An item's floor holds whatever you set here."


class TermsDialog(FormDialog):
    def __init__(self, parent: QWidget, services: Services, terms: SellerTerms) -> None:
        super().__init__(parent, services, "Your terms", "Save", width=820)
        self._own = {term: dict(terms.own_words.get(term, {})) for term in Term}
        self.ticks: dict[str, QCheckBox] = {}
        self.words = {term: QLineEdit(maxLength=LONGEST_WORDS) for term in Term}
        self.discount = QSpinBox(
            minimum=0, maximum=LARGEST_DISCOUNT, suffix=" %", value=terms.discount_percent
        )
        written = next((code for said in self._own.values() for code in said), "en")
        self.language = Picker("", language_names(), written)
        limit, own = FormRow("Discount limit", self.discount, _LIMIT), FormRow("Own words in", self.language)
        self.content.addWidget(muted(_HOW))
        self.content.addLayout(side_by_side(limit, own))
        for term in Term:
            self._add(term, terms)
        self.language.currentIndexChanged.connect(self._show_words)
        self._show_words()

    async def save(self) -> None:
        terms = SellerTerms(
            ticked=frozenset(name for name, tick in self.ticks.items() if tick.isChecked()),
            own_words={term: dict(said) for term, said in self._own.items()},
            discount_percent=self.discount.value(),
        )
        await self.services.engine.call(self.services.resale.replies.save_terms, terms)

    def _add(self, term: Term, terms: SellerTerms) -> None:
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        for place, (name, sentence) in enumerate(choices(term).items()):
            tick = self.ticks[name] = QCheckBox(sentence.removesuffix("."))
            tick.setChecked(name in terms.ticked)
            tick.toggled.connect(partial(self._untick_rivals, name))
            grid.addWidget(tick, *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
        words = self.words[term]
        words.setAccessibleName(f"Your own words on {term}")
        words.textChanged.connect(partial(self._keep_words, term))
        self.content.addLayout(column(Label(term.capitalize(), Type.STRONG), grid, words, gap=Space.XS))

    def _untick_rivals(self, name: str, ticked: bool) -> None:
        for rival in rivals_of(name) if ticked else ():
            self.ticks[rival].setChecked(False)

    def _keep_words(self, term: Term, text: str) -> None:
        self._own[term][self.language.value or ""] = text

    def _show_words(self) -> None:
        for term, words in self.words.items():
            words.setText(self._own[term].get(self.language.value or "", ""))
            words.setPlaceholderText(f"Anything else on {term}, in {self.language.currentText()}")
