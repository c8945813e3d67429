"""What each menu holds: the actions of the pages in reach, and the ways to other pages."""

from collections.abc import Callable
from functools import partial

from hearts_tui.app.daily import DailySeries
from hearts_tui.handheld.core.actions import Action, Offered, menu_item
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.pages import help as help_pages
from hearts_tui.handheld.pages.daily.table import show_calendar, show_day
from hearts_tui.handheld.pages.options.house_rules import HouseRules
from hearts_tui.handheld.pages.options.names import PlayerNames
from hearts_tui.handheld.pages.options.options import OptionsDialog
from hearts_tui.handheld.pages.options.terminal import YourTerminal
from hearts_tui.handheld.pages.play.cast import show_cast
from hearts_tui.handheld.pages.play.games import ResumeList, ReviewList
from hearts_tui.handheld.pages.play.ladder import show_ladder
from hearts_tui.handheld.pages.play.live import show_guided_hand, show_table
from hearts_tui.handheld.pages.play.new_game import NewGame
from hearts_tui.handheld.pages.play.statistics import show_statistics
from hearts_tui.storage.settings import AIDS, SCREEN, SOUNDS

_TITLES = "Game", "Edit", "View", "Options", "Help"


def menus(handheld: Handheld) -> dict[str, list[Action]]:
    """Return the items of each menu that has anything to choose."""
    quit_game = handheld.shortcuts.quit
    of_pages = [action for action in _of_pages(handheld) if action.label != quit_game.label]
    items: dict[str, dict[str, Action]] = {title: {} for title in _TITLES}
    for action in (*_before(handheld), *of_pages, *_after(handheld), quit_game):
        if action.menu and action.offered is not Offered.NEVER:
            item = action._replace(label=action.menu_label) if action.menu_label else action
            items[action.menu].setdefault(item.label, item)
    return {
        title: list(actions.values())
        for title, actions in items.items()
        if not all(action.why_not for action in actions.values())
    }


def _of_pages(handheld: Handheld) -> list[Action]:
    """Return the top screen's actions, and those that it and the pages beneath it lend."""
    screen, *covered = (page for page in handheld.active_pages if page.layer.stays)
    lent = [action for page in covered for action in page.lent_actions()]
    return [*screen.actions(), *lent]


def _opens(handheld: Handheld, menu: str, label: str, page: Callable[[Handheld], Page]) -> Action:
    return menu_item(menu, label, lambda: handheld.open(page(handheld)))


def _before(handheld: Handheld) -> list[Action]:
    """Return the items that stand above those of the pages."""
    opens, items = partial(_opens, handheld), [handheld.shortcuts.help]
    for topic, label in enumerate(("Rules of this game", "Advice", "Glossary"), 1):
        items.append(opens("Help", label, partial(help_pages.Help, topic=topic)))
    items.append(menu_item("Help", "Guided first hand", partial(show_guided_hand, handheld)))
    if not handheld.base.is_club:
        items.append(opens("Edit", "Player names", PlayerNames))
    return items


def _after(handheld: Handheld) -> list[Action]:
    """Return the items that stand below those of the pages."""
    opens, profile = partial(_opens, handheld), handheld.profile
    items = [menu_item("View", "Statistics", partial(show_statistics, handheld))]
    review = menu_item("Game", "Review a game", partial(ReviewList.show, handheld))
    items += [review] if handheld.base.is_club else _at_home(handheld, review)
    if profile.rules_are_for:
        items.append(opens("Options", "House rules", HouseRules))
    for title in (SCREEN, AIDS, SOUNDS):
        if title == SOUNDS and profile.is_guest and not handheld.capabilities.is_browser:
            items.append(opens("Options", "Your terminal", YourTerminal))
        else:
            items.append(opens("Options", title, partial(OptionsDialog, title=title)))
    learn = menu_item("Game", "Learn", partial(_learn, handheld))
    return [*items, learn, opens("Help", "About", help_pages.About)]


def _at_home(handheld: Handheld, review: Action) -> list[Action]:
    series, invite = DailySeries(handheld.profile.saver), handheld.invite_friends
    return [
        _opens(handheld, "Game", "New game", NewGame),
        menu_item("Game", "Resume", partial(ResumeList.show, handheld)),
        review,
        menu_item("Game", "Today's deal", partial(show_day, handheld, series)),
        menu_item("Game", "Ladder", partial(show_ladder, handheld, show_table)),
        *([menu_item("Game", "Play with friends", invite)] if invite else []),
        menu_item("View", "Calendar", partial(show_calendar, handheld, series)),
        menu_item("View", "The cast", partial(show_cast, handheld)),
    ]


def _learn(handheld: Handheld) -> None:
    from hearts_tui.handheld.pages.learn.course import show_course

    show_course(handheld)
