"""What the teacher can do. No limit on rooms applies to them."""

from collections.abc import Collection

from .model import Room, Round
from .refusals import NotFoundError
from .store import Store


def existing_room(store: Store, name: str) -> Room:
    if room := store.room(name):
        return room
    raise NotFoundError(f"there is no room {name}")


def make_room(store: Store, name: str) -> None:
    with store.writing():
        store.add_room(name)


def start_round(store: Store, name: str, games_each: int, guess_first: bool) -> None:
    with store.writing():
        store.add_room(name)
        last = existing_room(store, name).round
        store.save_round(name, Round(last.number + 1 if last else 1, games_each, guess_first))


def reveal(store: Store, name: str) -> None:
    with store.writing():
        round_ = existing_room(store, name).round
        if not round_:
            raise NotFoundError(f"room {name} has no round to reveal, so start one first")
        store.save_round(name, round_._replace(revealed=True))


def set_entrance(store: Store, name: str, closed: bool | None, locked: bool | None) -> None:
    """A closed room takes no games, and a locked one no newcomers. None changes nothing."""
    with store.writing():
        room = existing_room(store, name)
        store.set_entrance(
            name,
            room.closed if closed is None else closed,
            room.locked if locked is None else locked,
        )


def set_hidden(store: Store, player: int, hidden: bool) -> None:
    with store.writing():
        if not store.update_player(player, hidden=hidden):
            raise NotFoundError("there is no such player")


def remove_players(store: Store, name: str, players: Collection[int]) -> None:
    with store.writing():
        store.delete_players(existing_room(store, name).name, players)
    store.erase_deleted()


def delete_rooms(store: Store, names: Collection[str]) -> None:
    with store.writing():
        for name in names:
            store.delete_room(name)
    store.erase_deleted()
