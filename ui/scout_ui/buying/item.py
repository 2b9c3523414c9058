"""What is being bought, from whom, and what speaks against it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from scout_app.model.deal import Deal
from scout_app.model.listing import Listing
from scout_ui.deals import wording
from scout_ui.deals.gallery import Thumbnail
from scout_ui.photos import PhotoLoader
from scout_ui.services import Services
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import IconButton
from scout_ui.widgets.chips import Chip, Mark
from scout_ui.widgets.labels import ElidedLabel, Label, breakable, muted
from scout_ui.widgets.layouts import STRETCH, FlowLayout, column, holder, row
from scout_ui.widgets.notices import Banner

_PHOTO, _SMALL_PHOTO = 76, 56


def item_summary(deal: Deal, site: str, photos: PhotoLoader, *, warn: bool = True) -> QWidget:
    listing = deal.listing
    photo = Thumbnail(photos, next(iter(listing.photos), ""), _PHOTO)
    seller = wording.dotted(site, listing.seller.name, wording.seller_text(listing.seller))
    marks = (wording.fit_mark(deal), wording.saving_mark(deal))
    words = column(
        Label(breakable(listing.title), Type.HEADING, wrap=True, selectable=True),
        muted(breakable(seller)),
        FlowLayout(*(Chip(mark) for mark in marks if mark), gap=6),
        STRETCH,
        gap=Space.XS,
    )
    head = row(photo, words, gap=Space.M)
    head.setAlignment(photo, Qt.AlignmentFlag.AlignTop)
    warnings = (Banner(breakable(warning), "warning") for warning in wording.warnings_of(deal) if warn)
    return holder(column(head, *warnings))


def record_head(services: Services, listing: Listing, mark: Mark, *facts: str) -> QLayout:
    """The top of a purchase's or a snipe's card under Activity."""
    photo = Thumbnail(services.photos, next(iter(listing.photos), ""), _SMALL_PHOTO)
    lines = (muted(breakable(fact)) for fact in facts if fact)
    words = column(STRETCH, ElidedLabel(listing.title, Type.STRONG), *lines, STRETCH, gap=2)
    visit = IconButton("mdi6.open-in-new", "Open on site")
    visit.clicked.connect(lambda: services.open_listing(listing))
    head = row(photo, words, Chip(mark), visit, gap=Space.M, grow=1)
    head.setAlignment(photo, Qt.AlignmentFlag.AlignTop)
    return head
