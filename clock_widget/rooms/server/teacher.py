"""What the teacher can do. No limit on rooms applies to them."""

from collections.abc import Collection

from ...session.lesson import FIRST_STEP, STEPS, LessonStep
from .. import words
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


def paced_round(room: Room) -> Round:
    if room.round and room.round.step:
        return room.round
    raise RefusedError(NOT_FOUND, words.NOT_PACED.format(room.name))


def start_round(store: Store, name: str, games_each: int, guess_first: bool, paced: bool) -> None:
    """This reopens a closed room, where nobody could play it."""
    if paced and not guess_first:
        raise RefusedError(INVALID, words.PACED_NEEDS_GUESS)
    with store.writing():
        store.add_room(name)
        room = existing_room(store, name)
        round_ = Round(room.round.number + 1 if room.round else 1, games_each, guess_first)
        if paced:
            round_ = round_._replace(step=FIRST_STEP, shows_names=False)
        store.save_round(name, round_)
        store.set_entrance(name, False, room.locked)


def move_to(store: Store, name: str, step: LessonStep) -> None:
    """Going back doesn't hide the odds again."""
    with store.writing():
        round_ = paced_round(existing_room(store, name))
        revealed = round_.revealed or STEPS[step].shows_answer
        store.save_round(name, round_._replace(step=step, revealed=revealed))


def reveal(store: Store, name: str) -> None:
    with store.writing():
        if not (round_ := existing_room(store, name).round):
            raise RefusedError(NOT_FOUND, words.NOTHING_TO_REVEAL.format(name))
        store.save_round(name, round_._replace(revealed=True, step=round_.step and "reveal"))


def show_names(store: Store, name: str, shown: bool) -> None:
    with store.writing():
        store.save_round(name, paced_round(existing_room(store, name))._replace(shows_names=shown))


def set_entrance(store: Store, name: str, closed: bool | None, locked: bool | None) -> None:
    """A closed room takes no games, and a locked one no newcomers. None changes nothing."""
    with store.writing():
        room = existing_room(store, name)
        closed = room.closed if closed is None else closed
        store.set_entrance(name, closed, room.locked if locked is None else locked)


def set_hidden(store: Store, player: int, hidden: bool) -> None:
    with store.writing():
        if not store.update_player(player, hidden=hidden):
            raise RefusedError(NOT_FOUND, words.NO_PLAYER)


def remove_players(store: Store, name: str, players: Collection[int]) -> None:
    with store.writing():
        store.delete_players(existing_room(store, name).name, players)
    store.erase_deleted()


def delete_rooms(store: Store, names: Collection[str]) -> None:
    with store.writing():
        for name in names:
            store.delete_room(name)
    store.erase_deleted()
