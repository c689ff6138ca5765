"""What the teacher can do. No limit on rooms applies to them."""

import time
from collections.abc import Collection

from ...session.lesson import FIRST_STEP, PLAY_STEP, STEPS, LessonStep, is_after_play
from .. import words
from . import limits
from .model import Room, Round
from .refusals import INVALID, NOT_FOUND, RefusedError
from .store import Store


def existing_room(store: Store, name: str) -> Room:
    if room := store.room(name):
        return room
    raise RefusedError(NOT_FOUND, words.NO_ROOM.format(name))


def make_room(store: Store, name: str) -> None:
    with store.writing():
        store.add_room(name)


def latest_round(store: Store, name: str) -> Round:
    if round_ := existing_room(store, name).round:
        return round_
    raise RefusedError(NOT_FOUND, words.NO_ROUND_YET.format(name))


def start_round(
    store: Store, name: str, games_each: int = 10, guess_first: bool = True, paced: bool = False
) -> None:
    """Start a room's next round. A closed room is reopened, so that the round can be played."""
    if paced and not guess_first:
        raise RefusedError(INVALID, words.PACED_NEEDS_GUESS)
    with store.writing():
        store.add_room(name)
        room = existing_room(store, name)
        number = room.round.number + 1 if room.round else 1
        step = FIRST_STEP if paced else PLAY_STEP
        names_until = _names_until(shown=not paced)
        store.save_round(name, Round(number, games_each, guess_first, step, names_until))
        store.set_entrance(name, False, room.locked)


def move_to(store: Store, name: str, step: LessonStep, page: int = 0) -> None:
    """Move the round to a step. Going back doesn't hide the odds again, or reopen the guesses."""
    with store.writing():
        round_ = latest_round(store, name)
        moved = round_._replace(
            step=step,
            page=min(page, STEPS[step].pages - 1),
            revealed=round_.revealed or STEPS[step].shows_answer,
            play_has_ended=round_.play_has_ended or is_after_play(step),
        )
        store.save_round(name, moved)


def show_names(store: Store, name: str, shown: bool) -> None:
    with store.writing():
        store.save_round(name, latest_round(store, name)._replace(names_until=_names_until(shown)))


def _names_until(shown: bool) -> float:
    """The time at which names come off the wall, if they are shown or hidden now."""
    return time.time() + limits.NAMES_SHOW_SECONDS if shown else 0


def set_entrance(
    store: Store, name: str, closed: bool | None = None, locked: bool | None = None
) -> None:
    """Close a room to games, or lock it to newcomers. None leaves either as it is."""
    with store.writing():
        room = existing_room(store, name)
        closed = room.closed if closed is None else closed
        store.set_entrance(name, closed, room.locked if locked is None else locked)


def set_hidden(store: Store, player: int, hidden: bool) -> None:
    """Hide a player and everyone else who typed that name, or show the one player again."""
    with store.writing():
        if not store.update_player(player, hidden=hidden):
            raise RefusedError(NOT_FOUND, words.NO_PLAYER)
        if hidden:
            store.hide_namesakes(player)


def remove_players(store: Store, name: str, players: Collection[int]) -> None:
    with store.writing():
        store.delete_players(existing_room(store, name).name, players)
    store.erase_deleted()


def delete_rooms(store: Store, names: Collection[str]) -> None:
    with store.writing():
        for name in names:
            store.delete_room(name)
    store.erase_deleted()
