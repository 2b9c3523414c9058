"""The schema. A change here needs a migration; a test compares the two.

A `body` column holds a model type as JSON. The columns beside it repeat what queries need.
"""

from datetime import UTC, datetime

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
)

metadata = MetaData()


class UtcTime(TypeDecorator[datetime]):
    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


settings = Table(
    "settings",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# What Scout remembers for itself: rates, source health, the place in the mailbox.
state = Table(
    "state",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

watches = Table(
    "watches",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("body", Text, nullable=False),
    Column("judged_under", Text, nullable=False),  # a fingerprint of all that its verdicts rest on
    Column("summary_due", Text),  # why its next alerts go out as one summary
    Column("was_ready", Boolean, nullable=False),
    Column("variants_proposed", Boolean, nullable=False),
    sqlite_autoincrement=True,
)

listings = Table(
    "listings",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("site", Text, nullable=False),
    Column("id_scope", Text, nullable=False),
    Column("site_id", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("price", Text),
    Column("currency", Text),
    Column("availability", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("sighting", Text, nullable=False),  # a fingerprint of the results row last seen
    Column("first_seen", UtcTime, nullable=False),
    Column("last_seen", UtcTime, nullable=False),
    Column("page_tried_at", UtcTime),
    Column("page_failures", Integer, nullable=False),
    Column("group_id", Integer),  # None: a group of its own
    Column("split", Boolean, nullable=False),  # the buyer said that it is no cross-post
    Column("comparable", Boolean, nullable=False),  # has a seller or photos to fold by
    Column("compared", Boolean, nullable=False),
    Column("borrowed_photo", Text, nullable=False),
    Column("hidden", Boolean, nullable=False),
    UniqueConstraint("site_id", "site", "id_scope"),
    Index("listings_by_group", "group_id"),
    sqlite_autoincrement=True,
)

price_changes = Table(
    "price_changes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("listing_id", ForeignKey("listings.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("at", UtcTime, nullable=False),
    Column("price", Text, nullable=False),
    Column("currency", Text, nullable=False),
)

photo_hashes = Table(
    "photo_hashes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("listing_id", ForeignKey("listings.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("recipe", Integer, nullable=False),
    Column("hash", LargeBinary, nullable=False),
)

# A row for each listing that newcomers are held against: checksums of its seller and its title's numbers.
title_keys = Table(
    "title_keys",
    metadata,
    Column("listing_id", ForeignKey("listings.id", ondelete="CASCADE"), primary_key=True),
    Column("by_account", Integer, index=True),
    Column("by_name", Integer, index=True),
)

verdicts = Table(
    "verdicts",
    metadata,
    Column("watch_id", ForeignKey("watches.id", ondelete="CASCADE"), primary_key=True),
    Column("listing_id", ForeignKey("listings.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("body", Text, nullable=False),
    Column("rejected_at_stage", Text),
    Column("needs_detail", Boolean, nullable=False),
    Column("chosen_variant", Text),  # moved there by hand
    Column("pending", Boolean, nullable=False),  # new or changed, and not yet weighed for an alert
    Column("viewed", Boolean, nullable=False),
)

scans = Table(
    "scans",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("watch_id", ForeignKey("watches.id", ondelete="CASCADE"), nullable=False),
    Column("site", Text, nullable=False),
    Column("edition", Text, nullable=False),
    Column("phrase", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Column("at", UtcTime, nullable=False),
    Column("healthy", Boolean, nullable=False),
    Column("body", Text, nullable=False),
    Index("scans_by_search", "watch_id", "site", "edition", "phrase"),
)

alerts = Table(
    "alerts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("watch_id", ForeignKey("watches.id", ondelete="SET NULL")),
    Column("listing_id", ForeignKey("listings.id", ondelete="SET NULL")),
    Column("raised_at", UtcTime, nullable=False),
    Column("body", Text, nullable=False),
    sqlite_autoincrement=True,
)

# Every cost at which an offer was announced, alone or inside a summary.
announcements = Table(
    "announcements",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("listing_id", ForeignKey("listings.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("suspicious", Boolean, nullable=False),  # too cheap to count as a deal that was told of
    Column("delivered", Text, nullable=False),
    Column("currency", Text, nullable=False),
)

# The last day's requests, so that a restart does not refill a site's budget.
site_requests = Table(
    "site_requests",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("site", Text, nullable=False),
    Column("at", UtcTime, nullable=False),
    Index("site_requests_by_time", "site", "at"),
)

# Work that another process asks of the one holding the lock.
errands = Table(
    "errands",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("arguments", Text, nullable=False),
    Column("asked_at", UtcTime, nullable=False),
    Column("taken", Boolean, nullable=False),
    Column("answer", Text),
    sqlite_autoincrement=True,
)

# What Claude made of a listing's content for one question, whichever listing or watch it came up under.
opinions = Table(
    "opinions",
    metadata,
    Column("question", Text, primary_key=True),
    Column("content", Text, primary_key=True),
    Column("body", Text, nullable=False),
    Column("at", UtcTime, nullable=False),
)

# Claude's usable answers, by a fingerprint of all that was sent.
claude_answers = Table(
    "claude_answers",
    metadata,
    Column("key", Text, primary_key=True),
    Column("answer", Text, nullable=False),
    Column("at", UtcTime, nullable=False, index=True),
)

# A call is written down at the most it can cost before it is made, and corrected afterwards.
claude_calls = Table(
    "claude_calls",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("at", UtcTime, nullable=False, index=True),
    Column("model", Text, nullable=False),
    Column("microdollars", Integer, nullable=False),
)
