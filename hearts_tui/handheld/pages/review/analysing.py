"""The coach's analysis of a game, which runs in the background while a page is open."""

import asyncio

from hearts_tui.app.review import Review
from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.handheld import Page
from hearts_tui.handheld.drawing import art
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text.wording import sentence


class Analysing:
    """A background analysis, which waits while its page is covered.

    Finished hands are kept, so closing the page loses only the one under way.
    """

    def __init__(self, page: Page, review: Review) -> None:
        self._page, self.review = page, review
        self._task: asyncio.Task[None] | None = None
        self._share_of_hand = 0.0
        self.first = 0
        """The hand to do next, if it is not done yet."""

    @property
    def is_running(self) -> bool:
        return self._task is not None and not self.review.is_analysed

    def start(self) -> None:
        if not self._task and not self.review.is_analysed:
            self._task = self._page.handheld.start(self._run(), self._page)

    def put_off(self) -> None:
        """Drop the hand under way, as another page takes over. Go on when this one is in view."""
        if self._task:
            self._task.cancel()
            self._task = None
            self.start()

    async def _run(self) -> None:
        handheld, review = self._page.handheld, self.review

        def progress(share: float) -> None:
            self._share_of_hand = share
            handheld.redraw()

        try:
            while left := review.unanalysed:
                await handheld.until_in_view(self._page)
                await review.analyse(self.first if self.first in left else left[0], progress)
                progress(0)
        except HeartsError as error:
            handheld.profile.notices.append(f"The coach cannot work: {sentence(error)}")
        self._task = None
        handheld.redraw()

    def bar(self, width: int) -> str:
        done = min((len(self.review.analyses) + self._share_of_hand) / len(self.review.hands), 1)
        return f"{art.progress(done, width - 5)} {done:4.0%}"

    def actions(self) -> list[Action]:
        """Return the action that tries again, if the analysis has failed."""
        if self.review.is_analysed or self._task:
            return []
        return [Action("A", "Analyse", self.start, about="Have the coach go through the game")]
