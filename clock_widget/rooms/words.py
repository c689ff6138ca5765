"""Every sentence that a room sends to a screen. All else travels as numbers."""

from ..engine.words import counted, wins_in_games

# Why the server refuses.
CLOSED = "the teacher has closed this room"
LOCKED = "the teacher has locked this room, so nobody new can join"
NO_SEAT = "you are no longer in this room"
ROOM_GONE = "this room has gone, so ask your teacher which room to join"
NO_PLAYER = "there is no such player"
NOT_THE_TEACHER = "this needs the teacher's link, which the server printed"
PACED_NEEDS_GUESS = "a paced round has a guess, so guess_first can't be false"
ROOM_FULL = "this room is full, at {:,} players"
SERVER_FULL = "this server is full, at {:,} rooms, so only the teacher can make another"
NO_ROOM = "there is no room {}"
NO_ROUND = "room {} has no round {}"
NO_ROUND_YET = "room {} has no round, so start one first"
OTHER_RELEASE = (
    "this clock and the room's server are from different releases, so upgrade clock-widget on both"
)
NO_ROUTE = "there is no such route, so if a notebook asked for it, upgrade clock-widget"
NO_TOKEN = "this needs a token of 32 to 128 characters"
TOO_LONG = "a request may be {:,} bytes at most"
NOT_JSON = "the body is not JSON"
NO_GUESS_ID = "guess_id: a guess needs one, so that a late copy of it can be ignored"
TOO_FAST = "{} may finish {:,} games a minute, so wait a moment"
CANT_SAVE = "the teacher's computer can't save just now: {}"

# Why a notebook's clock has no answer.
UNRANKED = "Play goes on unranked for now: {}."
UNREACHABLE = "the room can't be reached"
NOT_A_ROOM = "the answer from that link is not a room's"
TOO_SLOW = "the room's answer is too long or too slow"
UNTRUSTED = "this computer doesn't trust the room's certificate"
NEEDS_SOCKS = 'your network has a SOCKS proxy: run %pip install "httpx[socks]" and restart Python'
BAD_PROXY = "your network's proxy setting can't be used ({})"
REDIRECTED = "the room redirects to {}, so try that link"
FAILED = "the room's server answered with error {}"
JOIN_AGAIN = "{}, so run the cell again to join"

# What else it is told.
SIMILAR = "This link leads to room {}. Did you mean room {}?"
TOO_LATE = "Your guess reached the room too late to count."
TWO_CLOCKS = (
    "Another clock is playing under this name. Both get the same deals, and each deal counts once. "
    "To play apart, give one of them another name."
)

BOARD_TITLES = {
    "score": "Best score today",
    "wins": "Most wins",
    "luck": "Luckiest",
    "losses": "Longest run of losses",
    "daily": "Played today's daily",
}


def best_score(points: int, game: int) -> str:
    return f"{points:,} points in game {game:,}"


def how_lucky(wins: int, games: int, chance: float) -> str:
    """Say how many players do this well. A percentage would be mistaken for the win rate."""
    if chance >= 0.015:
        how_many = f"{counted(min(99, round(100 * chance)), 'player')} in 100 do"
    else:
        how_many = f"1 player in {float(f'{1 / max(chance, 1e-6):.2g}'):,.0f} does"
    return f"{wins_in_games(wins, games)}. {how_many} this well."
