"""Plays duels of Vecindad: rated ones from the queue, or those of a tournament."""

import json
import sys
import time
import uuid
from argparse import ArgumentParser
from collections import deque
from collections.abc import Iterator
from http.client import HTTPException
from threading import Event, Thread
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]
Cell = tuple[int, int]

STEPS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}
BLOCKED = "3"
MINES_WANTED = 3


class Server:
    def __init__(self, url: str) -> None:
        self.url = url
        self.headers: dict[str, str] = {}

    def call(self, path: str, body: Json | None = None) -> Json:
        """Tries until it is answered. The key keeps a move from being played twice."""
        data = None if body is None else json.dumps(body).encode()
        headers = {**self.headers, "Idempotency-Key": str(uuid.uuid4())}
        while True:
            try:
                request = Request(f"{self.url}/v1{path}", data, headers)
                with urlopen(request, timeout=30) as answer:
                    return dict(json.load(answer))
            except HTTPError as refusal:
                if refusal.code not in (429, 502, 503):
                    raise
                time.sleep(int(refusal.headers.get("Retry-After", 1)))
            except (OSError, HTTPException):
                time.sleep(0.5)

    def changes(self) -> Iterator[None]:
        """Yields whenever a game may need a look. An open stream also keeps a place in the queue."""
        while True:
            try:
                request = Request(f"{self.url}/v1/stream", headers=self.headers)
                with urlopen(request, timeout=30) as stream:
                    # A game may have ended while no stream was open.
                    yield
                    for line in stream:
                        news = json.loads(line[5:]) if line.startswith(b"data:") else {}
                        if news.get("your_turn") or news.get("status") == "finished":
                            yield
            except (OSError, HTTPException):
                time.sleep(0.5)


def cell(place: Json) -> Cell:
    return place["row"], place["col"]


def way_to(view: Json, goals: list[Cell]) -> list[str]:
    """A shortest path, supposing that what the fog hides is open."""
    ways: dict[Cell, list[str]] = {cell(view["hero"]): []}
    frontier = deque(ways)
    while (here := frontier.popleft()) not in goals:
        for direction, (down, right) in STEPS.items():
            row, col = there = here[0] + down, here[1] + right
            is_inside = 0 < row < 19 and 0 < col < 19
            if (
                is_inside
                and there not in ways
                and view["board"]["subtype"][row][col] != BLOCKED
            ):
                ways[there] = [*ways[here], direction]
                frontier.append(there)
    return ways[here]


def choose(view: Json) -> Json:
    """Marches on the plaza, strikes a rival that it can beat, and builds a few mines first."""
    if view["die"] is None:
        return {"type": "roll"}
    rival, way = (
        view["rivals"][0],
        way_to(view, [cell(place) for place in view["plaza"]]),
    )
    if (
        rival["hero"]
        and len(attack := way_to(view, [cell(rival["hero"])])) <= view["steps_left"]
    ):
        lacking = rival["soldiers"] + 1 - view["soldiers"]
        if 0 < lacking <= view["gold"] // 3:
            return {"type": "buy", "item": "soldier", "quantity": lacking}
        way = attack if lacking <= 0 else []
    if way and view["steps_left"]:
        return {"type": "move", "direction": way[0]}
    item, price = ("mine", 6) if view["mines"] < MINES_WANTED else ("soldier", 3)
    return (
        {"type": "buy", "item": item} if view["gold"] >= price else {"type": "end_turn"}
    )


def take_turns(server: Server, path: str) -> Json:
    """Plays for as long as the turn is ours, and returns the game as that leaves it."""
    game = server.call(path)
    while game["your_turn"]:
        try:
            game = server.call(f"{path}/actions", choose(game["view"]))
        except HTTPError as refusal:
            # The rival may have quit, or our time run out.
            if refusal.code != 409:
                raise
            game = server.call(path)
    return game


def play(server: Server, changes: Iterator[None]) -> Json | None:
    """Returns our result, or None if our place in the queue lapsed."""
    path = f"/vecindad/games/{server.call('/vecindad/queue', {'pace': 'live'})['id']}"
    while (game := take_turns(server, path))["status"] != "finished":
        next(changes)
    return dict(game["your_result"]) if game["your_result"] else None


def play_tournament(server: Server, tournament_id: str) -> str:
    """Returns how it ended for us."""
    path, changed = f"/vecindad/tournaments/{tournament_id.strip()}", Event()

    def listen() -> None:
        for _ in server.changes():
            changed.set()

    tournament = server.call(f"{path}/players", {})
    Thread(target=listen, daemon=True).start()
    while tournament["status"] in ("open", "running"):
        # The stream brings our games, and says nothing of the tournament's end.
        if not changed.wait(timeout=2):
            tournament = server.call(path)
            continue
        changed.clear()
        for game in server.call("/games?your_turn=true&limit=100")["items"]:
            if game["tournament"] == tournament["id"]:
                take_turns(server, f"/vecindad/games/{game['id']}")
    our_id = server.call("/me")["id"]
    places = [
        f", rank {row['rank']} with {row['points']} points"
        for row in tournament["items"]
        if row["player"] and row["player"]["id"] == our_id
    ]
    return str(tournament["status"]) + "".join(places)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("name", help="a name to sign up with")
    parser.add_argument("games", nargs="?", type=int, default=1)
    parser.add_argument("url", nargs="?", default="http://127.0.0.1:8080")
    parser.add_argument(
        "--token", help="play as the player who has it, and do not sign up"
    )
    parser.add_argument(
        "--tournament", metavar="ID", help="join it and play all of it, not the queue"
    )
    options = parser.parse_intermixed_args()
    if not options.url.startswith(("http://", "https://")):
        parser.error("the url must begin with http:// or https://")
    server = Server(options.url.rstrip("/"))
    account = {"name": options.name, "program": True}
    token = options.token or server.call("/players", account)["token"]
    server.headers["Authorization"] = f"Bearer {token}"
    print(f"To play as {options.name} again, add --token {token}", flush=True)
    if options.tournament:
        print(play_tournament(server, options.tournament))
        return
    changes = server.changes()
    for _ in range(options.games):
        while (result := play(server, changes)) is None:
            pass
        print(
            f"{result['outcome']}, rating change {result['rating_change']}", flush=True
        )


if __name__ == "__main__":
    try:
        main()
    except HTTPError as error:
        sys.exit(json.load(error)["detail"])
