"""Players and a teacher who use a real server's routes."""

from clock_widget import Deal, play

WIN, LOSS, NEAR_MISS = 2, 13, 25


class Player:
    """Sends what a released notebook sends."""

    def __init__(self, server, name, token=None, room="7b"):
        self.server, self.name, self.room = server, name, room
        self.token = token or name.encode().hex().ljust(32, "-")[:99]
        self.outcomes = []
        self.status, self.reply = self.send([])

    def send(self, finished, **extra):
        body = {"name": self.name, "finished": finished, **extra}
        return self.server.call(f"/api/rooms/{self.room}/play", body, self.token)

    def finish(self, games=1):
        for _ in range(games):
            deal = self.reply["deal"]
            self.status, self.reply = self.send([deal])
            self.outcomes.append(play(Deal.numbered(deal)))
