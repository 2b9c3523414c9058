"""Whether a listing is the thing that was asked for, or only mentions it."""

from scout_app.judge.relevance.judge import RelevanceJudge

__all__ = ["RelevanceJudge"]
